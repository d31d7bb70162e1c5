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
    Grade grade = Grade::Easy;  ///< By its length alone.
    std::string title;          ///< It gives the idea away.
};

/// The sizes that each grade takes, from `least` to the grade's own most.
struct GradeScale {
    int least = 0;
    base::EnumArray<Grade, int, all_grades.size()> most;

    std::optional<Grade> grade_of(int size) const;
};

/// `line` wins from `position` and ends the game. Nothing if it is too plain or too long.
std::optional<Theme> theme_of(const Position& position, std::span<const Move> line);

}  // namespace teahouse::ai::coach
