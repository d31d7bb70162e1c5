#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/coach/analyst.h"

namespace teahouse::ai::coach {

/// What is known of each position of a game, from ply 0. Nothing where the search was stopped.
using Findings = std::vector<std::optional<Report>>;

/// A side that the engine likes less than this is nearly always proven lost by a longer search.
inline constexpr double least_hope = -0.7;

/// Works from the last position to the first, since a proof found late in a game settles the
/// positions that led to it. It spends at most about one unit of effort a move, and only glances
/// at the positions before `set_plies`.
Findings examine_backwards(Analyst& analyst, const Game& game,
                           const std::function<void(double done)>& progress, int set_plies = 0);

/// Hands each proof on to the positions before and after it that it settles.
void spread_proofs(Analyst& analyst, const Game& game, Findings& findings);

/// Whether `player` is not lost in `position`, by proof or else in the engine's opinion.
bool has_hope(Player player, const Position& position, const Report& finding);

}  // namespace teahouse::ai::coach
