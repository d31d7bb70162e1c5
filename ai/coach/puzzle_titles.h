#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ai/coach/puzzles.h"

namespace teahouse::ai::coach {

/// A name like that of a print, such as "Herons at dusk", that none of `others` has. It is drawn by
/// the id alone, so it says nothing of the position.
std::string title_for(std::string_view id, std::span<const Puzzle> others);

}  // namespace teahouse::ai::coach
