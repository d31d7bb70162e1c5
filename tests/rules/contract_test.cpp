#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::testing {
namespace {

using namespace rules;

/// One of every kind of rule set.
std::vector<Position> every_start() {
    return {quintette(),      quintette(true, true), quintette(false, true), gomoku(),
            gomoku(3, 3),     gomoku(20, 9),         gomoku(7, 4, true),     dots_board(1, 1),
            dots_board(5, 5), dots_board(7, 2),      dots_board(20, 15)};
}

template <typename Check>
void for_random_games(Check check) {
    Random random(2024);
    for (const Position& start : every_start()) {
        for (int round = 0; round < 3; ++round) {
            check(random_game(start, random));
        }
    }
}

TEST_CASE("A random game ends, and then no move is legal") {
    for_random_games([](const Game& game) {
        REQUIRE(game.position().is_over());
        REQUIRE(game.position().legal_moves().empty());
    });
}

TEST_CASE("Undo restores every earlier position, and redo every later one") {
    for_random_games([](const Game& whole) {
        Game game(whole.start());
        for (const Move move : whole.moves()) {
            const Position before = game.position();
            game.play(move);
            game.undo();
            REQUIRE(game.position() == before);
            game.redo();
            REQUIRE(game.position() == before.after(move));
        }
    });
}

TEST_CASE("Every move reads back from its notation, in either letter case") {
    for_random_games([](const Game& game) {
        for (int ply = 0; ply < game.ply(); ++ply) {
            const Position& before = game.position_at(ply);
            const std::string text = format_move(before, game.moves()[ply]);
            REQUIRE(parse_move(before, text) == game.moves()[ply]);
            REQUIRE(parse_move(before, lower_case(text)) == game.moves()[ply]);
        }
    });
}

}  // namespace
}  // namespace teahouse::testing
