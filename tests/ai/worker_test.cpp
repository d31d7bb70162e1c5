#include "ai/worker.h"

#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::testing {
namespace {

/// A search that would take a day.
ai::Task<ai::Report> endless_search(ai::Worker& worker, const rules::Position& position,
                                    int threads = 1) {
    return worker.run({.time = std::chrono::hours(24), .threads = threads},
                      [position](ai::Engine& engine, const ai::Limits& limits) {
                          return engine.best(position, ai::FullStrength{}, limits);
                      });
}

std::vector<rules::Position> open_positions() {
    return {played(quintette(), "0 U1 R3").position(), played(gomoku(), "h8 i9").position(),
            dots_board(9, 9)};
}

TEST_CASE("A hurried search gives a legal move", "[worker]") {
    ai::Worker worker;
    for (const rules::Position& position : open_positions()) {
        for (const int threads : {1, 2}) {
            ai::Task<ai::Report> task = endless_search(worker, position, threads);
            std::this_thread::sleep_for(ai::Milliseconds(20));
            task.hurry();
            REQUIRE(position.is_legal(task.take().move));
        }
    }
}

TEST_CASE("Dropping a task frees the worker for the next", "[worker]") {
    ai::Worker worker;
    for (const rules::Position& position : open_positions()) {
        endless_search(worker, position);
    }
    auto next =
        worker.run({.seed = 7}, [](ai::Engine&, const auto& limits) { return limits.seed; });
    worker.wait_until_idle();
    REQUIRE(next.ready());
    REQUIRE(next.take() == 7);
}

TEST_CASE("What a job throws comes out of its task", "[worker]") {
    ai::Worker worker;
    auto task = endless_search(worker, played(gomoku(3, 3), "a1 b1 a2 b2 a3").position());
    REQUIRE_THAT(error_of([&] { task.take(); }), mentions("the game is over"));
}

}  // namespace
}  // namespace teahouse::testing
