#pragma once

#include "ai/stones/ranking.h"
#include "ai/stones/search.h"

namespace teahouse::ai::stones {

/// Searches ever deeper, until it has a proof or reaches a limit. There is always a move.
Verdict deepen(Board& board, const SearchContext& context);
/// Likewise for each line of a ranking.
void deepen_ranking(Board& board, const SearchContext& context, Ranking& ranking);

}  // namespace teahouse::ai::stones
