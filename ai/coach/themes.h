#pragma once

#include <optional>
#include <span>
#include <string>

#include "ai/coach/puzzles.h"

namespace teahouse::ai::coach {

/// In the longest Dots and Boxes puzzle.
inline constexpr int most_free_edges = 23;

/// What kind of puzzle a won position would make.
struct Theme {
    Grade grade = Grade::Easy;
    std::string title;
};

/// `line` wins from `position` and ends the game. Nothing if it is too plain or too long.
std::optional<Theme> theme_of(const Position& position, std::span<const Move> line);

}  // namespace teahouse::ai::coach
