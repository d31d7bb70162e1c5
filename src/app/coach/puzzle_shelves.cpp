#include "src/app/coach/puzzle_shelves.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "src/app/board/motion.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

PuzzleShelf shelf_of(const Puzzle& puzzle) {
    constexpr base::EnumArray<ai::coach::Grade, PuzzleShelf, ai::coach::all_grades.size()> by_grade{
        {PuzzleShelf::Easy, PuzzleShelf::Medium, PuzzleShelf::Hard}};
    if (!puzzle.lesson.empty()) {
        return PuzzleShelf::Lessons;
    }
    return puzzle.goal == ai::coach::Goal::Defend ? PuzzleShelf::Defences : by_grade[puzzle.grade];
}

render::DotsBoardView bare_dots_view(const rules::DotsPosition& position) {
    render::DotsBoardView view{.grid = position.grid()};
    for (int edge = 0; edge < view.grid.edge_count(); ++edge) {
        view.edges.push_back(position.edge_owner({edge}));
    }
    for (int box = 0; box < view.grid.box_count(); ++box) {
        view.boxes.push_back(position.box_owner(view.grid.box_at(box)));
    }
    return view;
}

}  // namespace

std::string_view title_of(PuzzleShelf shelf) {
    constexpr base::EnumArray<PuzzleShelf, std::string_view, all_shelves.size()> titles{
        {"Lessons", "Easy", "Medium", "Hard", "Defences", "My Games"}};
    return titles[shelf];
}

Shelves shelves_of(Table table, const storage::PuzzleDiary& diary) {
    Shelves shelves;
    for (Puzzle& puzzle : ai::coach::load_puzzle_book(variant_at(table))) {
        shelves[shelf_of(puzzle)].push_back(std::move(puzzle));
    }
    for (const storage::OwnPuzzle& own : diary.own_puzzles) {
        if (puzzle_table_of(own.puzzle.position) == table) {
            shelves[PuzzleShelf::Own].push_back(own.puzzle);
        }
    }
    std::ranges::reverse(shelves[PuzzleShelf::Own]);
    return shelves;
}

std::string_view short_title_of(Table table) {
    return PerTable<std::string_view>{{"Quintette", "GoMoku", "Dots", "Renju"}}[table];
}

Table puzzle_table_of(const Position& position) {
    return &variant_of(position) == &variant_at(Table::Club) ? Table::Club
                                                             : table_of(position.kind());
}

Table room_table_of(const Position& position) {
    return can_sit_at_club(Record{Game(position)}) ? Table::Club : table_of(position.kind());
}

Record record_of(const Puzzle& puzzle) {
    Record record{Game(puzzle.position)};
    record.names[puzzle.position.to_move()] = "You";
    record.controllers[opponent(puzzle.position.to_move())] = Controller::Computer;
    return record;
}

Game game_before(const Puzzle& puzzle) {
    Game game(puzzle.moves.empty() ? puzzle.position : puzzle.position.emptied());
    for (const Move move : puzzle.moves) {
        game.play(move);
    }
    return game;
}

std::string task_of(const Puzzle& puzzle) {
    const std::string side = manner_of(puzzle.position).has_colours
                                 ? side_name(record_of(puzzle), puzzle.position.to_move())
                                 : "You are";
    if (puzzle.goal == ai::coach::Goal::Win) {
        return side + " to play and win.";
    }
    return fmt::format("{} to play. Find {} defence.", side,
                       puzzle.answers.size() == 1 ? "the only" : "a");
}

std::string standard_of(const Puzzle& puzzle) {
    return puzzle.lesson.empty() ? sentence(fmt::format("{} (difficulty {})", name_of(puzzle.grade),
                                                        puzzle.difficulty))
                                 : "A lesson.";
}

std::string day_text(storage::Day day) {
    constexpr std::array<std::string_view, 12> months{
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December"};
    const std::chrono::year_month_day date(day);
    return fmt::format("{} {}", static_cast<unsigned>(date.day()),
                       months.at(static_cast<unsigned>(date.month()) - 1));
}

render::MiniatureView miniature_of(const Puzzle& puzzle) {
    return puzzle.position.visit(
        [&](const rules::StonesPosition& board) {
            return render::MiniatureView{render::StonesBoardView{
                .size = board.rules().size, .stones = stones_of(record_of(puzzle))}};
        },
        [](const rules::DotsPosition& board) {
            return render::MiniatureView{bare_dots_view(board)};
        });
}

void add_task(Column& column, const Puzzle& puzzle) {
    Rect words = column.rest();
    if (manner_of(puzzle.position).has_colours) {
        constexpr int room_for_stone = render::small_stone_side + 6;
        column.form().show({{words.x, words.y, room_for_stone - 2, metrics::line_height},
                            record_of(puzzle).colour_of(puzzle.position.to_move())});
        words.x += room_for_stone;
        words.width -= room_for_stone;
    }
    Column beside(column.form(), words);
    beside.text(task_of(puzzle), TextStyle::Label);
    column.take(beside.rest().y - words.y);
}

void add_leading_button(Column& column, const Command& command, bool takes_enter) {
    const Rect rect = column.take_from_bottom(metrics::button_height);
    column.take_from_bottom(4);
    render::ControlState state =
        column.form().add({.rect = rect, .activate = command.action, .enabled = command.enabled});
    state.focused = takes_enter;
    column.form().show({rect, look::Button{command.label}, state});
}

bool is_fresh_enter(const Input& input) {
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr && press->is(Key::Enter) && !press->repeated;
}

}  // namespace teahouse::app
