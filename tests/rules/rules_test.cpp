#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::rules {
using namespace testing;
namespace {

std::optional<Refusal> refusal_of(const Game& game, std::string_view move) {
    return game.position().refusal(parse_move(game.position(), move));
}

}  // namespace

TEST_CASE("Quintette opens on the centre, and the Tournament Rule binds one stone") {
    CHECK(refusal_of(Game(quintette()), "R1") == Refusal::MustOpenOnCentre);
    const Game game = played(quintette(true, true), "0 U1");
    CHECK(refusal_of(game, "R2D2") == Refusal::TournamentRule);
    CHECK_FALSE(refusal_of(game, "R3D3"));
    CHECK_FALSE(refusal_of(game, "L1U3"));
    CHECK_FALSE(refusal_of(played(quintette(true, true), "0 U1 R3 U2"), "R1"));
    CHECK_FALSE(refusal_of(played(quintette(), "0 U1"), "R1"));
}

TEST_CASE("A bracket takes exactly two stones, in each of the eight directions") {
    const StonesRules rules = quintette_rules();
    for (const Point direction : line_directions) {
        for (const Point step : {direction, direction * -1}) {
            for (const int inside : {1, 2, 3}) {
                StonesLayout layout;
                for (int distance = 1; distance <= inside + 1; ++distance) {
                    layout.stones[rules.move_at(rules.centre() + step * distance).index] =
                        distance <= inside ? Player::Two : Player::One;
                }
                const Position after =
                    Position(StonesPosition(rules, layout)).after(rules.move_at(rules.centre()));
                CHECK(after.score()[Player::One] == (inside == 2 ? 1 : 0));
                CHECK(after.is_legal(rules.move_at(rules.centre() + step)) == (inside == 2));
            }
        }
    }
}

TEST_CASE("Moving into a bracket is safe, and Go Moku has no captures") {
    CHECK(played(quintette(), "0 R1 R3 R2").position().stones().stone_count() == 4);
    CHECK(played(quintette(false), "0 R1 U5 R2 R3").position().stones().stone_count() == 5);
}

TEST_CASE("One stone can take two pairs, and the fifth pair wins") {
    StonesLayout layout =
        played(quintette(), "0 R1 R3U3 R2 D5 R3U1 D7 R3U2").position().stones().layout();
    layout.pairs[Player::One] = 4;
    const Position end = played(StonesPosition(quintette_rules(), layout), "R3").position();
    CHECK(end.score()[Player::One] == 6);
    CHECK(end.winner() == Player::One);
}

TEST_CASE("Six in a row made by filling a gap wins, and in a reverse game loses") {
    const std::string_view moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    CHECK(played(gomoku(), moves).position().winner() == Player::One);
    CHECK(played(gomoku(18, 5, true), moves).position().winner() == Player::Two);
}

TEST_CASE("A row does not wrap round the edge, and a full board is a draw") {
    CHECK_FALSE(played(gomoku(), "p9 a1 q9 c1 r9 e1 a8 g1 b8").position().is_over());
    CHECK(played(gomoku(3, 3), "a1 b2 c3 b1 b3 a3 c1 c2 a2").position().result() == Result::Draw);
    CHECK(played(gomoku(3, 3), "a1 b1 c1 a2 b2 c2 b3 a3 c3").position().winner() == Player::One);
}

TEST_CASE("A refused move changes nothing") {
    Game game = played(gomoku(), "i9");
    const Game before = game;
    CHECK_THAT(error_of<InputError>([&] { game.play(*game.last_move()); }), mentions("already"));
    CHECK(game == before);
}

TEST_CASE("A board too small to win on grows, and sizes out of range are refused") {
    CHECK(gomoku_rules(4, 7).size == 7);
    CHECK_THAT(error_of<InputError>([] { gomoku_rules(21); }), mentions("21"));
    CHECK_THAT(error_of<InputError>([] { gomoku_rules(15, 10); }), mentions("10"));
    CHECK_THAT(error_of<InputError>([] { dots_board(20, 16); }), mentions("16"));
}

TEST_CASE("A box earns another move, need not be taken, and boxes can tie") {
    CHECK(played(dots_board(2, 1), "a1-b1 a1-a2 a2-b2 b1-b2").position().to_move() == Player::Two);
    CHECK(played(dots_board(2, 1), "a1-b1 a1-a2 a2-b2 b1-c1").position().to_move() == Player::One);
    CHECK(
        played(dots_board(2, 1), "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2").position().score() ==
        PerPlayer<int>{{0, 2}});
    CHECK(
        played(dots_board(2, 1), "a1-b1 a1-a2 a2-b2 b1-c1 b1-b2 c1-c2 b2-c2").position().score() ==
        PerPlayer<int>{{1, 1}});
}

}  // namespace teahouse::rules
