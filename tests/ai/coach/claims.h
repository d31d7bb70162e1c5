#pragma once

#include "ai/coach/review.h"

/// Reads a reason as a player would, and replays its lines to see whether what it says happens.
/// Each is false for a sentence that it does not know, so a new one must be taught here.
namespace teahouse::ai::coach::test {

bool is_true_of_stones(const Position& before, const Mistake& fault);
bool is_true_of_dots(const Position& before, const Mistake& fault);

}  // namespace teahouse::ai::coach::test
