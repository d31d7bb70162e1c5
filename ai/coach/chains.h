#pragma once

#include <optional>

#include "ai/coach/threats.h"

/// What an edge takes and gives, for explaining Dots and Boxes.
namespace teahouse::ai::coach {

inline constexpr int shortest_long_chain = 3;

/// Whether `move` completes a box.
bool takes_box(const DotsPosition& position, Move move);

/// How many boxes the side to move can take, one after another.
int boxes_on_offer(DotsPosition position);

/// How many boxes the opponent can take after `move`, which must take none itself.
int boxes_given(DotsPosition position, Move move);

/// Whether the side to move can choose between taking all that is on offer, and handing back the
/// last two or four boxes to keep control.
bool may_double_cross(const DotsPosition& position);

/// The chain or loop that `move` runs through, if any.
std::optional<Chain> chain_beside(const DotsPosition& position, Move move);

}  // namespace teahouse::ai::coach
