#include "ai/dots/selective_search.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>
#include <utility>

namespace teahouse::ai::dots {
namespace {

constexpr int most_judged_short_links = 46;
constexpr int most_judged_boxes = 64;
constexpr int most_judged_lead = 16;
constexpr int scouting_rounds = 5;
constexpr int last_round = 12;

/// The least margin that wins, and can occur.
int winning_margin(const ChainGraph& graph, int lead) {
    return 1 - lead + ((1 - lead + graph.boxes()) & 1);
}

double log_odds_of(const PackedGraph& graph, int target) {
    return static_cast<double>(log_odds(fitted_network(), Features(graph, target))) / log_odds_unit;
}

}  // namespace

bool SelectiveSearch::is_too_early(const ChainGraph& graph) {
    return graph.short_link_count() > most_judged_short_links && graph.boxes() <= most_judged_boxes;
}

bool SelectiveSearch::can_judge(const ChainGraph& graph, int lead) {
    return graph.short_link_count() <= most_judged_short_links &&
           graph.boxes() <= most_judged_boxes && std::abs(lead) <= most_judged_lead &&
           PackedGraph::can_hold(graph);
}

SelectiveSearch::SelectiveSearch(const ChainGraph& graph, int lead, std::vector<int> links,
                                 Solver& solver)
    : graph_(graph), lead_(lead), links_(std::move(links)), solver_(solver) {
    const auto packed = std::make_unique<PackedGraph>();
    packed->assign(graph);
    const int to_win = winning_margin(graph, lead);
    const int to_hold = winning_margin(graph, lead + 1);
    first_sight_ = (log_odds_of(*packed, to_win) + log_odds_of(*packed, to_hold)) / 2;

    // A gift must look clearly better than a safe edge to come before it.
    constexpr double doubt_of_a_box = 0.5;
    std::vector<double> dangers(graph.links().size());
    for (const int link : links_) {
        const PackedGraph::Turn turn = packed->open(graph.link(link));
        dangers[link] =
            log_odds_of(*packed, 2 - to_win - turn.gift.boxes) + doubt_of_a_box * turn.gift.boxes;
        packed->take_back(turn);
    }
    std::ranges::stable_sort(links_, {}, [&](int link) { return dangers[link]; });
}

Guess SelectiveSearch::run(Budget& budget, const GuessListener& progress) {
    while (round_ < last_round && search_round(budget)) {
        if (progress) {
            progress(guess());
        }
    }
    return guess();
}

bool SelectiveSearch::scout(Budget& budget) {
    while (round_ < scouting_rounds && search_round(budget)) {
    }
    return round_ >= scouting_rounds;
}

/// False if the budget ran out. In a round that finds only losses the best link stays, as the one
/// that took the most rigour to refute.
bool SelectiveSearch::search_round(Budget& budget) {
    const int to_win = winning_margin(graph_, lead_);
    const std::optional<bool> wins = finds_link_for(to_win, budget);
    const bool may_draw = wins == false && to_win + lead_ == 2;
    const std::optional<bool> holds = may_draw ? finds_link_for(to_win - 2, budget) : wins;
    if (!holds) {
        return false;
    }
    verdict_ = *wins ? 1 : *holds ? 0 : -1;
    ++round_;
    return true;
}

/// Puts the link first. Nothing if the budget runs out.
std::optional<bool> SelectiveSearch::finds_link_for(int target, Budget& budget) {
    for (auto link = links_.begin(); link != links_.end(); ++link) {
        const Bounds bounds = solver_.believed_of(graph_, *link, target, round_ + 1, budget);
        if (!bounds.decides(target)) {
            // Those before it have just been refuted, and it has not.
            std::rotate(links_.begin(), link, link + 1);
            return std::nullopt;
        }
        if (bounds.low >= target) {
            std::rotate(links_.begin(), link, link + 1);
            return true;
        }
    }
    return false;
}

/// Neither the network nor a round is as sure as it says, and the network least of all where much
/// is left to play.
Guess SelectiveSearch::guess() const {
    constexpr double weight_of_a_round = 0.25;
    constexpr double surest_sight = 4;
    constexpr double doubt = 2;
    const double played =
        1 - static_cast<double>(graph_.short_link_count()) / most_judged_short_links;
    const double evidence =
        played * played * std::clamp(first_sight_, -surest_sight, surest_sight) +
        verdict_ * round_ * weight_of_a_round;
    return {links_.front(), 2 * evidence - lead_, opinion_of(evidence, doubt),
            std::clamp(round_, 1, graph_.link_count())};
}

}  // namespace teahouse::ai::dots
