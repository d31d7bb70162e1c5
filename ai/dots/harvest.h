#pragma once

#include <vector>

#include "ai/dots/chain_graph.h"
#include "rules/dots.h"

namespace teahouse::ai::dots {

/// The boxes that are on offer to the side to move, and what is left without them.
struct Harvest {
    Gift gift;
    /// The captures that are right whatever comes after.
    std::vector<rules::Move> sure_captures;
    /// If the gift is declinable: the captures of its last boxes, and the edge that declines them.
    std::vector<rules::Move> last_captures;
    rules::Move declining_edge;
    ChainGraph rest;
};

Harvest harvest_of(const rules::DotsPosition& position);

}  // namespace teahouse::ai::dots
