#pragma once

#include <optional>

#include "ai/stones/ranking.h"
#include "ai/stones/search.h"

/// Alpha-beta that leaves out no move that matters, so that it can prove a draw too.
namespace teahouse::ai::stones {

/// Searches a game without captures to its end. Nothing if too many points are left to try, or
/// if a limit comes first.
std::optional<Verdict> solve_ending(Board& board, const SearchContext& context);

/// Searches a reverse game ever deeper. There is always a move.
Verdict search_reverse_game(Board& board, const SearchContext& context);

/// The same two for each line of a ranking. The first may leave it as it is.
void solve_ranking(Board& board, const SearchContext& context, Ranking& ranking);
void rank_reverse_game(Board& board, const SearchContext& context, Ranking& ranking);

}  // namespace teahouse::ai::stones
