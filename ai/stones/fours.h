#pragma once

#include <optional>

#include "ai/budget.h"
#include "ai/stones/threats.h"

namespace teahouse::ai::stones {

/// Looks for a win by one four after another, trying at most `tries` of them. A win that it finds
/// is proven; it may miss one. The mover must have no quick win.
std::optional<ForcedWin> win_by_fours(Board& board, Budget& budget, int tries);

}  // namespace teahouse::ai::stones
