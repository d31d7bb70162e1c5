#pragma once

#include <optional>
#include <vector>

#include "ai/dots/solver.h"
#include "ai/dots/tree_search.h"

namespace teahouse::ai::dots {

/// Looks for a win with the solver's search, but believes the network wherever that is sure enough.
/// Each round wants it surer, and takes about three times as long. Nothing that it finds is proven.
class SelectiveSearch {
public:
    /// Whether the board is of a size that it judges, but too much is left to play.
    static bool is_too_early(const ChainGraph& graph);
    /// Whether the network has seen graphs like this one.
    static bool can_judge(const ChainGraph& graph, int lead);

    /// `lead` is how far the side to move is ahead already. It chooses among `links`, at least one.
    SelectiveSearch(const ChainGraph& graph, int lead, std::vector<int> links, Solver& solver);

    /// Goes on for as long as the budget lasts. Rounds that were searched before cost little.
    Guess run(Budget& budget, const GuessListener& progress);
    /// Does the early rounds only. True if it got through them: a proof takes two or three times
    /// more.
    bool scout(Budget& budget);

private:
    bool search_round(Budget& budget);
    std::optional<bool> finds_link_for(int target, Budget& budget);
    Guess guess() const;

    const ChainGraph& graph_;
    int lead_;
    /// The best comes first.
    std::vector<int> links_;
    Solver& solver_;
    /// The network's own view, as the logarithm of the odds of winning.
    double first_sight_ = 0;
    /// The last that was finished. Its number is its Rigour.
    int round_ = 0;
    /// What that round found: 1 for a win, 0 for a draw, -1 for a loss.
    int verdict_ = 0;
};

}  // namespace teahouse::ai::dots
