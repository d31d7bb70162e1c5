#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/puzzles.h"

/// The text of the files in data/puzzles: a paragraph a puzzle, a `key: value` a line.
namespace teahouse::ai::coach {

/// Throws InputError, naming the line.
std::vector<Puzzle> read_puzzles(GameKind game, std::string_view text);

/// One paragraph, with the blank line before it.
std::string write_puzzle(const Puzzle& puzzle);

}  // namespace teahouse::ai::coach
