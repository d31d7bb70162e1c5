#pragma once

#include <optional>

#include "ai/coach/findings.h"
#include "ai/coach/review.h"

namespace teahouse::ai::coach {

/// Gives `review` its mistakes, slips and turning point, each with its lines and its reason.
/// `last_stand` is what find_last_stand() found.
void find_faults(Analyst& analyst, const Game& game, const Findings& findings,
                 std::optional<int> last_stand, Review& review);

}  // namespace teahouse::ai::coach
