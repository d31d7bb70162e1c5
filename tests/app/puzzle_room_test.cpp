#include "src/app/coach/puzzle_room.h"

#include <string>

#include <fmt/format.h>

#include "ai/coach/puzzle_draws.h"
#include "rules/notation.h"
#include "src/app/coach/lost_games.h"
#include "src/app/coach/puzzle_rush.h"
#include "src/app/coach/puzzle_screen.h"
#include "tests/app/ladder_rig.h"
#include "tests/app/pad.h"

namespace teahouse::app {
namespace {

class RoomRig : public Rig {
public:
    RoomRig() {
        node_limit = 20'000;
        enter();
    }

    void enter() {
        restart({});
        app().go_to_hall();
        choose("Puzzles");
    }

    template <typename Kind>
    const Kind& shown() {
        return dynamic_cast<const Kind&>(app().screen());
    }
    storage::PuzzleDiary diary() { return storage::read_puzzle_diary(file("puzzle-diary.txt")); }

    void click_move(const Position& position, Move move) { play(format_move(position, move)); }

    /// Plays the solver's moves until the puzzle on the board is solved.
    void solve(const Puzzle& puzzle) {
        click_move(puzzle.position, puzzle.answers.front());
        ai::Engine engine;
        for (int turn = 0; turn < 60 && !find("Solved!"); ++turn) {
            const Position position = shown<PuzzleScreen>().game().position();
            if (!position.is_over() && position.to_move() == puzzle.position.to_move()) {
                click_move(position, engine.solve(position, {.nodes = 100'000}).move);
            }
            tick(50);
        }
    }

    /// Walks the board cursor there, and presses A.
    void steer_to(Pad& pad, const Position& position, Move move) {
        const Point wanted = position.stones().rules().point_of(move);
        for (int step = 0; step < 40 && stones().cursor != wanted; ++step) {
            const Point at = stones().cursor.value();
            pad.press(at.x != wanted.x ? (at.x < wanted.x ? "dpright" : "dpleft")
                                       : (at.y < wanted.y ? "dpdown" : "dpup"));
        }
        pad.press("a");
    }
};

Puzzle first_on(PuzzleShelf shelf, Table table) {
    return shelves_of(table, {})[shelf].at(0);
}

}  // namespace

TEST_CASE("A controller alone finds a defence in the puzzle room, after a wrong try") {
    RoomRig rig;
    Pad pad(rig);
    pad.press("dpup dpright dpdown dpleft dpdown dpdown dpdown dpdown a a");
    const Puzzle puzzle = first_on(PuzzleShelf::Defences, Table::Gomoku);
    REQUIRE(rig.shown<PuzzleScreen>().game().start() == puzzle.position);
    CHECK_THAT(rig.text(), mentions("Defences: 1 of"));

    rig.steer_to(pad, puzzle.position, puzzle.position.legal_moves().front());
    rig.tick(100);
    CHECK(rig.find("Try Again"));
    CHECK(rig.file("puzzles.txt").empty());
    pad.press("a");
    rig.steer_to(pad, puzzle.position, puzzle.answers.front());
    rig.tick();
    CHECK(rig.find("Solved!"));
    CHECK_THAT(rig.file("puzzles.txt"), mentions(puzzle.id));

    pad.press("a");
    CHECK_THAT(rig.text(), mentions("Defences: 2 of"));
    pad.press("b");
    CHECK_THAT(rig.text(), mentions("1 of 24"));
    pad.press("b");
    CHECK(std::holds_alternative<render::HallView>(rig.app().picture().scene));
}

TEST_CASE("A puzzle's idea is told only once it is solved") {
    const Table table = GENERATE(Table::Quintette, Table::Gomoku, Table::Dots);
    RoomRig rig;
    rig.click(short_title_of(table));
    rig.click("Easy");
    const Puzzle puzzle = first_on(PuzzleShelf::Easy, table);
    rig.click(Pixel{164, 74});
    CHECK_THAT(rig.text(), mentions(puzzle.title) && !mentions(puzzle.theme));
    rig.solve(puzzle);
    CHECK_THAT(rig.text(), mentions(puzzle.theme));
}

TEST_CASE("The day's puzzle adds to a streak, once") {
    RoomRig rig;
    const storage::Day today = storage::today();
    rig.home.write("puzzle-diary.txt",
                   fmt::format("teahouse-puzzle-diary 1\ndaily {}\n",
                               storage::format_day(today - std::chrono::days(1))));
    const std::vector<Puzzle> book =
        ai::coach::load_puzzle_book(rules::usual_variant(ai::coach::daily_game(today)));
    rig.node_limit = 500'000;
    rig.enter();
    CHECK_THAT(rig.text(), mentions("Streak: 1 day."));
    for (const std::string_view button : {"Solve It", "Look Again"}) {
        rig.click(button);
        rig.solve(ai::coach::daily_puzzle(book, today));
        rig.click("Finish");
        CHECK_THAT(rig.text(), mentions("Streak: 2 days."));
    }
    CHECK(rig.diary().streak(today) == 2);
}

TEST_CASE("A rush lasts three minutes less its misses, and a controller signs its score") {
    RoomRig rig;
    Pad pad(rig);
    pad.press("dpdown dpright a");
    rig.tick(300);
    CHECK(rig.find("3:00"));
    pad.press("a");
    for (int count = 0; count < 2; ++count) {
        const Puzzle puzzle = rig.shown<RushScreen>().puzzle();
        rig.steer_to(pad, puzzle.position, puzzle.answers.front());
        rig.tick(30);
    }
    CHECK(rig.find("2 solved"));
    pad.press("y");
    CHECK(rig.find("2:49"));
    rig.tick(169 * ticks_per_second - 5, false);
    CHECK(rig.find("0:01"));
    rig.tick(90);
    pad.press("dpup a a a a");
    rig.tick();
    CHECK(rig.find("Best Rushes: Quintette"));
    const storage::PuzzleDiary diary = rig.diary();
    REQUIRE(diary.best_rushes(GameKind::Quintette).size() == 1);
    CHECK(diary.best_rushes(GameKind::Quintette)[0].solved == 2);
    CHECK(diary.best_rushes(GameKind::Quintette)[0].initials.ends_with("AA"));
    pad.press("a b");
    CHECK_THAT(rig.text(), mentions("Quintette: best 2, by "));
}

TEST_CASE("A loss to the computer becomes a puzzle, and a game between people does not") {
    RoomRig rig;
    Record record{testing::played(testing::gomoku(15), "h8 h9 i8 i9 j8 a1 k8 l8 g8")};
    remember_loss(rig.app().context(), record);
    record.controllers[Player::Two] = Controller::Computer;
    remember_loss(rig.app().context(), record);
    rig.tick();
    CHECK(rig.diary().lost_games.empty());

    record.controllers = {{Controller::Computer, Controller::Human}};
    record.level = "wind";
    remember_loss(rig.app().context(), record);
    rig.enter();
    rig.click("GoMoku");
    CHECK(rig.find("1 new"));
    rig.click("My Games");
    rig.tick(3);
    CHECK(rig.find("Against Wind"));
    const Puzzle own = rig.diary().own_puzzles.at(0).puzzle;
    CHECK(own.position == record.game.position_at(5));
    rig.keys("Right Return");
    rig.solve(own);
    CHECK_THAT(rig.file("puzzles.txt"), mentions(own.id));
}

TEST_CASE("A loss on the ladder is kept for the puzzle room") {
    LadderRig rig("Ada");
    rig.sit_down("2");
    rig.take_turns("h8");
    rig.click("Resign...");
    rig.click("Resign");
    rig.tick();
    CHECK(storage::read_puzzle_diary(rig.file("puzzle-diary.txt")).lost_games.at(0).winner ==
          "Suzume");
}

TEST_CASE("A loss at an original's table is kept for the puzzle room") {
    Rig rig(GameKind::Dots, "[dots]\nwidth = 1\nheight = 1\n");
    for (int turn = 0; turn < 2; ++turn) {
        rig.play(format_move(rig.position(), rig.position().legal_moves().front()));
        rig.await_computer();
    }
    rig.tick(120);
    const storage::PuzzleDiary diary = storage::read_puzzle_diary(rig.file("puzzle-diary.txt"));
    CHECK(diary.lost_games.at(0).moves.size() == 4);
}

TEST_CASE("The puzzle room stands still while nobody does anything") {
    RoomRig rig;
    const render::Picture before = rig.app().picture();
    rig.tick(700, false);
    CHECK(rig.app().picture() == before);
}

TEST_CASE("A offers another rush, as it does another game on the ladder") {
    RoomRig rig;
    rig.keys("r Return Escape Escape");
    REQUIRE(rig.find("Again"));
    rig.keys("a");
    CHECK(rig.find("Start"));
}

}  // namespace teahouse::app
