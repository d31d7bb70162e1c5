#pragma once

#include "rules/dots.h"

namespace teahouse::ai::dots {

/// The edge that lies opposite through the centre of the board.
rules::Move opposite_edge(const rules::DotsGrid& grid, rules::Move edge);

/// Whether the board is its own image through the centre, with more edges than chance would match.
bool is_being_mirrored(const rules::DotsPosition& position);

}  // namespace teahouse::ai::dots
