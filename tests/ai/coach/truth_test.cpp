#include <algorithm>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ai/coach/annotation.h"
#include "ai/coach/commentary.h"
#include "ai/coach/reasons.h"
#include "ai/coach/set_opening.h"
#include "rules/records/records.h"
#include "tests/ai/coach/claims.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

using testing::mentions;

Limits tiny_limits(std::uint64_t nodes, std::uint64_t seed = 0) {
    return {.nodes = nodes, .seed = seed, .hash_bytes = std::size_t{1} << 20};
}

/// The engine's moves at a glance, with one in six played at random.
Game sloppy_game(Engine& engine, const Position& start, std::uint64_t seed) {
    constexpr int longest = 50;
    rules::Random random(seed);
    Game game(start);
    while (!game.position().is_over() && game.ply() < longest) {
        game.play(random.below(6) == 0
                      ? random.pick(game.position().legal_moves())
                      : engine.best(game.position(), FullStrength{}, tiny_limits(20, seed)).move);
    }
    return game;
}

bool is_true(const Position& before, const Mistake& fault) {
    return before.visit([&](const StonesPosition&) { return is_true_of_stones(before, fault); },
                        [&](const DotsPosition&) { return is_true_of_dots(before, fault); });
}

void check_no_second_loss_without_a_comeback(const Review& review) {
    PerPlayer<bool> has_lost{};
    for (const Mistake& fault : faults_of(review)) {
        if (fault.became == Outcome::Loss && fault.was != Outcome::Loss) {
            CHECK_FALSE(has_lost[fault.player]);
            has_lost[fault.player] = true;
        }
        if (fault.became != fault.was &&
            (fault.was == Outcome::Win || fault.became == Outcome::Loss)) {
            has_lost[opponent(fault.player)] = false;
        }
    }
}

void check_summary(const Review& review, const Game& game) {
    const std::string summary = summary_of(review, game, player_names);
    INFO(summary);
    for (int ply = 1; ply <= game.ply(); ++ply) {
        const bool is_fact = mentions(fmt::format("lost the game at move {},", ply)).match(summary);
        if (is_fact || mentions(fmt::format("by move {} at the latest", ply)).match(summary)) {
            CHECK(review.standings[ply].proven);
            CHECK(review.standings[ply].lead == (summary.starts_with("White") ? 1 : -1));
            CHECK(review.standings[ply - 1].proven == is_fact);
            CHECK(review.standings[ply - 1].lead != review.standings[ply].lead);
        }
    }
}

void check_turning_point(const Review& review, const Game& game) {
    if (const std::optional<Mistake>& turning = review.turning_point) {
        CHECK(game.position().winner() != turning->player);
        CHECK(turning->was != Outcome::Loss);
        CHECK_FALSE(turning->was_hopeless);
        CHECK(turning->better_is_proven != turning->better_is_tested);
    }
}

/// Returns how many reasons it has checked.
int check_review(const Review& review, const Game& game) {
    const std::vector<Mistake> faults = faults_of(review);
    for (const Mistake& fault : faults) {
        const Position& before = game.position_at(fault.ply - 1);
        INFO(fmt::format("move {} {}\n proof: {}\n better: {}", fault.ply, fault.reason,
                         fmt::join(format_line(before.after(fault.played), fault.proof), " "),
                         fmt::join(format_line(before, fault.better_line), " ")));
        CHECK(fault.better != fault.played);
        CHECK(is_true(before, fault));
    }
    check_no_second_loss_without_a_comeback(review);
    check_summary(review, game);
    check_turning_point(review, game);
    return static_cast<int>(faults.size());
}

Review quick_review(const Game& game, int set_plies = 0, std::uint64_t nodes = 2000) {
    Engine engine;
    return review_game(engine, game, set_plies, tiny_limits(nodes), {});
}

std::string comment_on_last(const Position& start, std::string_view moves) {
    const Game game = testing::played(start, moves);
    return comment_on(game.position_at(game.ply() - 1), *game.last_move());
}

}  // namespace

TEST_CASE("over hundreds of games, what the coach says happens in its own lines", "[long]") {
    using testing::variant;
    const Position start =
        GENERATE(testing::gomoku(13), testing::gomoku(7, 4), testing::gomoku(4, 3, true),
                 variant("standard"), variant("renju"), variant("caro"), variant("pente"),
                 variant("keryo"), testing::dots_board(3, 3), testing::dots_board(5, 4));
    constexpr int games = 40;
    Engine engine;
    int reasons = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Game game = sloppy_game(engine, start, seed);
        INFO(fmt::format("{}: {}", rules::describe_rules(start),
                         fmt::join(format_line(start, game.moves()), " ")));
        reasons += check_review(review_game(engine, game, tiny_limits(150), {}), game);
    }
    CHECK(reasons >= games / 2);
}

TEST_CASE("an open quartette that the proof breaks by a capture is not the reason") {
    // R3 makes an open quartette, R1D1 takes a stone out of it, and the other trio wins.
    const Position before =
        testing::laid_out(testing::quintette(), "0 R1 R2 R1U1 L5U5 L4U5 L3U5", "R1U2", Player::Two);
    const Game line = testing::played(before, "D9 R3 R1D1 L2U5 D8 L1U5");
    Mistake fault{.player = Player::Two,
                  .played = line.moves().front(),
                  .became = Outcome::Loss,
                  .proof = {line.moves().begin() + 1, line.moves().end()}};
    fault.reason = reason_for(before, fault);
    CHECK(fault.reason == "allows an attack from R3 that leads to an open quartette");
    CHECK(is_true(before, fault));
    fault.reason = "leaves the open trio unblocked: R3 makes an open quartette";
    CHECK_FALSE(is_true(before, fault));
}

TEST_CASE("the turning point lies before the hopeless moves, and its advice holds", "[long]") {
    const Game game = testing::played(
        testing::gomoku(), "n5 n11 m6 l7 o6 n6 m4 p7 m5 m7 o5 l5 o4 o7 n7 p5 o3 o2 n4 l6 l4 p4 k4");
    const Review review = quick_review(game, 0, 10'000);
    REQUIRE(review.turning_point);
    CHECK(review.turning_point->ply == 2);
    CHECK_THAT(summary_of(review, game, player_names), mentions("at the latest"));
    const Position advised = game.position_at(1).after(review.turning_point->better);
    CHECK(Engine().solve(advised, {.nodes = 300'000}).outcome == Outcome::Unknown);
}

TEST_CASE("a loss is a fact only where the position before it is proven") {
    const Game game = testing::played(testing::gomoku(3, 3), "b2 b1 a1 c3 a3 a2 c1");
    const Review review = quick_review(game, 0, 20'000);
    CHECK(summary_of(review, game, player_names) == "White lost the game at move 2, b1.");
    REQUIRE(review.turning_point);
    CHECK(promise_of(*review.turning_point) == "Proven: it keeps the draw.");
    for (int ply = 2; ply < game.ply(); ++ply) {
        CHECK(after_line(game.position_at(ply), review.lines[ply]).winner() == Player::One);
    }
}

TEST_CASE("moves that only set the scene are not blamed") {
    const Game game = testing::played(testing::gomoku(3, 3), "b2 b1 a1 c3 a3 a2 c1");
    const Review review = quick_review(game, 2, 20'000);
    CHECK(faults_of(review).empty());
    CHECK(summary_of(review, game, player_names) ==
          "The game was already a proven loss for White after move 2, where the review starts.");
}

TEST_CASE("a record marks its set opening by its times, or by its opening rule") {
    const auto set_plies_in = [](const std::string& moves) {
        return set_plies_of(rules::read_record("Piskvorky 15x15, 11:11, 0\n" + moves).record);
    };
    CHECK(set_plies_in("8,8,0\n9,9,0\n7,9,0\n6,6,4000\n5,5,0\n") == 3);
    CHECK(set_plies_in("8,8,5\n9,9,0\n7,9,1\n6,6,26\n") == 3);
    CHECK(set_plies_in("8,8,0\n9,9,900\n7,9,0\n") == 0);
    CHECK(set_plies_in("8,8,0\n9,9,0\n7,9,0\n") == 0);

    rules::Record swap2{.game = Game(testing::variant("standard")),
                        .opening = rules::Opening::Swap2};
    for (const std::string_view action : rules::split("h8 h9 i9 keep g7 i8")) {
        act(swap2, parse_action(swap2.game.position(), action));
    }
    CHECK(set_plies_of(swap2) == 3);
}

TEST_CASE("an annotated record keeps its game and its comments, and can be annotated again") {
    // Unfinished, so that a proof could run on past its last move.
    rules::Record record{testing::played(testing::gomoku(15), "h9 h10 i9 i10 j9 a1")};
    record.tree = whole_tree(record);
    record.tree.annotation(record.tree.main_line().back()).comment = "Oops.";
    const Review review = quick_review(record.game);
    const rules::Record once = annotated(record, review, player_names);
    const rules::Format format = GENERATE(rules::Format::Tea, rules::Format::Sgf);
    const rules::Record read = rules::read_record(write_record(once, format)).record;
    CHECK(read.game == record.game);

    const rules::NodeId last = read.tree.main_line().back();
    CHECK(read.tree.annotation(last).comment.starts_with("Oops.\nCoach: "));
    CHECK_THAT(read.tree.annotation(last).comment, mentions("unblocked"));
    CHECK(read.tree.annotation(last).quality != rules::Quality::Unmarked);
    CHECK(read.tree.children(read.tree.parent(last)).size() == 2);
    CHECK(annotated(once, review, player_names) == once);
}

TEST_CASE("a comment says what a move does on the board") {
    const Position five = testing::gomoku(15);
    CHECK(comment_on_last(five, "h8").empty());
    CHECK(comment_on_last(five, "h8 a1 i8 a2 j8") == "makes an open three");
    CHECK(comment_on_last(five, "h8 k9 i8 k10 j8 k8") ==
          "blocks the open three, and makes an open three");
    CHECK(comment_on_last(five, "h8 g8 i8 a2 j8 a3 k8 l8") == "blocks the four");
    CHECK(comment_on_last(five, "h8 a1 i8 a2 j8 a4 k8 l8").empty());
    CHECK(comment_on_last(testing::quintette(), "0 R1 U5 R2 R3") == "captures a pair");
    CHECK(comment_on_last(testing::gomoku(3, 3, true), "a1 b1 a2 b2 a3") ==
          "makes three in a row, which loses");
    CHECK(comment_on_last(testing::dots_board(3, 1), "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2") ==
          "opens a chain of three boxes");
}

}  // namespace teahouse::ai::coach::test
