#include "ai/dots/tree_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "ai/dots/endgame.h"
#include "ai/dots/playout.h"

namespace teahouse::ai::dots {
namespace {

/// A playout hands over to the solver when this many links are left.
constexpr int solved_links = 9;
constexpr double exploration = 0.6;
/// With more safe moves than this, sacrifices can wait.
constexpr int plenty_of_safe_moves = 8;
constexpr int visits_before_fork = 4;
/// From here on the best guess is told at each doubling.
constexpr unsigned visits_worth_telling = 64;
constexpr double visits_half_trusted = 500;
/// Above any reward, so that every move is sampled once.
constexpr double appeal_of_unknown = 2;
/// The part of the memory that finds the node of a position.
constexpr std::size_t index_share = 8;

std::vector<int> sensible_links(const ChainGraph& graph) {
    const int longest = graph.links_up_to(0) > plenty_of_safe_moves ? 0 : long_chain - 1;
    std::vector<int> links;
    for (int index = 0; index < graph.link_count(); ++index) {
        if (graph.link(index).length <= longest) {
            links.push_back(index);
        }
    }
    return links;
}

}  // namespace

double opinion_of(double lead, double doubt) {
    return lead / (std::abs(lead) + doubt);
}

TreeSearch::TreeSearch(Question question, Solver& solver, base::Random& random, Budget& budget)
    : question_(std::move(question)),
      solver_(solver),
      random_(random),
      budget_(budget),
      node_numbers_(question_.memory_bytes / index_share),
      bytes_used_(question_.memory_bytes / index_share) {}

Guess TreeSearch::run(const ChainGraph& graph, std::span<const int> links) {
    Node root{.lead = question_.lead};
    expand(root, graph, links);
    do {
        visit(root);
        const auto visits = static_cast<unsigned>(root.visits);
        if (question_.progress && visits >= visits_worth_telling && std::has_single_bit(visits)) {
            question_.progress(guess_at(root));
        }
    } while (!root.settled && !budget_.check());
    return guess_at(root);
}

/// The best of many moves that have had few playouts each always looks good. So the opinion rests
/// on all the playouts, and the fewer they were, the more on the boxes that are taken already.
Guess TreeSearch::guess_at(const Node& root) const {
    const Branch& best = best_branch(root);
    const ChainGraph& graph = root.fork->graph;
    const double half_trusted = question_.mover_has_control ? 0 : visits_half_trusted;
    const double trust = root.settled ? 1 : root.visits / (root.visits + half_trusted);
    // What lies beyond the horizon does not count, and so casts no doubt.
    const double by_boxes =
        opinion_of(root.lead, question_.horizon < graph.link_count() ? 1 : graph.boxes() + 1);
    return {best.link, -best.node->mean.lead - question_.lead,
            std::lerp(by_boxes, root.mean.reward, trust), deepest_, trust * root.mean.reward};
}

/// Walks down to a leaf, samples it, and brings the nodes on the way up to date.
void TreeSearch::visit(Node& root) {
    path_.clear();
    Node* node = &root;
    const Branch* last = nullptr;
    while (node->fork != nullptr && !node->settled) {
        path_.push_back(node);
        Branch& branch = most_promising(*node);
        ++branch.visits;
        last = &branch;
        node = branch.node;
    }
    const int depth = static_cast<int>(path_.size());
    deepest_ = std::max(deepest_, depth);
    budget_.spend_node();
    if (last != nullptr && !node->settled) {
        leaf_ = path_.back()->fork->graph;
        leaf_.open(last->link);
        if (node->visits >= visits_before_fork && bytes_used_ < question_.memory_bytes) {
            expand(*node, leaf_, sensible_links(leaf_));
        }
        sample(*node, leaf_, depth);
    }
    for (; !path_.empty(); path_.pop_back()) {
        gather(*path_.back());
    }
}

TreeSearch::Branch& TreeSearch::most_promising(Node& node) const {
    const double urge = exploration * std::sqrt(std::log(node.visits + 1.0));
    return *std::ranges::max_element(node.fork->branches, {}, [&](const Branch& branch) {
        const Node& child = *branch.node;
        if (child.settled) {
            // There is nothing to learn, but its weight must grow while it is the best.
            return branch.visits == 0 ? 3.0 : -child.mean.reward;
        }
        if (child.visits == 0) {
            return appeal_of_unknown;
        }
        return urge / std::sqrt(branch.visits + 1.0) - child.mean.reward;
    });
}

void TreeSearch::expand(Node& node, const ChainGraph& graph, std::span<const int> links) {
    Fork& fork = forks_.emplace_back(Fork{graph, {}});
    fork.branches.reserve(links.size());
    ChainGraph rest;
    for (const int link : links) {
        budget_.spend_node();
        rest = graph;
        const int given = rest.open(link).boxes;
        Node* const child = &node_for(rest, given - node.lead);
        if (std::ranges::find(fork.branches, child, &Branch::node) == fork.branches.end()) {
            fork.branches.push_back({child, link});
        }
    }
    random_.shuffle(fork.branches);
    node.fork = &fork;
    bytes_used_ += 2 * sizeof(Fork) + graph.links().size_bytes() + links.size() * sizeof(Branch);
}

TreeSearch::Node& TreeSearch::node_for(const ChainGraph& graph, int lead) {
    const Key graph_key = key_of(graph);
    const Key key = graph_key + lead;
    if (const std::optional<std::uint32_t> number = node_numbers_.find(key)) {
        return nodes_[*number];
    }
    node_numbers_.store(key, nodes_.size(), 0);
    bytes_used_ += sizeof(Node);
    Node& node = nodes_.emplace_back(Node{.lead = lead});

    const Bounds final_lead = solver_.recall(graph, graph_key) + lead;
    if (graph.link_count() < question_.horizon && (final_lead.low > 0 || final_lead.high < 0)) {
        const int nearest = final_lead.low > 0 ? final_lead.low : final_lead.high;
        node.mean = result_of(nearest);
        node.settled = true;
    }
    return node;
}

void TreeSearch::sample(Node& node, ChainGraph& graph, int depth) {
    const int turns = question_.horizon - depth;
    const bool solvable = turns >= graph.link_count() && !question_.mover_has_control;
    const Playout playout = play_out(graph, turns, solvable ? solved_links : 0, random_, budget_);

    int rest = 0;
    if (solvable && graph.link_count() <= solved_links) {
        graph.cancel_twins();
        const Bounds bounds = solver_.margin(graph, budget_);
        rest = playout.sign() * (bounds.low + bounds.high) / 2;
    } else {
        const int for_opener = estimate_endgame(graph, turns - playout.turns);
        const bool opens = question_.mover_has_control
                               ? *question_.mover_has_control == (depth % 2 == 1)
                               : playout.sign() > 0;
        rest = opens ? for_opener : -for_opener;
    }

    const Result result = result_of(node.lead + playout.lead + rest);
    ++node.visits;
    node.mean.reward += (result.reward - node.mean.reward) / node.visits;
    node.mean.lead += (result.lead - node.mean.lead) / node.visits;
    node.settled = playout.turns == 0;
}

TreeSearch::Result TreeSearch::result_of(int final_lead) const {
    // Where control is known, the playouts only measure what it is worth, and every box counts.
    const double doubt = question_.mover_has_control ? 8 : 1;
    return {opinion_of(final_lead, doubt), static_cast<double>(final_lead)};
}

/// Sums a node up afresh from its children, which may have been visited by other ways.
void TreeSearch::gather(Node& node) {
    ++node.visits;
    const std::vector<Branch>& branches = node.fork->branches;
    if (std::ranges::all_of(branches, [](const Branch& branch) { return branch.node->settled; })) {
        node.mean = -best_branch(node).node->mean;
        node.settled = true;
        return;
    }
    Result sum;
    double weights = 0;
    for (const Branch& branch : branches) {
        const double weight = branch.visits;
        sum.reward -= weight * branch.node->mean.reward;
        sum.lead -= weight * branch.node->mean.lead;
        weights += weight;
    }
    node.mean = {sum.reward / weights, sum.lead / weights};
}

/// The best by a cautious measure: a mean counts for less the fewer visits it rests on.
const TreeSearch::Branch& TreeSearch::best_branch(const Node& node) {
    return *std::ranges::max_element(node.fork->branches, {}, [](const Branch& branch) {
        const Node& child = *branch.node;
        if (child.settled) {
            return -child.mean.reward;
        }
        return child.visits == 0 ? -3 : -child.mean.reward - 1 / std::sqrt(child.visits);
    });
}

}  // namespace teahouse::ai::dots
