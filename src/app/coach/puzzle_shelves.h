#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/puzzles.h"
#include "render/puzzle_room.h"
#include "src/app/core/tables.h"
#include "src/storage/puzzle_diary.h"

/// How the puzzle room sorts a table's puzzles, and speaks of them.
namespace teahouse::app {

using ai::coach::Puzzle;

enum class PuzzleShelf : std::uint8_t { Lessons, Easy, Medium, Hard, Defences, Own };
inline constexpr std::array all_shelves{PuzzleShelf::Lessons,  PuzzleShelf::Easy,
                                        PuzzleShelf::Medium,   PuzzleShelf::Hard,
                                        PuzzleShelf::Defences, PuzzleShelf::Own};
using Shelves = base::EnumArray<PuzzleShelf, std::vector<Puzzle>, all_shelves.size()>;

std::string_view title_of(PuzzleShelf shelf);
/// The player's own come newest first.
Shelves shelves_of(Table table, const storage::PuzzleDiary& diary);

/// "Quintette", "GoMoku", "Dots" or "Renju": whose puzzles the table has.
std::string_view short_title_of(Table table);
/// The table whose puzzles a position is among.
Table puzzle_table_of(const Position& position);
/// Where the room has them played: stones at its own board, and dots at theirs.
Table room_table_of(const Position& position);
/// Its position, with the computer on the other side.
Record record_of(const Puzzle& puzzle);
/// The game that led to it. A request to the engine cannot start in the middle of one.
Game game_before(const Puzzle& puzzle);

/// "Black to play and win.", or "White to play. Find the only defence."
std::string task_of(const Puzzle& puzzle);
/// "A lesson.", or such as "Easy (difficulty 14)."
std::string standard_of(const Puzzle& puzzle);
/// "25 December"
std::string day_text(storage::Day day);

render::MiniatureView miniature_of(const Puzzle& puzzle);

/// The task, beside a stone of the solver's colour.
void add_task(Column& column, const Puzzle& puzzle);
/// Above the column's other bottom buttons. It is lit while Enter stands for it.
void add_leading_button(Column& column, const Command& command, bool takes_enter);
/// Enter, and not because it is held.
bool is_fresh_enter(const Input& input);

}  // namespace teahouse::app
