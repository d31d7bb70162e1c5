#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/coach/analyst.h"

namespace teahouse::ai::coach {

/// What is known of each position of a game, from ply 0. Nothing where the search was stopped.
using Findings = std::vector<std::optional<Report>>;

/// Works from the last position to the first, since a proof found late in a game settles the
/// positions that led to it. It spends about one unit of effort a move.
Findings examine_backwards(Analyst& analyst, const Game& game,
                           const std::function<void(double done)>& progress);

}  // namespace teahouse::ai::coach
