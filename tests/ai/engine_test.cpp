#include "ai/engine.h"

#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai {
using namespace testing;

TEST_CASE("every level is found by its name and answers with a legal move") {
    Engine engine;
    for (const rules::GameKind game : rules::all_games) {
        const rules::Position start = rules::standard_position(game);
        for (const LevelInfo& info : levels_of(game)) {
            CHECK(level_named(info.name) == info.level);
            CHECK(usual_budget(info.level) < info.longest);
            CHECK(start.is_legal(engine.best(start, info.level, {.nodes = 500}).move));
        }
    }
    CHECK(level_named("GoZilla") == Level::Kaiju);
    CHECK_FALSE(level_named("water"));
}

TEST_CASE("the engine refuses a finished game and another game's level") {
    Engine engine;
    const rules::Position won = played(gomoku(3, 3), "a1 a2 b1 b2 c1").position();
    CHECK_THAT(error_of([&] { engine.solve(won, {}); }), mentions("the game is over"));
    CHECK_THAT(error_of([&] { engine.best(dots_board(2, 2), Level::Fire, {}); }), mentions("fire"));
}

}  // namespace teahouse::ai
