#pragma once

#include <cstdint>

#include "ai/dots/chain_graph.h"

namespace teahouse::ai::dots {

using Key = std::uint64_t;

/// A hash of the graph's shape, whatever its place on the board. Turned, mirrored and bent copies
/// nearly always share a key; different shapes do so only by a 64-bit accident.
Key key_of(const ChainGraph& graph);

}  // namespace teahouse::ai::dots
