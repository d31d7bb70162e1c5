#pragma once

#include <chrono>
#include <vector>

#include "ai/coach/puzzles.h"
#include "src/base/random.h"

/// Which of a book's puzzles come up on a day, and in a rush.
namespace teahouse::ai::coach {

/// The three games take turns.
GameKind daily_game(std::chrono::sys_days day);

/// `book` is that of the day's game. It goes through all the easy and medium puzzles before one
/// comes again, and depends on nothing but the date and their ids.
const Puzzle& daily_puzzle(const std::vector<Puzzle>& book, std::chrono::sys_days day);

/// All but the lessons, from easy to hard, and different each time: one from every few, and then
/// the rest, for whoever gets so far.
std::vector<Puzzle> rush_of(std::vector<Puzzle> book, base::Random& random);

}  // namespace teahouse::ai::coach
