#include "ai/dots/planner.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ai/dots/endgame.h"
#include "ai/dots/playout.h"
#include "ai/dots/selective_search.h"
#include "ai/dots/traps.h"

namespace teahouse::ai::dots {
namespace {

/// With more short links than this, no proof comes within a move's time.
constexpr int provable_short_links = 40;
/// With more short links than this, playouts are mere noise, and a glance will do.
constexpr int foreseeable_short_links = 60;
constexpr std::uint64_t glance_nodes = 2000;
/// Below this many boxes, control is no guide to the score.
constexpr double decisive_control = 5;
/// With more safe edges than this, a sacrifice is not yet worth a look.
constexpr int safe_edges_before_sacrifice = 16;
/// A larger region would not be analysed within a move's time.
constexpr int largest_hopeful_region = 50;

constexpr int boxes_for_control = 30;
constexpr int control_samples = 32;
constexpr double control_share = 0.8;
constexpr double scouting_share = 0.3;
/// Control that is worth having wins most games, but not all.
constexpr double opinion_of_control = 0.7;

}  // namespace

Planner::Planner(ChainGraph graph, int lead, const DotsStrength& strength, Memory& memory,
                 Allowance& allowance, base::Random& random)
    : graph_(std::move(graph)),
      lead_(lead),
      strength_(strength),
      memory_(memory),
      allowance_(allowance),
      random_(random),
      bounds_(Bounds::within(graph_.boxes())) {}

void Planner::report_to(GuessListener listener) {
    listener_ = std::move(listener);
    const std::span<const Link> links = graph_.links();
    const auto shortest = std::ranges::min_element(links, {}, &Link::length) - links.begin();
    listener_(
        {.link = static_cast<int>(shortest), .opinion = opinion_of(lead_, graph_.boxes() + 1)});
}

bool Planner::is_within_reach() const {
    return graph_.link_count() <= strength_.max_move_depth &&
           graph_.short_link_count() <= provable_short_links;
}

bool Planner::can_be_selective() const {
    return !wants_margin_ && graph_.link_count() <= strength_.max_move_depth &&
           graph_.short_link_count() > 0 && SelectiveSearch::can_judge(graph_, lead_);
}

bool Planner::scout() {
    // On a large board the fight for control is the better use of the time.
    const double share = graph_.boxes() > boxes_for_control ? scouting_share / 3 : scouting_share;
    return allowance_.spend(share, [&](Budget& budget) {
        return SelectiveSearch(graph_, lead_, plausible_links(), memory_.solver).scout(budget);
    });
}

bool Planner::decide(int target, double share) {
    if (!bounds_.decides(target)) {
        const Solver::Proof proof = allowance_.spend(
            share, [&](Budget& budget) { return memory_.solver.test(graph_, target, budget); });
        bounds_ = bounds_ & proof.bounds;
        proven_link_ = proof.link ? proof.link : proven_link_;
        if (listener_ && proof.link) {
            listener_(proven_guess());
        }
    }
    return bounds_.decides(target);
}

/// The margin is most likely near the one that wins, so it looks there first.
void Planner::prove_margin() {
    for (int stride = 2; !bounds_.is_exact(); stride += 2) {
        const int target = bounds_.low + lead_ >= 0
                               ? std::min(bounds_.low + stride, middle_target(bounds_))
                               : std::max(bounds_.high + 2 - stride, middle_target(bounds_));
        if (!decide(target, 1)) {
            return;
        }
    }
}

void Planner::set_trap() {
    if (!bounds_.is_exact() || bounds_.low + lead_ > 0) {
        return;
    }
    const std::optional<int> trap = allowance_.spend(1, [&](Budget& budget) {
        return best_trap(graph_, bounds_.low, lead_, memory_.solver, budget);
    });
    proven_link_ = trap ? trap : proven_link_;
}

Guess Planner::choose(bool is_mirrored) {
    if (proven_link_ && (bounds_.is_exact() || bounds_.low + lead_ > 0)) {
        return proven_guess();
    }
    Guess guess = judge(is_mirrored);
    if (proven_link_ && bounds_.low + lead_ == 0) {
        guess.link = *proven_link_;
    }
    return guess;
}

Guess Planner::proven_guess() const {
    const double lead = bounds_.low + lead_;
    return {*proven_link_, lead - lead_, opinion_of(lead, 1), graph_.link_count()};
}

Guess Planner::judge(bool is_mirrored) {
    if (graph_.short_link_count() == 0) {
        return judge_endgame();
    }
    TreeSearch::Question question{.lead = lead_,
                                  .horizon = strength_.max_move_depth,
                                  .memory_bytes = memory_.tree_bytes,
                                  .progress = listener_};
    const int shortest = shortest_length();
    const bool foreseeable = graph_.short_link_count() <= foreseeable_short_links &&
                             !SelectiveSearch::is_too_early(graph_);
    std::vector<int> links = plausible_links();

    if (std::optional<Control> control = fight_for_control()) {
        question.mover_has_control = control->mover_has_it;
        question.horizon = strongest_dots_strength.max_move_depth;
        links = control->mover_has_it ? control->links : links_of_length(shortest, shortest);
    }
    // A copier never errs in the fight for control. A box is a small price for making it think.
    if (is_mirrored && strength_.max_rg_depth > 0 &&
        graph_.links_up_to(1) > graph_.links_up_to(0)) {
        links = links_of_length(1, 1);
    }
    const bool worth_time = foreseeable && links.size() > 1;
    Guess guess = allowance_.spend(1, worth_time ? UINT64_MAX : glance_nodes, [&](Budget& budget) {
        return can_be_selective()
                   ? SelectiveSearch(graph_, lead_, links, memory_.solver).run(budget, listener_)
                   : TreeSearch(question, memory_.solver, random_, budget).run(graph_, links);
    });
    if (!foreseeable && !question.mover_has_control) {
        guess.opinion = opinion_of(lead_, graph_.boxes());
        guess.mean_opinion.reset();
    } else if (question.mover_has_control && can_be_selective()) {
        const double by_control =
            *question.mover_has_control ? opinion_of_control : -opinion_of_control;
        guess.opinion = std::midpoint(guess.opinion, by_control);
    }
    return guess;
}

int Planner::shortest_length() const {
    return std::ranges::min(graph_.links(), {}, &Link::length).length;
}

std::vector<int> Planner::plausible_links() const {
    const bool sacrifices = graph_.short_link_count() <= foreseeable_short_links &&
                            graph_.links_up_to(0) <= safe_edges_before_sacrifice;
    return links_of_length(shortest_length(), sacrifices ? long_chain - 1 : shortest_length());
}

/// Tries each opening, and plays the rest by rule of thumb.
Guess Planner::judge_endgame() const {
    // To count the endgame is the simplest analysis of control, so any region depth allows it.
    const int turns = strength_.max_rg_depth > 0
                          ? graph_.link_count()
                          : std::min(strength_.max_move_depth, graph_.link_count());
    Guess best{.margin = -graph_.boxes() - 1.0, .depth = turns};
    for (int index = 0; index < graph_.link_count(); ++index) {
        ChainGraph rest = graph_;
        const Gift gift = rest.open(index);
        const int margin = -receiving(gift, estimate_endgame(std::move(rest), turns - 1));
        if (std::pair<double, int>(margin, -gift.boxes) >
            std::pair<double, int>(best.margin, -graph_.link(best.link).length)) {
            best.link = index;
            best.margin = margin;
        }
    }
    best.opinion = opinion_of(lead_ + best.margin, 2);
    return best;
}

/// Nothing unless control can be worked out and is worth having.
std::optional<Planner::Control> Planner::fight_for_control() {
    const int largest_region = std::min(largest_hopeful_region, strength_.max_rg_depth);
    if (largest_region == 0 || !Nimstring::can_analyse(graph_, largest_region)) {
        return std::nullopt;
    }
    return allowance_.spend(control_share, [&](Budget& budget) -> std::optional<Control> {
        if (worth_of_control(budget) < decisive_control) {
            return std::nullopt;
        }
        const std::optional<bool> wins =
            memory_.nimstring.mover_wins(graph_, largest_region, budget);
        if (wins != true) {
            return wins ? std::optional(Control{}) : std::nullopt;
        }
        std::vector<int> links = links_that_win_control(budget);
        return links.empty() ? std::nullopt : std::optional(Control{true, std::move(links)});
    });
}

/// The cheapest that can be found.
std::vector<int> Planner::links_that_win_control(Budget& budget) {
    // The search for more may use up the budget, so those that are known are noted first.
    const std::vector<int> known = links_known_to_win_control(budget);
    std::vector<int> winners;
    for (int length = 0; length < long_chain && winners.empty(); ++length) {
        for (const int link : links_of_length(length, length)) {
            if (std::ranges::count(known, link) > 0 || wins_control(link, budget)) {
                winners.push_back(link);
            }
        }
    }
    return winners;
}

std::vector<int> Planner::links_known_to_win_control(Budget& budget) {
    constexpr std::uint64_t nodes_to_recall = 8;
    std::vector<int> known = links_of_length(0, long_chain - 1);
    std::erase_if(known, [&](int link) {
        Budget brief({.nodes = nodes_to_recall});
        const bool wins = wins_control(link, brief);
        budget.count_nodes(brief.nodes());
        return !wins;
    });
    return known;
}

bool Planner::wins_control(int link, Budget& budget) {
    ChainGraph rest = graph_;
    rest.open(link);
    return memory_.nimstring.mover_wins(rest, strength_.max_rg_depth, budget) == false;
}

/// The controller's mean margin in the endgames that playouts lead to.
double Planner::worth_of_control(Budget& budget) {
    double sum = 0;
    int samples = 0;
    do {
        ChainGraph graph = graph_;
        play_out(graph, graph.link_count(), 0, random_, budget);
        sum -= estimate_endgame(graph, graph.link_count());
    } while (++samples < control_samples && !budget.check());
    return sum / samples;
}

std::vector<int> Planner::links_of_length(int shortest, int longest) const {
    std::vector<int> links;
    for (int index = 0; index < graph_.link_count(); ++index) {
        const int length = graph_.link(index).length;
        if (length >= shortest && length <= longest) {
            links.push_back(index);
        }
    }
    return links;
}

}  // namespace teahouse::ai::dots
