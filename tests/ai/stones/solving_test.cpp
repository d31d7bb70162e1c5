#include "ai/engine.h"
#include "ai/stones/stones_engine.h"
#include "ai/stones/style.h"
#include "tests/ai/brute_force.h"

namespace teahouse::ai {
using namespace testing;
namespace {

/// A full board with no row, less a few stones, on which neither side can win at once.
rules::Position quiet_ending(const rules::StonesRules& rules, rules::Random& random) {
    while (true) {
        rules::StonesLayout layout{.to_move = random.pick(rules::both_players)};
        for (int index = 0; index < rules.point_count(); ++index) {
            layout.stones[index] = random.below(5) < 2 ? rules::Player::Two : rules::Player::One;
        }
        const rules::Point corner{random.below(rules.size - 4), random.below(rules.size - 4)};
        for (int gap = 0; gap < 7; ++gap) {
            const rules::Point point = corner + rules::Point{random.below(5), random.below(5)};
            layout.stones[rules.move_at(point).index].reset();
        }
        rules::Position position = rules::StonesPosition(rules, layout);
        const auto wins = [&](rules::Move move) {
            return position.after(move).winner() == position.to_move();
        };
        if (!position.is_over() && std::ranges::none_of(position.legal_moves(), wins)) {
            return position;
        }
    }
}

}  // namespace

TEST_CASE("The small boards get their known values") {
    const auto outcome = [](const rules::Position& position) {
        return Engine().solve(position, {.nodes = 3'000'000}).outcome;
    };
    CHECK(outcome(gomoku(3, 3)) == Outcome::Draw);
    CHECK(outcome(gomoku(4, 3)) == Outcome::Win);
    CHECK(outcome(gomoku(4, 4)) == Outcome::Draw);
    CHECK(outcome(gomoku(4, 3, true)) == Outcome::Loss);
    CHECK(outcome(gomoku(3, 3, true)) == Outcome::Draw);
    CHECK(outcome(played(gomoku(3, 3, true), "b2").position()) == Outcome::Draw);
    CHECK(outcome(played(gomoku(3, 3, true), "a1").position()) == Outcome::Win);
    CHECK(outcome(played(gomoku(3, 3, true), "b1").position()) == Outcome::Win);
}

TEST_CASE("Endings of small boards are solved as brute force solves them", "[long]") {
    rules::Random random(11);
    for (const rules::Position& start :
         {gomoku(4, 3), gomoku(4, 4), gomoku(4, 3, true), gomoku(5, 4), gomoku(5, 4, true)}) {
        BruteForce oracle;
        Engine engine;
        for (int round = 0; round < 25; ++round) {
            const rules::Position position =
                random_game(start, random, start.stones().move_count() - random.between(6, 9))
                    .position();
            if (!position.is_over()) {
                const Report report = engine.solve(position, {.nodes = 1'000'000});
                CHECK(report.outcome == oracle.outcome_for(position.to_move(), position));
                CHECK(report.outcome ==
                      oracle.outcome_for(position.to_move(), position.after(report.move)));
            }
        }
    }
}

TEST_CASE("Endings under Renju and Caro are solved as brute force solves them, passes and all",
          "[long]") {
    const rules::StonesRules rules =
        GENERATE(rules::StonesRules{.size = 6, .fouls = true},
                 rules::StonesRules{.size = 6, .exact_row = true, .needs_open_end = true});
    rules::Random random(12);
    stones::StonesEngine engine;
    stones::StonesEngine selective;
    std::map<Outcome, int> outcomes;
    for (int round = 0; round < 32; ++round) {
        rules::Position position = quiet_ending(rules, random);
        if (rules.fouls && round % 4 == 0) {
            position.play(rules::pass_move);
        }
        BruteForce oracle;
        const Outcome truth = oracle.outcome_for(position.to_move(), position);
        ++outcomes[truth];
        const Report report = engine.solve(position.stones(), {.nodes = 1'000'000});
        CHECK(report.outcome == truth);
        CHECK(oracle.outcome_for(position.to_move(), position.after(report.move)) == truth);
        const Outcome claimed =
            selective.best_in_style(position.stones(), {.solves_endings = false}, {.nodes = 2000})
                .outcome;
        CHECK((claimed == truth || claimed == Outcome::Unknown));
    }
    CHECK(outcomes.size() == 3);
}

TEST_CASE("Fire never loses tic-tac-toe, from either side") {
    Engine engine;
    int games = 0;
    const std::function<void(const rules::Position&, rules::Player)> try_all =
        [&](const rules::Position& position, rules::Player fire) {
            if (position.is_over()) {
                ++games;
                CHECK(position.winner() != opponent(fire));
            } else if (position.to_move() == fire) {
                try_all(position.after(
                            engine
                                .best(position, Level::Fire,
                                      {.nodes = 100'000, .seed = static_cast<std::uint64_t>(games)})
                                .move),
                        fire);
            } else {
                for (const rules::Move move : position.legal_moves()) {
                    try_all(position.after(move), fire);
                }
            }
        };
    try_all(gomoku(3, 3), GENERATE(rules::Player::One, rules::Player::Two));
    CHECK(games > 50);
}

TEST_CASE("A long win is proven, and its line ends the game") {
    rules::Position position =
        played(gomoku(15), "f9 g10 h9 e7 g8 h7 f7 i10 f6 f10 h10 g6").position();
    const Report report = Engine().solve(position, {.nodes = 1'000'000});
    CHECK(report.outcome == Outcome::Win);
    for (const rules::Move move : report.line) {
        position.play(move);
    }
    CHECK(position.winner() == rules::Player::One);
}

TEST_CASE("Under exactly five, a sixth stone is no win") {
    rules::StonesRules exact = rules::gomoku_rules(15);
    exact.exact_row = true;
    const std::string_view moves = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1";
    CHECK(Engine().solve(played(gomoku(15), moves).position(), {.nodes = 2000}).line.size() == 1);
    CHECK(Engine()
              .solve(played(rules::StonesPosition(exact), moves).position(), {.nodes = 2000})
              .outcome != Outcome::Win);
}

}  // namespace teahouse::ai
