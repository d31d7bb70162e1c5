#pragma once

#include <cstdint>
#include <vector>

#include "ai/coach/analyst.h"

/// Tries every move of a position, to learn whether it makes a fair puzzle.
namespace teahouse::ai::coach {

/// The unit of effort that these searches are tuned for.
inline constexpr std::uint64_t nodes_a_puzzle_proof = 20'000;

/// The moves that are proven to win. None unless they are few, and all but a few of the rest are
/// proven not to. `key` is one of them.
std::vector<Move> sharp_wins(Analyst& analyst, const Position& position, Move key);

/// The moves in which one unit of effort finds no loss. None unless there are at most `most`, and
/// every other move is proven to lose.
std::vector<Move> sharp_defences(Analyst& analyst, const Position& position, int most);

/// Those of them that withstand `effort` too. None unless the engine sees hope after one.
std::vector<Move> lasting_defences(Analyst& analyst, const Position& position,
                                   const std::vector<Move>& defences, double effort);

/// What is proven for whoever plays `move`.
Outcome outcome_after(Analyst& analyst, const Position& position, Move move, double effort);

}  // namespace teahouse::ai::coach
