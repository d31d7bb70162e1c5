#pragma once

#include <string>

#include "ai/coach/vocabulary.h"

namespace teahouse::ai::coach {

/// Eight hex digits that a position shares with its reflections and rotations, and with the same
/// stones moved across the board or in the other colours. Of Dots and Boxes only the edges count.
std::string fingerprint_of(const Position& position);

}  // namespace teahouse::ai::coach
