#include "ai/openings.h"

#include <cmath>
#include <set>
#include <stop_token>
#include <vector>

#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai {
namespace {

using rules::Action;
using rules::Opening;
using rules::Referee;

Referee opened(std::string_view variant, Opening opening, std::string_view actions = "") {
    Referee referee(testing::variant(variant), opening);
    for (const std::string_view action : rules::split(actions)) {
        referee.act(parse_action(referee.position(), action));
    }
    return referee;
}

std::string answer_to(const Referee& referee) {
    Engine engine;
    return format_action(referee.position(), choose_action(engine, referee, {}, {.nodes = 30'000}));
}

}  // namespace

TEST_CASE("The computer plays both roles of every opening, within its nodes and even if hurried",
          "[long]") {
    const Opening opening = GENERATE(Opening::Swap2, Opening::Soosyrv8, Opening::Taraguchi10);
    const Strength strength = GENERATE(Strength{}, Strength{Level::Earth});
    std::stop_source hurry;
    if (GENERATE(false, true)) {
        hurry.request_stop();
    }
    Engine engine;
    std::set<std::vector<rules::Move>> laid;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Referee referee = opened("renju", opening);
        while (referee.is_in_opening()) {
            const Decision decision =
                decide(engine, referee, strength,
                       {.nodes = 1000, .seed = seed, .stop = hurry.get_token()});
            CHECK(decision.report.nodes <= (hurry.stop_requested() ? 100 : 1100));
            REQUIRE(referee.refusal(decision.action) == std::nullopt);
            referee.act(decision.action);
        }
        laid.emplace(referee.game().moves().begin(), referee.game().moves().end());
    }
    CHECK(laid.size() >= 3);
}

TEST_CASE("The three stones that the computer lays are even by a longer search", "[long]") {
    Engine engine;
    double imbalance = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Referee referee = opened("standard", Opening::Swap2);
        while (referee.turn().ask == rules::Ask::Move) {
            referee.act(choose_action(engine, referee, {}, {.nodes = 20'000, .seed = seed}));
        }
        imbalance += std::abs(Engine().best(referee.position(), {}, {.nodes = 30'000}).opinion);
    }
    CHECK(imbalance / 4 < 0.25);
}

TEST_CASE("The computer takes the colour that stands better") {
    CHECK(answer_to(opened("standard", Opening::Swap2, "h8 a1 i8")) == "swap");
    CHECK(answer_to(opened("standard", Opening::Swap2, "a1 h8 o15")) == "keep");
    CHECK(answer_to(opened("standard", Opening::Swap2, "a1 h8 o15 defer i8 a15")) == "swap");
    CHECK(answer_to(opened("renju", Opening::Soosyrv8, "h8 h9 i9 keep a1 announce:2")) == "keep");
}

TEST_CASE("A poor fourth move is met by many fifth moves, of which White keeps the worst") {
    const std::string poor = "h8 h9 i9 keep a1";
    CHECK(answer_to(opened("renju", Opening::Soosyrv8, poor)) == "announce:8");
    CHECK(answer_to(opened("renju", Opening::Soosyrv8,
                           poor + " announce:3 keep offer:i8 offer:o15 offer:i7")) == "o15");
    CHECK(answer_to(opened("renju", Opening::Taraguchi10, "h8 keep h9 keep i9 keep e5")) ==
          "defer");
}

}  // namespace teahouse::ai
