#include "src/app/coach/puzzle_screen.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

bool has_mark(Rig& rig, render::MarkKind kind) {
    const std::vector<render::Mark> marks = rig.stones().marks;
    return std::ranges::count(marks, kind, &render::Mark::kind) > 0;
}

const Game& puzzle_game(Rig& rig) {
    return dynamic_cast<const PuzzleScreen&>(rig.app().screen()).game();
}

}  // namespace

TEST_CASE("The review opens on the losing move, plays out its proof, and lets one try again") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("h1 h9 i1 i10 j1 a1 k1 l1 g1");
    rig.tick(100);
    CHECK_FALSE(rig.find("Not Now"));
    rig.click("Review");
    CHECK(rig.find("Cancel"));
    rig.tick();
    CHECK_THAT(rig.text(), mentions("Move 6: a1"));
    CHECK((has_mark(rig, render::MarkKind::Mistake) && has_mark(rig, render::MarkKind::Better)));

    rig.click("Why");
    rig.tick(200);
    CHECK(rig.find("Black wins"));
    rig.keys("Escape Left");
    CHECK_THAT(rig.text(), mentions("Move 5: j1"));
    CHECK_THAT(rig.text(), mentions("opinion"));
    rig.keys("Down");
    rig.choose("Retry from Here");
    CHECK(rig.ply() == 5);
    CHECK(rig.match().lone_human() == Player::Two);
}

TEST_CASE("A review can be cancelled, and the game is as it was") {
    Rig rig({}, two_humans);
    rig.node_limit = UINT32_MAX;
    rig.restart({.game = GameKind::Quintette});
    rig.play("0 U1 R3");
    rig.keys("r");
    rig.tick(3, false);
    rig.click("Cancel");
    rig.tick();
    CHECK(rig.moves() == "0 U1 R3");
}

TEST_CASE("Once asked for, a review is offered when a game ends and when one is opened") {
    Rig rig(GameKind::Dots, two_humans + "width = 1\nheight = 1\n");
    rig.choose("Coach/Offer a Review");
    rig.play("a1-b1 a1-a2 a2-b2 b1-b2");
    rig.tick(60);
    rig.click("Not Now");
    rig.drop(rig.home.write("list.txt", "h8 i9"));
    CHECK(rig.find("Not Now"));
}

TEST_CASE("Threats and numbers show only when they are switched on") {
    Rig rig(GameKind::Quintette, two_humans);
    rig.play("0 U5 R1 D5 R2");
    CHECK(rig.stones().marks.empty());
    rig.choose("Features/Coach/Show Threats");
    CHECK(has_mark(rig, render::MarkKind::Three));
    CHECK_THAT(rig.text(), mentions("trio"));
    rig.choose("Features/Coach/Number the Stones");
    CHECK(has_mark(rig, render::MarkKind::Label));

    rig.keys("t 3");
    rig.play("a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2");
    CHECK(rig.view<render::DotsView>().board.chains.front().boxes.size() == 3);
    CHECK_THAT(rig.text(), mentions("Safe edges"));
}

TEST_CASE("A puzzle is solved by its hints against the defence, and stays solved") {
    const GameKind game = GENERATE(GameKind::Quintette, GameKind::Gomoku, GameKind::Dots);
    Rig rig(game);
    rig.keys("z Return");
    for (int turn = 0; turn < 20 && !puzzle_game(rig).position().is_over(); ++turn) {
        const Position position = puzzle_game(rig).position();
        rig.play(format_move(position, ai::Engine().solve(position, {.nodes = 50'000}).move));
        rig.tick(120);
    }
    CHECK_THAT(rig.text(), mentions("Solved!"));
    rig.restart({.game = game});
    CHECK(rig.ply() == 0);
    rig.keys("z");
    CHECK_THAT(rig.text(), mentions("You have solved 1 of"));
    rig.keys("Return");
    CHECK_THAT(rig.text(), mentions("Puzzle 2 of"));
}

TEST_CASE("A wrong move in a puzzle is refuted on the board, and can be taken back") {
    Rig rig(GameKind::Gomoku);
    rig.keys("z Return");
    rig.play("a1");
    rig.tick(400);
    CHECK(puzzle_game(rig).position().winner() == Player::Two);
    CHECK(rig.file("puzzles.txt").empty());
    rig.click("Back");
    CHECK(puzzle_game(rig).ply() == 0);
    rig.click("Hint");
    rig.tick();
    CHECK(rig.stones().hint);
}

}  // namespace teahouse::app
