#include "src/storage/puzzle_diary.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/coach/fingerprint.h"
#include "ai/coach/puzzle_difficulty.h"
#include "ai/coach/puzzle_file.h"
#include "rules/notation.h"
#include "rules/records/records.h"
#include "src/base/scanning.h"
#include "src/base/text.h"
#include "src/storage/past_games.h"
#include "src/storage/progress.h"

namespace teahouse::storage {
namespace {

using ai::coach::Chance;
using ai::coach::Goal;

constexpr std::string_view diary_format = "teahouse-puzzle-diary";
constexpr std::chrono::days one_day{1};

int rush_row_for(std::span<const RushScore> table, int solved) {
    return static_cast<int>(
        std::ranges::count_if(table, [&](const RushScore& row) { return row.solved >= solved; }));
}

void enter_rush(std::vector<RushScore>& table, const RushScore& score) {
    table.insert(table.begin() + rush_row_for(table, score.solved), score);
    table.resize(std::min<std::size_t>(table.size(), most_rush_scores));
}

OwnPuzzle own_puzzle_of(const LostGame& lost, const Chance& chance) {
    const rules::Position position = lost.game().position_at(chance.ply);
    std::string id = fmt::format("own-{}-{}", rules::name_of(position.kind()),
                                 ai::coach::fingerprint_of(position));
    return {{.id = std::move(id),
             .grade = ai::coach::grade_of_difficulty(position.family(), chance.difficulty),
             .title = "Against " + lost.winner,
             .position = position,
             .moves = {lost.moves.begin(), lost.moves.begin() + chance.ply},
             .goal = chance.goal,
             .answers = chance.answers,
             .difficulty = chance.difficulty},
            lost.winner,
            lost.day};
}

void add_own_puzzle(std::vector<OwnPuzzle>& puzzles, const OwnPuzzle& own) {
    if (std::ranges::any_of(puzzles,
                            [&](const OwnPuzzle& old) { return old.puzzle.id == own.puzzle.id; })) {
        return;
    }
    puzzles.push_back(own);
    const auto is_of_its_game = [&](const OwnPuzzle& old) {
        return old.puzzle.position.kind() == own.puzzle.position.kind();
    };
    if (std::ranges::count_if(puzzles, is_of_its_game) > most_own_puzzles) {
        puzzles.erase(std::ranges::find_if(puzzles, is_of_its_game));
    }
}

/// Takes the text before the next bar, and the bar.
std::string_view take_diary_field(std::string_view& text) {
    const std::size_t bar = text.find('|');
    if (bar == std::string_view::npos) {
        throw base::InputError("a field is missing");
    }
    const std::string_view field = base::trim(text.substr(0, bar));
    text.remove_prefix(bar + 1);
    return field;
}

template <typename Value>
Value required(std::optional<Value> value) {
    if (!value) {
        throw base::InputError("a field is not understood");
    }
    return std::move(*value);
}

/// `RULES | MOVES | "WINNER"`
LostGame read_played(std::string_view text, Day day) {
    LostGame lost{.start = required(rules::parse_rules(take_diary_field(text))), .day = day};
    rules::Position position = lost.start;
    for (const std::string_view word : base::split(take_diary_field(text))) {
        lost.moves.push_back(rules::parse_move(position, word));
        position.play(lost.moves.back());
    }
    lost.winner = base::unquote(base::trim(text));
    return lost;
}

std::string played_text(const rules::Position& start, std::span<const rules::Move> moves,
                        std::string_view winner) {
    return fmt::format("{} | {} | {}", rules::describe_rules(start),
                       fmt::join(rules::format_line(start, moves), " "), base::quote(winner));
}

/// `LOSER | ...`
LostGame read_lost_game(std::string_view text, Day day) {
    const std::string_view loser = take_diary_field(text);
    if (loser != "1" && loser != "2") {
        throw base::InputError("there is no such player");
    }
    LostGame lost = read_played(text, day);
    lost.loser = loser == "1" ? rules::Player::One : rules::Player::Two;
    return lost;
}

/// `GOAL DIFFICULTY ANSWERS | ...`
OwnPuzzle read_own_puzzle(std::string_view text, Day day) {
    std::string_view task = take_diary_field(text);
    const LostGame lost = read_played(text, day);
    const rules::Position position = lost.game().position();
    const std::string goal = base::lower_case(base::take_word(task));
    Chance chance{.ply = static_cast<int>(lost.moves.size()),
                  .goal = goal == name_of(Goal::Win) ? Goal::Win : Goal::Defend,
                  .difficulty = required(base::take_int(task))};
    for (const std::string_view word : base::split(task)) {
        chance.answers.push_back(rules::parse_move(position, word));
        position.after(chance.answers.back());  // Refuses an illegal one.
    }
    if (goal != name_of(chance.goal) || chance.answers.empty()) {
        throw base::InputError("it is no puzzle");
    }
    return own_puzzle_of(lost, chance);
}

/// Throws InputError, and changes nothing, if the line is something else.
void read_diary_line(std::string_view line, PuzzleDiary& diary) {
    const std::string kind = base::lower_case(base::take_word(line));
    const Day day = required(parse_day(base::take_word(line)));
    if (kind == "daily" && base::trim(line).empty()) {
        diary.dailies.insert(day);
    } else if (kind == "rush") {
        const std::string set = base::lower_case(base::take_word(line));
        const int solved = required(base::take_int(line));
        enter_rush(diary.rushes[set], {solved, base::unquote(base::trim(line)), day});
    } else if (kind == "lost") {
        diary.add_lost_game(read_lost_game(line, day));
    } else if (kind == "own") {
        add_own_puzzle(diary.own_puzzles, read_own_puzzle(line, day));
    } else {
        throw base::InputError("it is of no known kind");
    }
}

std::string own_puzzle_line(const OwnPuzzle& own) {
    const ai::coach::Puzzle& puzzle = own.puzzle;
    std::string line =
        fmt::format("own {} {} {}", format_day(own.day), name_of(puzzle.goal), puzzle.difficulty);
    for (const rules::Move answer : puzzle.answers) {
        line += ' ' + rules::format_move(puzzle.position, answer);
    }
    return fmt::format("{} | {}\n", line,
                       played_text(puzzle.position.emptied(), puzzle.moves, own.winner));
}

}  // namespace

rules::Game LostGame::game() const {
    rules::Game played(start);
    for (const rules::Move move : moves) {
        played.play(move);
    }
    return played;
}

int PuzzleDiary::streak(Day today) const {
    int days = 0;
    for (Day day = dailies.contains(today) ? today : today - one_day; dailies.contains(day);
         day -= one_day) {
        ++days;
    }
    return days;
}

int PuzzleDiary::longest_streak() const {
    int longest = 0;
    for (int run = 0; const Day day : dailies) {
        run = dailies.contains(day - one_day) ? run + 1 : 1;
        longest = std::max(longest, run);
    }
    return longest;
}

std::span<const RushScore> PuzzleDiary::best_rushes(const rules::Variant& variant) const {
    const auto found = rushes.find(ai::coach::puzzle_set_of(variant));
    return found == rushes.end() ? std::span<const RushScore>() : found->second;
}

std::span<const RushScore> PuzzleDiary::best_rushes(rules::GameKind game) const {
    return best_rushes(rules::usual_variant(game));
}

std::optional<int> PuzzleDiary::rush_place(const rules::Variant& variant, int solved) const {
    const int row = rush_row_for(best_rushes(variant), solved);
    return solved > 0 && row < most_rush_scores ? std::optional(row) : std::nullopt;
}

void PuzzleDiary::add_rush(const rules::Variant& variant, const RushScore& score) {
    enter_rush(rushes[std::string(ai::coach::puzzle_set_of(variant))], score);
}

void PuzzleDiary::add_lost_game(const LostGame& lost) {
    std::erase(lost_games, lost);
    lost_games.push_back(lost);
    if (std::ssize(lost_games) > most_lost_games) {
        lost_games.erase(lost_games.begin());
    }
}

void PuzzleDiary::add_chances(const LostGame& lost, std::span<const Chance> chances) {
    for (const Chance& chance : chances) {
        add_own_puzzle(own_puzzles, own_puzzle_of(lost, chance));
    }
    std::erase(lost_games, lost);
}

Day today() {
    return parse_day(todays_date()).value_or(Day{});
}

std::string format_day(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> parse_day(std::string_view text) {
    const std::vector<std::string_view> parts = base::split(text, "-");
    if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2) {
        return std::nullopt;
    }
    const auto number = [&](int index) { return base::parse_int(parts[index]).value_or(0); };
    const std::chrono::year_month_day date = std::chrono::year(number(0)) / number(1) / number(2);
    return date.ok() && number(0) > 0 ? std::optional<Day>(date) : std::nullopt;
}

PuzzleDiary read_puzzle_diary(std::string_view bytes) {
    PuzzleDiary diary;
    for_each_entry(bytes, diary_format, [&](std::string_view line) {
        try {
            read_diary_line(line, diary);
        } catch (const base::InputError&) {
            diary.other_lines.emplace_back(line);
        }
    });
    return diary;
}

std::string write_puzzle_diary(const PuzzleDiary& diary) {
    std::string text = fmt::format("{} 1\n", diary_format);
    for (const Day day : diary.dailies) {
        text += fmt::format("daily {}\n", format_day(day));
    }
    for (const auto& [set, table] : diary.rushes) {
        for (const RushScore& score : table) {
            text += fmt::format("rush {} {} {} {}\n", format_day(score.day), set, score.solved,
                                base::quote(score.initials));
        }
    }
    for (const LostGame& lost : diary.lost_games) {
        text += fmt::format("lost {} {} | {}\n", format_day(lost.day), number_of(lost.loser),
                            played_text(lost.start, lost.moves, lost.winner));
    }
    for (const OwnPuzzle& own : diary.own_puzzles) {
        text += own_puzzle_line(own);
    }
    for (const std::string& line : diary.other_lines) {
        text += line + '\n';
    }
    return text;
}

}  // namespace teahouse::storage
