#include "ai/dots/prover.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "ai/dots/endgame.h"
#include "src/base/check.h"

namespace teahouse::ai::dots {
namespace {

/// A smaller graph is searched sooner than it is shared out.
constexpr int fewest_links_to_share = 16;
/// From here on, care over which link to try first is worth its time.
constexpr int links_of_a_large_graph = 22;
/// Where checks are on, one graph in so many is counted afresh.
constexpr Key graphs_a_check = 64;

Key salt_of(Rigour rigour) {
    constexpr Key step = 0xD6E8FEB86659FD93;
    return rigour ? step * (*rigour + 1) : 0;
}

/// Puts the most appealing option first.
void bring_forward(std::span<Candidate> options) {
    // With its index in the lowest bits, the greatest appeal is found without a branch.
    constexpr int indices = PackedGraph::most_links;
    int best = INT_MIN;
    for (int index = 0; index < std::ssize(options); ++index) {
        best = std::max(best, options[index].appeal * indices + index);
    }
    std::swap(options.front(), options[best & (indices - 1)]);
}

/// The most that a link can get on a graph of so many `boxes`. Whoever may decline it gets at
/// least the mean of declining and taking.
int best_case(const Link& link, int boxes) {
    const Gift gift = link.gift();
    const int rest = boxes - gift.boxes;
    return (gift.declinable == 0 ? rest : gift.declinable - (rest & 1)) - gift.boxes;
}

}  // namespace

bool Prover::Node::consider(const Link& link, Bounds bounds) {
    result.bounds.high = std::max(result.bounds.high, bounds.high);
    if (bounds.low < target) {
        return false;
    }
    result.bounds.low = bounds.low;
    result.link = link;
    return true;
}

void Prover::begin(const ChainGraph& graph, Rigour rigour, Claims* claims) {
    graph_.assign(graph);
    order_.survey(graph_);
    rigour_ = rigour;
    salt_ = salt_of(rigour);
    claims_ = claims;
    // Each turn has at least one link fewer than the last.
    const std::size_t links = graph.links().size();
    options_.resize(std::max(options_.size(), links * (links + 1) / 2 + 2));
    options_in_use_ = 0;
}

Bounds Prover::recall(const ChainGraph& graph) {
    graph_.assign(graph);
    return recall(graph_.key());
}

Bounds Prover::narrow(int target, Budget& budget) {
    const Key key = current_key();
    const Bounds known = recall(key);
    return known.decides(target) ? known : narrow(key, known, target, budget);
}

Prover::Result Prover::search(int target, Budget& budget) {
    Node root{.target = target};
    expand(root, budget);
    return root.result;
}

Bounds Prover::try_link(const Link& link, int target, Budget& budget) {
    // The table may still have the answer.
    if (!budget.exhausted()) {
        budget.spend_node();
    }
    const PackedGraph::Turn turn = graph_.open(link);
    const Bounds bounds = settle(turn.gift, current_key(), target, budget);
    graph_.take_back(turn);
    return bounds;
}

/// If any link works, the most appealing mostly does. So the others are not even looked up until
/// it has failed, unless the graph is large enough for a link that is known to work to save much.
void Prover::expand(Node& node, Budget& budget) {
    node.result.bounds = Bounds::exactly(-graph_.boxes());
    Option* const first = options_.data() + options_in_use_;
    const Options all(first, order_.list(graph_, first));
    options_in_use_ += all.size();
    Options rest = all;
    if (!all.empty() && graph_.link_count() < links_of_a_large_graph) {
        bring_forward(all);
        node.consider(first->link, try_link(first->link, node.target, budget));
        rest = all.subspan(1);
    }
    if (!node.result.link && !budget.exhausted()) {
        try_all(node, rest, budget);
    }
    options_in_use_ -= all.size();
    if (node.result.link || budget.exhausted()) {
        node.result.bounds.high = graph_.boxes();
    }
}

void Prover::try_all(Node& node, Options options, Budget& budget) {
    options = look_up(node, options, budget);
    if (options.size() > 1 && !rigour_ && graph_.link_count() >= links_of_a_large_graph) {
        ask_network_about(options, node.target);
    }
    for (bool is_first = graph_.link_count() >= links_of_a_large_graph;
         !options.empty() && !budget.exhausted(); options = options.subspan(1), is_first = false) {
        bring_forward(options);
        if (is_shared()) {
            if (is_answered_by_others(node)) {
                return;
            }
            // The favourite mostly works, and then any work on the others would be wasted.
            if (!is_first) {
                bring_forward_unclaimed(options);
            }
        }
        const Option& option = options.front();
        const PackedGraph::Turn turn = graph_.open(option.link);
        const Bounds bounds = settle(turn.gift, option.key, node.target, budget);
        graph_.take_back(turn);
        if (node.consider(option.link, bounds)) {
            return;
        }
    }
}

/// The table may hold the answer for any of the options. Returns those that must be searched.
Prover::Options Prover::look_up(Node& node, Options options, Budget& budget) {
    std::size_t hopeful = 0;
    for (const Option& option : options) {
        const int at_best = best_case(option.link, graph_.boxes());
        const int left_out = at_best < node.target ? at_best : -graph_.boxes();
        node.result.bounds.high = std::max<int>(node.result.bounds.high, left_out);
        options[hopeful] = option;
        hopeful += at_best < node.target ? 0 : 1;
    }
    for (std::size_t index = 0; index < hopeful; ++index) {
        if (!budget.spend_node()) {
            return {};
        }
        const PackedGraph::Turn turn = graph_.open(options[index].link);
        options[index].key = current_key();
        table_.prefetch(options[index].key);
        sequels_[index] = {turn.gift, graph_.boxes()};
        graph_.take_back(turn);
    }
    std::size_t open = 0;
    for (std::size_t index = 0; index < hopeful; ++index) {
        const Option& option = options[index];
        const auto [gift, boxes] = sequels_[index];
        const Bounds bounds = -receiving(gift, table_.find(option.key, boxes));
        if (!bounds.decides(node.target)) {
            options[open++] = option;
        } else if (node.consider(option.link, bounds)) {
            return {};
        }
    }
    return options.first(open);
}

void Prover::ask_network_about(Options options, int target) {
    // Of the links that seem sure to work, the one that leaves least to search stays first.
    constexpr int least_danger = -3 * log_odds_unit;
    constexpr int danger_for_an_appeal = 5;
    for (Option& option : options) {
        const PackedGraph::Turn turn = graph_.open(option.link);
        const int danger = log_odds(network_, Features(graph_, 2 - target - turn.gift.boxes));
        option.appeal -= std::max(danger, least_danger) / danger_for_an_appeal;
        graph_.take_back(turn);
    }
}

bool Prover::is_answered_by_others(Node& node) const {
    if (!node.key) {
        return false;
    }
    const Bounds stored = table_.find(*node.key, graph_.boxes());
    if (stored.decides(node.target)) {
        node.result.bounds = stored;
    }
    return stored.decides(node.target);
}

/// Each option is put off once at most. So in the end the threads help each other.
void Prover::bring_forward_unclaimed(Options options) const {
    constexpr int delay = 1 << 22;
    while (claims_->is_claimed(options.front().key) && options.front().appeal > -delay / 2) {
        options.front().appeal -= delay;
        bring_forward(options);
    }
}

/// Finds out whether the turn just played reaches the target. It must hold up if the opponent
/// takes the whole gift, and also if the opponent declines.
Bounds Prover::settle(Gift gift, Key key, int target, Budget& budget) {
    Bounds rest = recall(key);
    Bounds bounds = -receiving(gift, rest);
    const int refutes_by_taking = 2 - target - gift.boxes;
    const int survives_declining = target + gift.boxes - 2 * gift.declinable;
    // Where both are asked, a failure of the first mostly settles the second too.
    const int first = gift.declinable > 0 ? survives_declining : refutes_by_taking;
    for (const int rest_target : {first, refutes_by_taking}) {
        if (bounds.decides(target) || budget.exhausted()) {
            break;
        }
        if (!rest.decides(rest_target)) {
            rest = narrow(key, rest, rest_target, budget);
            bounds = -receiving(gift, rest);
        }
    }
    return bounds;
}

Bounds Prover::recall(Key key) {
    const Bounds stored = table_.find(key, graph_.boxes());
    if (graph_.short_link_count() > 0 || stored.high < graph_.boxes() || graph_.boxes() == 0) {
        return stored;
    }
    graph_.unpack(unpacked_);
    const Bounds evident = evident_bounds(unpacked_);
    table_.store(key, graph_.boxes(), evident, 1);
    return evident;
}

Bounds Prover::narrow(Key key, Bounds known, int target, Budget& budget) {
    const std::uint64_t nodes_before = budget.nodes();
    if (base::checks_are_on && key % graphs_a_check == 0) {
        graph_.unpack(unpacked_);
        base::check(unpacked_.boxes() == graph_.boxes() &&
                        unpacked_.link_count() == graph_.link_count() &&
                        unpacked_.short_link_count() == graph_.short_link_count(),
                    "the graph after moves is what its links add up to");
    }
    if (observer_) {
        observer_(target);
    }
    Node node{key, target};
    if (const std::optional<Bounds> believed = belief(target)) {
        node.result.bounds = *believed;
    } else if (is_shared()) {
        claims_->claim(key);
        expand(node, budget);
        claims_->release(key);
    } else {
        expand(node, budget);
    }
    // Beliefs can contradict each other. Then the newer holds.
    const Bounds both = known & node.result.bounds;
    known = both.low <= both.high ? both : node.result.bounds;
    // In a new table any store may wait for a page, which a search that must end cannot afford.
    if (!budget.exhausted()) {
        table_.store(key, graph_.boxes(), known, budget.nodes() - nodes_before);
    }
    return known;
}

/// Nothing unless the network is sure enough.
std::optional<Bounds> Prover::belief(int target) const {
    if (!rigour_) {
        return std::nullopt;
    }
    const int odds = log_odds(network_, Features(graph_, target));
    // A mistake in a small graph is one of many, and seldom changes the answer.
    constexpr int links_of_full_rigour = 24;
    const int bar = *rigour_ * log_odds_unit * std::min(graph_.link_count(), links_of_full_rigour) /
                    links_of_full_rigour;
    // Of large graphs the network has seen few, and is the surer the less it knows.
    constexpr int short_links_unseen = 42;
    const int surest =
        std::max(short_links_unseen - graph_.short_link_count(), 2) * log_odds_unit / 2;
    if (std::min(std::abs(odds), surest) < bar) {
        return std::nullopt;
    }
    return odds > 0 ? Bounds::between(target, graph_.boxes())
                    : Bounds::between(-graph_.boxes(), target - 2);
}

bool Prover::is_shared() const {
    return claims_ != nullptr && graph_.link_count() >= fewest_links_to_share;
}

}  // namespace teahouse::ai::dots
