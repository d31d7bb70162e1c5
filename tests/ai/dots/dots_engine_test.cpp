#include "ai/dots/baselines.h"
#include "ai/dots/mirroring.h"
#include "ai/engine.h"
#include "tests/ai/dots/plain_margins.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai {
using namespace testing;
namespace {

rules::Position play_to_end(rules::Position position, rules::Player side, Level level,
                            std::uint64_t nodes, rules::Random& random) {
    Engine engine;
    while (!position.is_over()) {
        position.play(
            position.to_move() == side
                ? engine.best(position, level, {.nodes = nodes, .seed = random.next()}).move
                : dots::naive_move(position.dots(), random));
    }
    return position;
}

}  // namespace

TEST_CASE("Margins and best edges are those of brute force") {
    const auto [width, height] = GENERATE(std::pair(2, 2), std::pair(5, 1), std::pair(3, 3),
                                          std::pair(4, 3), std::pair(4, 4));
    rules::Random random(width * 7 + height);
    Engine engine;
    for (int round = 0; round < 30; ++round) {
        rules::Position position = dots_board(width, height);
        // Careful play leaves chains and loops; careless play leaves boxes on offer everywhere.
        for (const int left = random.between(6, 12); std::ssize(position.legal_moves()) > left;) {
            position.play(random.below(6) < round % 7 ? dots::naive_move(position.dots(), random)
                                                      : random.pick(position.legal_moves()));
        }
        PlainMargins plain(position.dots().grid());
        const std::uint64_t free = PlainMargins::free_edges(position);
        const Report hurried =
            Engine().solve(position, {.nodes = random.between(1, 60), .hash_bytes = 1 << 16});
        CHECK(hurried.margin.value_or(plain.of(free)) == plain.of(free));
        const Report report = engine.solve(position, {.nodes = 1'000'000});
        CHECK(report.margin == plain.of(free));
        CHECK(plain.after(free, report.move.index) == plain.of(free));
    }
}

TEST_CASE("The empty boards get their known margins") {
    for (const auto& [width, height, margin] :
         {std::tuple(1, 1, -1), {2, 2, 2}, {2, 3, -2}, {2, 4, 2}, {3, 3, -3}}) {
        CHECK(Engine().solve(dots_board(width, height), {.nodes = 10'000'000}).margin == margin);
    }
}

TEST_CASE("A margin is always one that the open boxes can give") {
    // Bounds of the wrong parity would leave the search asking one question for ever.
    const rules::Position position =
        played(dots_board(4, 4), "a1-b1 c2-c3 d4-e4 b4-b5 a3-b3 d1-d2").position();
    const Report report = Engine().best(position, FullStrength{}, {.nodes = 400'000});
    CHECK(report.margin.value_or(0) % 2 == 0);
}

TEST_CASE("Medium declines the end of a chain to keep control, and Easy takes it") {
    const rules::Position position = played(dots_board(3, 3),
                                            "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 a1-b1 b1-c1 c1-d1 "
                                            "a2-b2 b2-c2 d1-d2 d2-d3 a3-a4 b3-b4")
                                         .position();
    CHECK(format_move(position, Engine().best(position, Level::Medium, {.nodes = 5000}).move) ==
          "d3-d4");
    CHECK(format_move(position, Engine().best(position, Level::Easy, {.nodes = 5000}).move) ==
          "c3-c4");
}

TEST_CASE("Master beats the naive player from both sides", "[long]") {
    rules::Random random(4);
    for (const rules::Position& start : {dots_board(5, 5), dots_board(7, 6)}) {
        for (const rules::Player side : rules::both_players) {
            CHECK(play_to_end(start, side, Level::Master, 120'000, random).winner() == side);
        }
    }
}

TEST_CASE("The narrowest and the largest boards are played to the end") {
    rules::Random random(6);
    const rules::Position start =
        GENERATE(dots_board(1, 1), dots_board(20, 1), dots_board(1, 15), dots_board(20, 15));
    const rules::Position end = play_to_end(start, rules::Player::One, Level::Hard, 50, random);
    CHECK(end.score()[rules::Player::One] + end.score()[rules::Player::Two] ==
          start.dots().grid().box_count());
}

TEST_CASE("A large board that is still open counts as even") {
    const rules::Position position = played(dots_board(12, 9), "a1-b1 c3-c4").position();
    const Limits limits{.nodes = 5000, .seed = GENERATE(1U, 2U, 3U)};
    CHECK(Engine().best(position, Level::Master, limits).opinion == 0);
    CHECK(Engine().solve(position, limits).opinion == 0);
}

TEST_CASE("A sure capture is played without fresh thinking") {
    const rules::Position position =
        played(dots_board(9, 9), "a1-b1 a1-a2 a2-b2 b1-c1 c1-d1 b2-c2 c2-d2").position();
    const Report report = Engine().best(position, Level::Master, {.nodes = 10'000'000});
    CHECK(format_move(position, report.move) == "b1-b2");
    CHECK(report.nodes < 5000);
}

TEST_CASE("The engine gives up one box to break the mirror") {
    Engine engine;
    rules::Game game(dots_board(7, 8));
    while (const std::optional<rules::Move> copy = dots::mirror_move(game)) {
        game.play(*copy);
        CHECK(dots::is_being_mirrored(game.position().dots()) == (game.ply() >= 6));
        game.play(engine.best(game.position(), Level::Master, {.nodes = 2000}).move);
    }
    CHECK(game.ply() < game.start().dots().move_count() / 3);
    CHECK(engine.best(game.position(), Level::Master, {.nodes = 2000}).line.size() == 2);
}

}  // namespace teahouse::ai
