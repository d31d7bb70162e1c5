#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/puzzles.h"

/// What the puzzle room remembers besides the solved puzzles, and its file.
namespace teahouse::storage {

using Day = std::chrono::sys_days;

inline constexpr int most_rush_scores = 10;  ///< In one game's table.
inline constexpr int most_lost_games = 30;
inline constexpr int most_own_puzzles = 70;  ///< Of one game.

struct RushScore {
    int solved = 0;
    std::string initials{};
    Day day{};

    bool operator==(const RushScore&) const = default;
};

/// One that the coach has yet to look through.
struct LostGame {
    rules::Position start;  ///< An empty board.
    std::vector<rules::Move> moves{};
    rules::Player loser{};
    std::string winner{};  ///< By name.
    Day day{};

    rules::Game game() const;
    bool operator==(const LostGame&) const = default;
};

struct OwnPuzzle {
    ai::coach::Puzzle puzzle;
    std::string winner{};
    Day day{};

    bool operator==(const OwnPuzzle&) const = default;
};

struct PuzzleDiary {
    /// The days whose puzzle was solved.
    std::set<Day> dailies{};
    /// Best first, by the name of the set of puzzles.
    std::map<std::string, std::vector<RushScore>, std::less<>> rushes{};
    /// These two are oldest first, and the oldest make room for the newest.
    std::vector<LostGame> lost_games{};
    std::vector<OwnPuzzle> own_puzzles{};
    /// Lines of the file that were not understood. They are written back as they were.
    std::vector<std::string> other_lines{};

    /// The days in a row up to `today`, or up to yesterday while today's puzzle is unsolved.
    int streak(Day today) const;
    int longest_streak() const;

    std::span<const RushScore> best_rushes(const rules::Variant& variant) const;
    std::span<const RushScore> best_rushes(rules::GameKind game) const;
    /// From 0: the row that such a score would take, below its equals. Nothing if it takes none.
    std::optional<int> rush_place(const rules::Variant& variant, int solved) const;
    void add_rush(const rules::Variant& variant, const RushScore& score);

    void add_lost_game(const LostGame& lost);
    /// Puts the puzzles of a lost game in its place. One that is here already is not added again.
    void add_chances(const LostGame& lost, std::span<const ai::coach::Chance> chances);

    bool operator==(const PuzzleDiary&) const = default;
};

/// By the local clock.
Day today();
/// Such as "2031-04-09".
std::string format_day(Day day);
std::optional<Day> parse_day(std::string_view text);

/// Takes an empty file as an empty diary. Throws InputError if it is damaged, or NewerFormatError.
PuzzleDiary read_puzzle_diary(std::string_view bytes);
std::string write_puzzle_diary(const PuzzleDiary& diary);

}  // namespace teahouse::storage
