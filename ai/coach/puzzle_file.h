#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/puzzles.h"

/// The text of the files in data/puzzles: a paragraph a puzzle, a `key: value` a line.
namespace teahouse::ai::coach {

/// A variant's folder, and the start of its ids: its name, or its game's if it is the usual one.
std::string_view puzzle_set_of(const rules::Variant& variant);

/// Throws InputError, naming the line.
std::vector<Puzzle> read_puzzles(const rules::Variant& variant, std::string_view text);
std::vector<Puzzle> read_puzzles(GameKind game, std::string_view text);

/// Into the order of a book. Lessons keep their own.
void sort_puzzles(std::vector<Puzzle>& puzzles);

/// One paragraph, with the blank line before it.
std::string write_puzzle(const Puzzle& puzzle);

}  // namespace teahouse::ai::coach
