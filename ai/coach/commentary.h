#pragma once

#include <string>

#include "ai/coach/vocabulary.h"

/// What a move does, as anyone at the table can see it. Nothing here searches or judges.
namespace teahouse::ai::coach {

/// A clause to follow the player's name, such as "blocks the four, and makes an open three". It is
/// empty for a quiet move. `move` must be legal.
std::string comment_on(const Position& before, Move move);

std::string stones_comment(const StonesPosition& before, Move move);
std::string dots_comment(const DotsPosition& before, Move move);

}  // namespace teahouse::ai::coach
