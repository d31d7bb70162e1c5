#include "ai/coach/review.h"

#include "ai/coach/reasons.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

using testing::mentions;

constexpr std::uint64_t review_nodes = 20'000;

Review review_of(const Game& game) {
    Engine engine;
    return review_game(engine, game, {.nodes = review_nodes}, {});
}

/// The planted blunder must be found, proven on the board, and answered with another move.
Mistake planted_at(const Game& game, int ply) {
    const Player player = game.position_at(ply - 1).to_move();
    const std::optional<Mistake> mistake = losing_move(review_of(game), player);
    REQUIRE(mistake.has_value());
    CHECK(mistake->ply == ply);
    CHECK(mistake->better != mistake->played);
    CHECK(mistake->better_line.front() == mistake->better);
    CHECK(after_line(game.position_at(ply), mistake->proof).winner() == opponent(player));
    return *mistake;
}

/// The reason for the first of `moves`, if the rest are its proof.
std::string reason_of(const Position& before, std::string_view moves, std::string_view better) {
    const Game line = testing::played(before, moves);
    return reason_for(before, {.player = before.to_move(),
                               .played = line.moves().front(),
                               .better = rules::parse_move(before, better),
                               .became = Outcome::Loss,
                               .proof = {line.moves().begin() + 1, line.moves().end()}});
}

constexpr std::string_view three_and_six =
    "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 d1-d2 d2-d3 ";

}  // namespace

TEST_CASE("an unblocked four is the losing move", "[long]") {
    const Game game = testing::played(testing::gomoku(15), "h8 g8 i8 h9 j8 i7 k8 f10 l8");
    const Mistake mistake = planted_at(game, 8);
    CHECK(rules::format_move(game.start(), mistake.better) == "l8");
    CHECK(mistake.reason == "leaves the four unblocked: l8 makes five in a row");
    CHECK(summary_of(review_of(game), game, player_names) ==
          "White had lost by move 8 at the latest. In the coach's opinion the turning point was "
          "move 8, f10.");
}

TEST_CASE("the blame goes to the ignored open trio, not to the hopeless moves after it", "[long]") {
    const Game game = testing::played(testing::quintette(), "0 U1 R1 D1 R2 L5U5 R3 R4 L1");
    const Mistake mistake = planted_at(game, 6);
    CHECK_THAT(mistake.reason, mentions("leaves the open trio unblocked"));
    CHECK_FALSE(mistake.better_is_proven);
    CHECK_THAT(certainty_of(mistake), mentions("opinion"));
}

TEST_CASE("a win that is thrown away is found") {
    const Game game = testing::played(testing::gomoku(15), "h8 g8 i8 g9 j8 g10 k8 g11 a1");
    const Mistake mistake = planted_at(game, 9);
    CHECK(mistake.was == Outcome::Win);
    CHECK(mistake.better_is_proven);
    CHECK_THAT(mistake.reason, mentions("misses five in a row at l8"));
    CHECK(certainty_of(mistake) == "Proven: it turns a win into a loss.");
}

TEST_CASE("greed that loses control is found, with its cost") {
    const Game game = testing::played(reached(testing::dots_board(3, 3), three_and_six),
                                      "a3-a4 b3-b4 c3-c4 d3-d4 a1-a2");
    const Mistake mistake = planted_at(game, 3);
    CHECK_THAT(mistake.reason, mentions("takes the last two boxes and loses control"));
    CHECK(mistake.boxes_lost == 4);
    CHECK(review_of(game).mistakes.size() == 1);
}

TEST_CASE("an edge that costs boxes in a lost game is a slip, not a mistake") {
    const Review review = review_of(testing::played(
        reached(testing::dots_board(3, 3), three_and_six), "a3-a4 b3-b4 d3-d4 a1-a2"));
    CHECK(review.mistakes.empty());
    REQUIRE(review.slips.size() == 1);
    CHECK(review.slips.front().ply == 4);
    CHECK(certainty_of(review.slips.front()) ==
          "Proven: it costs two boxes, in a game that is a loss either way.");
}

TEST_CASE("a faultless stretch has no mistakes") {
    const Position four_three = reached(testing::gomoku(15), "h8 g8 i8 h9 j8 e10 k9 e11 k10 e12");
    for (const Game& game : {testing::played(four_three, "k8 l8 k7 k6 k11"),
                             testing::played(testing::gomoku(3, 3), "b2 a1 c1 a3 a2 c2 b3 b1 c3"),
                             testing::played(testing::quintette(true, true), "0 R1D1"),
                             testing::played(reached(testing::dots_board(3, 3), three_and_six),
                                             "a3-a4 b3-b4 d3-d4 c3-c4")}) {
        const Review review = review_of(game);
        CHECK(review.complete);
        CHECK(review.mistakes.empty());
    }
}

TEST_CASE("on tiny boards the mistakes are exactly those that brute force finds") {
    rules::Random random(3);
    for (const Position& start :
         {testing::gomoku(3, 3), testing::gomoku(3, 3, true), testing::dots_board(2, 2)}) {
        BruteForce truth;
        Engine engine;
        for (int round = 0; round < 10; ++round) {
            const Game game = testing::random_game(start, random);
            std::vector<int> expected;
            for (int ply = 1; ply <= game.ply(); ++ply) {
                const Player mover = game.position_at(ply - 1).to_move();
                if (truth.outcome_for(mover, game.position_at(ply - 1)) !=
                    truth.outcome_for(mover, game.position_at(ply))) {
                    expected.push_back(ply);
                }
            }
            std::vector<int> found;
            for (const Mistake& mistake :
                 review_game(engine, game, {.nodes = 10 * review_nodes}, {}).mistakes) {
                const Position& before = game.position_at(mistake.ply - 1);
                const Position end = after_line(game.position_at(mistake.ply), mistake.proof);
                found.push_back(mistake.ply);
                CHECK(truth.outcome_for(mistake.player, before.after(mistake.better)) ==
                      mistake.was);
                CHECK(end.is_over());
                CHECK(truth.outcome_for(mistake.player, end) == mistake.became);
            }
            CHECK(found == expected);
        }
    }
}

TEST_CASE("progress rises to one, and a stop ends the review with what it has") {
    const Game game = testing::played(testing::gomoku(15), "h8 g8 i8 h9 j8 i7 k8 f10 l8");
    Engine engine;
    std::vector<double> steps;
    review_game(engine, game, {.nodes = 1000}, [&](double done) { steps.push_back(done); });
    CHECK(std::ranges::is_sorted(steps));
    CHECK(steps.back() == 1);

    std::stop_source stop;
    int calls = 0;
    const Review review =
        review_game(engine, game, {.nodes = 1000, .stop = stop.get_token()}, [&](double) {
            if (++calls == 3) {
                stop.request_stop();
            }
        });
    CHECK_FALSE(review.complete);
    CHECK(review.standings.size() == 10);
    CHECK(review.standings.back().lead == 1);
    CHECK_FALSE(review.standings.front().proven);
    CHECK(review.mistakes.size() == 1);
}

TEST_CASE("undone moves are not reviewed, and a long game gets less time a move") {
    Game game = testing::played(testing::gomoku(15), "h8 g8");
    game.go_to(0);
    CHECK(review_of(game).standings.size() == 1);
    CHECK(review_time_a_move(game) == Milliseconds(250));

    rules::Random random(1);
    const Game longest = testing::random_game(testing::dots_board(20, 15), random);
    CHECK(review_time_a_move(longest) * longest.ply() <= Milliseconds(30'000));
}

TEST_CASE("a stone's reason names what the proof does") {
    CHECK(reason_of(reached(testing::gomoku(15), "h8 g8 i8 h9 j8 e10 k9 e11 k10"), "a1 k8", "k8") ==
          "allows a four and an open three at once, at k8");
    CHECK(reason_of(reached(testing::gomoku(15), "h8 g8 i8 h9 j8 f6 k9 k11 k10 d10 m7 d11 l7"),
                    "a1 k8 l8 k7",
                    "k8") == "allows a four at k8, and then a four and an open three at once");
    rules::StonesLayout layout = reached(testing::quintette(), "0 R1 U5").stones().layout();
    layout.pairs[Player::One] = 4;
    CHECK(reason_of(StonesPosition(rules::quintette_rules(), layout), "R2 R3", "D1") ==
          "gives the fifth pair, taken at R3");
    CHECK(reason_of(reached(testing::gomoku(3, 3, true), "a1 b1 a2 b2"), "a3", "c3") ==
          "makes three in a row, which loses");
}

TEST_CASE("an edge's reason names what it gives") {
    const Position two_chains = reached(testing::dots_board(3, 3), three_and_six);
    CHECK(reason_of(two_chains, "a1-a2", "a3-a4") ==
          "opens a chain of six boxes, when it was right to give three boxes only");
    CHECK(reason_of(reached(two_chains, "a3-a4"), "d3-d4", "b3-b4") ==
          "passes up a box, and leaves three boxes to the opponent");
    CHECK(reason_of(reached(testing::dots_board(3, 3), "a1-a2 a1-b1"), "a2-b2", "c4-d4") ==
          "gives away a box while a safe edge is left");
    CHECK_THAT(reason_of(reached(testing::dots_board(3, 3), "a1-a2 a1-b1"), "c4-d4", "a2-b2"),
               mentions("time to sacrifice a box"));
}

}  // namespace teahouse::ai::coach::test
