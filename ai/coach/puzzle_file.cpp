#include "ai/coach/puzzle_file.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include <fmt/format.h>

#include "ai/coach/family_coach.h"
#include "data/embedded.h"
#include "rules/notation.h"
#include "src/base/text.h"

namespace teahouse::ai::coach {
namespace {

using base::InputError;

Grade parse_grade(std::string_view text) {
    for (const Grade grade : all_grades) {
        if (name_of(grade) == text) {
            return grade;
        }
    }
    throw InputError(fmt::format("'{}' is not a grade: use easy, medium or hard", text));
}

Goal parse_goal(std::string_view text) {
    for (const Goal goal : {Goal::Win, Goal::Defend}) {
        if (name_of(goal) == text) {
            return goal;
        }
    }
    throw InputError(fmt::format("'{}' is not a goal: use win or defend", text));
}

int parse_difficulty(std::string_view text) {
    const std::optional<int> difficulty = base::parse_int(text);
    if (!difficulty) {
        throw InputError(fmt::format("'{}' is not a difficulty: use a whole number", text));
    }
    return *difficulty;
}

Position parse_board(const rules::Variant& variant, std::string_view text) {
    const std::vector<std::string_view> sides = base::split(text, "x");
    if (sides.size() != 2 || !base::parse_int(sides[0]) || !base::parse_int(sides[1])) {
        throw InputError(fmt::format("'{}' is not a size: write it like 4x3", text));
    }
    return puzzles_of(info_of(variant.game).family)
        .empty_board(variant, {*base::parse_int(sides[0]), *base::parse_int(sides[1])});
}

/// A long `lesson` or list of `moves` may take several lines, each with its key.
void read_field(Puzzle& puzzle, std::string_view key, std::string_view value) {
    if (key == "grade") {
        puzzle.grade = parse_grade(value);
    } else if (key == "title") {
        puzzle.title = value;
    } else if (key == "goal") {
        puzzle.goal = parse_goal(value);
    } else if (key == "theme") {
        puzzle.theme = value;
    } else if (key == "difficulty") {
        puzzle.difficulty = parse_difficulty(value);
    } else if (key == "answers") {
        for (const std::string_view move : base::split(value)) {
            puzzle.answers.push_back(rules::parse_move(puzzle.position, move));
            puzzle.position.after(puzzle.answers.back());  // Refuses an illegal one.
        }
    } else if (key == "lesson") {
        puzzle.lesson += fmt::format("{}{}", puzzle.lesson.empty() ? "" : " ", value);
    } else if (key == "size" && puzzle.moves.empty()) {
        puzzle.position = parse_board(variant_of(puzzle.position), value);
    } else if (key == "moves" && puzzle.answers.empty()) {
        for (const std::string_view move : base::split(value)) {
            puzzle.moves.push_back(rules::parse_move(puzzle.position, move));
            puzzle.position.play(puzzle.moves.back());
        }
    } else {
        throw InputError(fmt::format("'{}' does not belong here", key));
    }
}

void read_line(const rules::Variant& variant, std::string_view line, std::vector<Puzzle>& puzzles) {
    if (line.empty() || line.starts_with('#')) {
        return;
    }
    const std::size_t colon = std::min(line.find(':'), line.size());
    const std::string_view key = line.substr(0, colon);
    const std::string_view value = base::trim(line.substr(std::min(colon + 1, line.size())));
    if (key == "id") {
        puzzles.push_back({.id = std::string(value), .position = variant.start()});
    } else if (puzzles.empty()) {
        throw InputError("a puzzle starts with its id");
    } else {
        read_field(puzzles.back(), key, value);
    }
}

}  // namespace

std::string_view name_of(Grade grade) {
    constexpr base::EnumArray<Grade, std::string_view, all_grades.size()> names{
        {"easy", "medium", "hard"}};
    return names[grade];
}

std::string_view name_of(Goal goal) {
    return goal == Goal::Win ? "win" : "defend";
}

std::string_view puzzle_set_of(const rules::Variant& variant) {
    return &variant == &usual_variant(variant.game) ? info_of(variant.game).name : variant.name;
}

std::vector<Puzzle> read_puzzles(GameKind game, std::string_view text) {
    return read_puzzles(usual_variant(game), text);
}

std::vector<Puzzle> read_puzzles(const rules::Variant& variant, std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        try {
            read_line(variant, base::trim(text.substr(0, end)), puzzles);
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", number, error.what()));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return puzzles;
}

std::string write_puzzle(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const Point size = puzzles_of(position.family()).size_of(position);
    std::string text = fmt::format("\nid: {}\ngrade: {}\ntitle: {}\n", puzzle.id,
                                   name_of(puzzle.grade), puzzle.title);
    if (!puzzle.lesson.empty()) {
        text += fmt::format("lesson: {}\n", puzzle.lesson);
    }
    if (puzzle.goal != Goal::Win) {
        text += fmt::format("goal: {}\n", name_of(puzzle.goal));
    }
    if (!puzzle.theme.empty()) {
        text += fmt::format("theme: {}\n", puzzle.theme);
    }
    if (puzzle.difficulty != 0) {
        text += fmt::format("difficulty: {}\n", puzzle.difficulty);
    }
    text += fmt::format("size: {}x{}\nmoves:", size.x, size.y);
    for (const std::string& move : rules::format_line(position.emptied(), puzzle.moves)) {
        text += ' ' + move;
    }
    text += puzzle.answers.empty() ? "" : "\nanswers:";
    for (const Move answer : puzzle.answers) {
        text += ' ' + rules::format_move(position, answer);
    }
    return text + '\n';
}

std::vector<Puzzle> load_puzzles(GameKind game) {
    return load_puzzles(usual_variant(game));
}

std::vector<Puzzle> load_puzzles(const rules::Variant& variant) {
    std::vector<Puzzle> puzzles = load_puzzle_book(variant);
    std::erase_if(puzzles, [](const Puzzle& puzzle) { return puzzle.goal != Goal::Win; });
    return puzzles;
}

std::vector<Puzzle> load_puzzle_book(const rules::Variant& variant) {
    std::string text;
    for (const data::File& file :
         data::files_under(fmt::format("puzzles/{}/", puzzle_set_of(variant)))) {
        text += file.bytes;
    }
    std::vector<Puzzle> puzzles = read_puzzles(variant, text);
    sort_puzzles(puzzles);
    return puzzles;
}

void sort_puzzles(std::vector<Puzzle>& puzzles) {
    std::ranges::stable_sort(puzzles, {}, [](const Puzzle& puzzle) {
        return std::tuple(puzzle.lesson.empty(), puzzle.goal, puzzle.grade, puzzle.difficulty);
    });
}

}  // namespace teahouse::ai::coach
