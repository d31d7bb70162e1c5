#pragma once

#include "ai/stones/search.h"

namespace teahouse::ai::stones {

/// Searches ever deeper, until it has a proof or reaches a limit. There is always a move.
Verdict deepen(Board& board, const SearchContext& context);

}  // namespace teahouse::ai::stones
