#include <array>
#include <cmath>
#include <string>

#include "src/arena/match.h"
#include "src/arena/openings.h"
#include "src/arena/players.h"
#include "src/arena/programs.h"
#include "src/arena/sprt.h"
#include "src/seats/engine_seat.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"
#include "tests/support/mock_engine.h"

namespace teahouse::arena {
using namespace testing;
using namespace std::chrono_literals;
namespace {

std::array<Entrant, 2> entrants_for(const rules::Position& start, const std::string& first,
                                    const std::string& second) {
    return {Entrant{first, make_player(first, start, {.nodes = 200})},
            Entrant{second, make_player(second, start, {.nodes = 200})}};
}

MatchPlan plan_from(const rules::Position& start, int games) {
    return {.games = games, .opening = [start](int) { return rules::Game(start); }};
}

TEST_CASE("Our engine's seat tells its progress, can be hurried, and fails as an answer",
          "[worker]") {
    ai::Worker worker;
    const auto seat = seats::make_engine_seat(worker, ai::FullStrength{}, {.time = 24h});
    const rules::Referee referee(played(gomoku(), "h8 i9"));
    seat->ask(referee);
    seats::Thought thought = seat->ask(referee);
    REQUIRE(comes_true([&] { return thought.progress().has_value(); }));
    CHECK(referee.position().is_legal(thought.progress()->line.at(0)));
    CHECK_FALSE(thought.poll());
    thought.hurry();
    CHECK(thought.wait().action == rules::Action::play(thought.wait().report.move));
    CHECK(thought.poll());
    const rules::Referee over(played(gomoku(3, 3), "a1 b1 a2 b2 a3"));
    CHECK_THAT(seat->ask(over).wait().failure, mentions("the game is over"));
}

TEST_CASE("Records keep an opening's swaps, and names and points go with the seats") {
    MatchPlan plan = plan_from(variant("renju"), 6);
    plan.opening_rule =
        GENERATE(rules::Opening::Swap2, rules::Opening::Soosyrv8, rules::Opening::Taraguchi10);
    std::array entrants = entrants_for(variant("renju"), "full", "random");
    int games_swapped = 0;
    const Standings standings = play_match(
        entrants, plan, [&](const rules::Record& record, rules::Player side, const Standings& now) {
            const rules::Referee referee = referee_of(record);
            CHECK(referee.opening() == plan.opening_rule);
            CHECK(referee.seat_of(side) == rules::both_seats[(now.games() - 1) % 2]);
            CHECK((record.names[side] == "full" && record.names[opponent(side)] == "random"));
            CHECK(record.game.position().winner() == side);
            games_swapped += referee.seat_of(rules::Player::One) == rules::SeatId::Second ? 1 : 0;
        });
    CHECK(standings.wins == 6);
    CHECK(games_swapped > 0);
}

TEST_CASE("Under a clock an engine that hangs loses on time, and the match goes on") {
    const MockEngine engine;
    std::array entrants =
        entrants_for(gomoku(9), "gomocup:" + engine.command("move=hang"), "random");
    MatchPlan plan = plan_from(gomoku(9), 2);
    plan.side = rules::Player::One;
    plan.time_control = {50ms};
    const Standings standings = play_match(
        entrants, plan, [](const rules::Record& record, rules::Player, const Standings&) {
            CHECK(ending_of(record) == rules::Ending{rules::Result::TwoWins, rules::Cause::Time});
        });
    CHECK((standings.losses == 2 && entrants[0].time_losses == 2 && entrants[1].time_losses == 0));
    CHECK(engine.goes());
}

TEST_CASE("The increment comes when the turn passes, and not for a box") {
    std::array entrants = entrants_for(dots_board(3, 3), "naive", "mirror");
    MatchPlan plan = plan_from(dots_board(3, 3), 1);
    plan.time_control = {1h, 1h};
    play_match(entrants, plan, [](const rules::Record& record, rules::Player, const Standings&) {
        rules::PerPlayer<rules::Milliseconds> left{{1h, 1h}};
        int ply = 0;
        for (const rules::NodeId node : record.tree.main_line()) {
            const rules::Player mover = record.game.position_at(ply).to_move();
            const bool passes = record.game.position_at(++ply).to_move() != mover;
            left[mover] += (passes ? 1h : 0h) - record.tree.annotation(node).spent.value();
            CHECK(record.tree.annotation(node).left == left[mover]);
        }
        CHECK(ply == 24);
    });
}

TEST_CASE("Contestants still play each other, and a failure names its contestant") {
    const MockEngine engine;
    const auto match_against = [&](std::string_view quirks) {
        std::array seats{
            Seat{"ours", make_contestant("fire", gomoku(9), {.nodes = 200})},
            Seat{"mock", make_gomocup_program(engine.command(quirks), gomoku(9), 5ms)}};
        int plies = 0;
        const Standings standings = play_match(
            seats, plan_from(gomoku(9), 2),
            [&](const rules::Game& game, rules::Player, const Standings&) { plies += game.ply(); });
        CHECK((standings.wins == 2 && seats[0].moves + seats[1].moves == plies));
    };
    match_against("");
    CHECK(engine.times_heard("END") == 1);
    CHECK(error_of([&] { match_against("move=die"); }) == "mock: it has exited with code 3");
}

TEST_CASE("A book gives back each opening, and refuses a game that is over") {
    const OpeningBook book(gomoku(9), "size\tmoves\n9\te5 e6\n\n20\tt1\na1\n");
    REQUIRE(book.size() == 2);
    CHECK((book.at(0) == played(gomoku(9), "e5 e6") && book.at(1) == played(gomoku(9), "a1")));
    CHECK(error_of<base::InputError>([] { read_openings(gomoku(3, 3), "b2\n\na1 b1 a2 b2 a3"); }) ==
          "opening on line 3: the game is already over");
}

TEST_CASE("A comment or a label in a book is not taken for the empty board") {
    const OpeningBook book(gomoku(9), "# my openings\nBalanced:\ne5 e6 # the usual\n");
    REQUIRE(book.size() == 1);
    CHECK(book.at(0) == played(gomoku(9), "e5 e6"));
}

TEST_CASE("A player's foresight is the least that its level, its options and the match allow") {
    const auto foresight = [](std::string_view name, const ai::Limits& limits = {}) {
        return arena::foresight_of(name, testing::quintette(), limits);
    };
    const ai::Limits quick{.time = ai::Milliseconds(10)};
    CHECK(foresight("rows") == 0);
    CHECK(foresight("intermediate3") == 4000);
    CHECK(foresight("rung8,nodes=300") == 300);
    CHECK(foresight("rung8") < foresight("rung9"));
    CHECK(foresight("rung9") < foresight("rung10"));
    CHECK(foresight("full", quick) < foresight("full"));
    CHECK(foresight("lines:a,b", quick) == foresight("full", quick));
}

TEST_CASE("A sequential test takes the wrong Elo about 1 time in 20") {
    const double elo = GENERATE(0, 40);
    const double chance = 1 / (1 + std::pow(10, -elo / 400));
    base::Random random(1);
    int wrong = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Sprt test(0, 40);
        while (test.verdict() == Sprt::Verdict::Undecided) {
            test.add((random.fraction() < chance ? 0.5 : 0) +
                     (random.fraction() < chance ? 0.5 : 0));
        }
        wrong += (test.verdict() == Sprt::Verdict::Elo1) == (elo == 0) ? 1 : 0;
    }
    CHECK((wrong >= 12 && wrong <= 42));
}

}  // namespace
}  // namespace teahouse::arena
