#pragma once

#include "ai/dots/bounds.h"
#include "ai/dots/chain_graph.h"

/// The endgame is the part of the game in which every link is long. The side to move must open
/// one, and its opponent is in control.
namespace teahouse::ai::dots {

/// What can be said about a margin without a search. It is exact if only long chains and loops
/// are left.
Bounds evident_bounds(const ChainGraph& graph);

/// The link that a sensible player would open in an endgame, by rule of thumb.
int likely_opening(const ChainGraph& endgame);

/// The margin of an endgame played by rule of thumb, counting only the next `turns` openings.
int estimate_endgame(ChainGraph endgame, int turns);

}  // namespace teahouse::ai::dots
