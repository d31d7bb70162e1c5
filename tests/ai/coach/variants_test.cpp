#include <algorithm>
#include <map>
#include <set>

#include "ai/coach/attack.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/fingerprint.h"
#include "ai/coach/puzzle_file.h"
#include "ai/coach/threats.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

using testing::laid_out;
using testing::mentions;
using testing::variant;
using Panel = std::vector<std::string>;

Panel panel_of(const Position& position) {
    return describe_threats(position, player_names);
}

Mistake last_mistake(std::string_view rule, std::string_view moves) {
    Engine engine;
    const Review review =
        review_game(engine, testing::played(variant(rule), moves), {.nodes = 2000}, {});
    REQUIRE_FALSE(review.mistakes.empty());
    return review.mistakes.back();
}

/// A game between weak levels, which is full of mistakes.
Game careless_game(std::string_view rule, std::uint64_t seed) {
    Engine engine;
    Game game(variant(rule));
    while (!game.position().is_over() && game.ply() < 40) {
        game.play(engine.best(game.position(), Level::Earth, {.seed = seed}).move);
    }
    return game;
}

}  // namespace

TEST_CASE("under Renju a foul is no threat, and a false three is no three") {
    CHECK(panel_of(laid_out(variant("standard"), "f8 g8 h9 h10")) ==
          Panel{"Black: a double threat to play"});
    CHECK(panel_of(laid_out(variant("renju"), "f8 g8 h9 h10")) == Panel{"No threats"});
    CHECK(panel_of(laid_out(variant("renju"), "", "f8 g8 h9 h10")) ==
          Panel{"White: a double threat to play"});
    CHECK(panel_of(laid_out(variant("renju"), "f8 g8 h9 h10 m3", "j6 k5 l4")) ==
          Panel{"White: a foul to force"});
    // The gap in the row is also the gap of a closed four.
    const std::string_view three_and_three = "f8 g8 i8 h10 h11 h12";
    const Panel allowed = panel_of(laid_out(variant("standard"), three_and_three, "h13"));
    const Panel forbidden = panel_of(laid_out(variant("renju"), three_and_three, "h13"));
    CHECK(std::ranges::count(allowed, "Black: an open three") == 1);
    CHECK(std::ranges::count(forbidden, "Black: an open three") == 0);
}

TEST_CASE("under Caro a row needs an open end, and an open four needs room") {
    CHECK(panel_of(laid_out(variant("caro"), "e8 f8 g8 h8", "d8 j8")) == Panel{"No threats"});
    CHECK(panel_of(laid_out(variant("caro"), "a8 b8 c8 d8", "f8")) == Panel{"Black: a four"});
    const auto opens_a_four = [](std::string_view rule) {
        const Position position = laid_out(variant(rule), "e8 f8 g8", "c8");
        return blow_of(position.stones(), parse_move(position, "h8")).open_four;
    };
    CHECK(opens_a_four("standard"));
    CHECK_FALSE(opens_a_four("caro"));
}

TEST_CASE("under Keryo a trio can be captured, and stones are counted") {
    const Position position = laid_out(variant("keryo"), "0 U6", "R1 R2 R3 U7 U8");
    CHECK(panel_of(position) == Panel{"Black: a pair to capture", "Black: a trio to capture"});
    rules::StonesLayout layout = position.stones().layout();
    layout.pairs[Player::One] = 12;
    CHECK(winning_points(StonesPosition(position.stones().rules(), layout), Player::One) ==
          std::vector{position.stones().rules().centre() + Point{4, 0}});
}

TEST_CASE("a review names a foul, and a win by a forced one") {
    CHECK(last_mistake("renju", "g8 a1 h9 o1 f8 a15 h10 o15 h8").reason ==
          "is a foul, a double three, and loses");
    CHECK(last_mistake("renju", "g8 j6 h9 k5 f8 l4 m3 k10 h10 i7").reason ==
          "allows a four whose only block is a foul, at i7");
    CHECK_THAT(last_mistake("renju", "h8 g8 i8 a1 j8 o1 k8 pass l8").reason, mentions("unblocked"));
}

TEST_CASE("under every rule a proven mistake is lost on the board, and no foul is advised") {
    const std::string_view rule = GENERATE("standard", "renju", "caro", "keryo");
    Engine engine;
    int losses = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Game game = careless_game(rule, seed);
        for (const Mistake& mistake : review_game(engine, game, {.nodes = 500}, {}).mistakes) {
            INFO(rule << ' ' << seed << ": " << mistake.reason);
            CHECK_FALSE(game.position_at(mistake.ply - 1).after(mistake.better).stones().foul());
            if (mistake.became == Outcome::Loss) {
                ++losses;
                CHECK(after_line(game.position_at(mistake.ply), mistake.proof).winner() ==
                      opponent(mistake.player));
            }
        }
    }
    CHECK(losses > 0);
}

TEST_CASE("Renju has its own lessons and sixty proven puzzles, many of them about fouls") {
    const rules::Variant& renju = *rules::variant_named("renju");
    const std::vector<Puzzle> puzzles = load_puzzles(renju);
    Engine engine;
    std::set<std::string> fingerprints;
    std::map<Grade, int> mined;
    std::map<std::string, int> themes;
    for (const Puzzle& puzzle : puzzles) {
        INFO(puzzle.id);
        CHECK(&variant_of(puzzle.position) == &renju);
        CHECK((puzzle.id.starts_with("renju-") && puzzle.title.size() <= 24 &&
               puzzle.lesson.size() <= 250));
        CHECK(fingerprints.insert(fingerprint_of(puzzle.position)).second);
        CHECK(engine.solve(puzzle.position, {.nodes = 1'000'000}).outcome == Outcome::Win);
        CHECK(read_puzzles(renju, write_puzzle(puzzle)).at(0).position == puzzle.position);
        mined[puzzle.grade] += puzzle.lesson.empty() ? 1 : 0;
        ++themes[puzzle.theme];
    }
    CHECK_FALSE(puzzles.at(4).lesson.empty());
    CHECK(mined == std::map<Grade, int>{{Grade::Easy, 20}, {Grade::Medium, 20}, {Grade::Hard, 20}});
    CHECK(themes["Force a foul"] >= 5);
    CHECK(themes["Step round the foul"] >= 5);
    CHECK(load_puzzles(*rules::variant_named("caro")).empty());
}

TEST_CASE("in a Renju puzzle a foul fails, and the defence never blocks with one") {
    const std::vector<Puzzle> puzzles = load_puzzles(*rules::variant_named("renju"));
    Engine engine;
    const Limits limits{.nodes = 50'000};
    const Position& four_three = puzzles.at(0).position;
    const Judgement foul = judge_move(engine, four_three, parse_move(four_three, "j9"), limits);
    CHECK(foul.kind == Judgement::Kind::Fails);
    CHECK_THAT(foul.reason, mentions("a double three"));
    for (const auto& [lesson, four] :
         {std::pair(1, "i7"), std::pair(2, "i7"), std::pair(3, "h7")}) {
        const Position& trap = puzzles.at(lesson).position;
        const Move key = parse_move(trap, four);
        CHECK(blow_of(trap.stones(), key).forces_foul);
        CHECK(judge_move(engine, trap, key, limits).kind == Judgement::Kind::Wins);
        CHECK_FALSE(
            trap.after(key).after(longest_defence(engine, trap.after(key), limits)).is_over());
    }
}

}  // namespace teahouse::ai::coach::test
