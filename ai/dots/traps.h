#pragma once

#include <optional>

#include "ai/dots/solver.h"

namespace teahouse::ai::dots {

/// For a game that best play does not win: of the short links that get the graph's exact `margin`,
/// the one after which most of the opponent's cheapest replies are mistakes. `lead` is how far the
/// side to move is ahead already. Nothing if no trap was found within the budget.
std::optional<int> best_trap(const ChainGraph& graph, int margin, int lead, Solver& solver,
                             Budget& budget);

}  // namespace teahouse::ai::dots
