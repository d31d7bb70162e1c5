#pragma once

#include <span>

#include "ai/coach/analyst.h"
#include "ai/coach/puzzles.h"

/// How hard a puzzle is, measured by setting it to the game's two weakest levels.
namespace teahouse::ai::coach {

/// The levels try each of the solver's turns in `line` sixteen times. Every halving of the share
/// that find a right move counts 10, every turn that is answered 2, and every two stones or free
/// edges that there are to look at 1. `line` is the win, or the defence alone.
int measure_difficulty(Engine& engine, Analyst& analyst, const Puzzle& puzzle,
                       std::span<const Move> line);

Grade grade_of_difficulty(rules::Family family, int difficulty);

}  // namespace teahouse::ai::coach
