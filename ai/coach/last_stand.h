#pragma once

#include <functional>
#include <optional>

#include "ai/coach/findings.h"

namespace teahouse::ai::coach {

/// Works back from the loss to the last position that the loser could have held, and gives its
/// ply. Its finding is then the move that holds it, which is not the one played, and which is
/// proven or has stood up to a search far deeper than a review's usual. All that is learnt on the
/// way goes into `findings`, which must be complete.
///
/// Nothing if nobody has lost, or if no position from `set_plies` on can be held.
std::optional<int> find_last_stand(Analyst& analyst, const Game& game, Findings& findings,
                                   int set_plies, const std::function<void(double done)>& progress);

}  // namespace teahouse::ai::coach
