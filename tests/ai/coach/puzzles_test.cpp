#include "ai/coach/puzzles.h"

#include <set>

#include "ai/coach/analyst.h"
#include "ai/coach/fingerprint.h"
#include "ai/coach/mining.h"
#include "ai/coach/puzzle_file.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

constexpr std::uint64_t puzzle_nodes = 1'000'000;

Position lesson(GameKind game, std::string_view id) {
    const std::vector<Puzzle> puzzles = load_puzzles(game);
    const auto found = std::ranges::find(puzzles, id, &Puzzle::id);
    REQUIRE(found != puzzles.end());
    return found->position;
}

Judgement judged(const Position& position, std::string_view move) {
    Engine engine;
    return judge_move(engine, position, rules::parse_move(position, move), {.nodes = 100'000});
}

}  // namespace

TEST_CASE("each game has its lessons first, then sixty different puzzles in three grades") {
    std::set<std::string> ids;
    for (const GameKind game : rules::all_games) {
        const std::vector<Puzzle> puzzles = load_puzzles(game);
        std::set<std::string> fingerprints;
        std::map<Grade, int> mined;
        for (const Puzzle& puzzle : puzzles) {
            INFO(puzzle.id);
            CHECK(ids.insert(puzzle.id).second);
            CHECK(fingerprints.insert(fingerprint_of(puzzle.position)).second);
            CHECK((!puzzle.title.empty() && puzzle.title.size() <= 24));
            CHECK(puzzle.lesson.size() <= 250);
            mined[puzzle.grade] += puzzle.lesson.empty() ? 1 : 0;
        }
        CHECK_FALSE(puzzles.at(4).lesson.empty());
        CHECK(std::ranges::is_partitioned(puzzles,
                                          [](const Puzzle& p) { return !p.lesson.empty(); }));
        CHECK(std::ranges::is_sorted(puzzles, {}, &Puzzle::grade));
        for (const Grade grade : all_grades) {
            CHECK(mined[grade] >= 20);
        }
    }
}

TEST_CASE("the solver proves every puzzle", "[long]") {
    Engine engine;
    Analyst analyst(engine, {.nodes = puzzle_nodes});
    for (const GameKind game : rules::all_games) {
        for (const Puzzle& puzzle : load_puzzles(game)) {
            INFO(puzzle.id);
            CHECK(analyst.outcome_of(puzzle.position, 1) == Outcome::Win);
        }
    }
}

TEST_CASE("every lesson can be won against the longest defence") {
    Engine engine;
    const Limits limits{.nodes = puzzle_nodes};
    for (const GameKind game : rules::all_games) {
        for (const Puzzle& puzzle : load_puzzles(game)) {
            INFO(puzzle.id);
            const Player solver = puzzle.position.to_move();
            Position position = puzzle.position;
            while (!puzzle.lesson.empty() && !position.is_over()) {
                if (position.to_move() == solver) {
                    const Move move = engine.solve(position, limits).move;
                    REQUIRE(judge_move(engine, position, move, limits).kind ==
                            Judgement::Kind::Wins);
                    position.play(move);
                } else {
                    position.play(longest_defence(engine, position, limits));
                }
            }
            CHECK(position.winner() != opponent(solver));
        }
    }
}

TEST_CASE("any move that wins is accepted, and a wrong one is refuted to the end") {
    const Position race = lesson(GameKind::Gomoku, "gomoku-lesson-open-three");
    CHECK(judged(race, "f8").kind == Judgement::Kind::Wins);
    CHECK(judged(race, "j8").kind == Judgement::Kind::Wins);
    const Judgement slow = judged(race, "a1");
    CHECK(slow.kind == Judgement::Kind::Fails);
    CHECK_THAT(slow.reason, testing::mentions("open three"));
    CHECK(after_line(reached(race, "a1"), slow.refutation).winner() == Player::Two);

    const Position pair = lesson(GameKind::Dots, "dots-lesson-middle-edge");
    CHECK(judged(pair, "b3-b4").kind == Judgement::Kind::Wins);
    const Judgement soft = judged(pair, "a3-a4");
    CHECK_THAT(soft.reason, testing::mentions("handed back"));
    CHECK(after_line(reached(pair, "a3-a4"), soft.refutation).winner() == Player::One);
}

TEST_CASE("a move that settles nothing is not called refuted") {
    const Judgement judgement = judged(reached(testing::gomoku(15), "a1 o15"), "a15");
    CHECK(judgement.kind == Judgement::Kind::Unproven);
    CHECK(judgement.refutation.size() == 1);
}

TEST_CASE("the defence blocks a four, even in a lost game") {
    Engine engine;
    const Position position = reached(lesson(GameKind::Gomoku, "gomoku-lesson-four-three"), "k8");
    CHECK(rules::format_move(position, longest_defence(engine, position, {.nodes = 100'000})) ==
          "l8");
}

TEST_CASE("a fingerprint sees through reflections and shifts, and nothing else") {
    const auto stones = [](std::string_view moves) {
        return fingerprint_of(reached(testing::gomoku(15), moves));
    };
    CHECK(stones("h8 i8 j10") == stones("h8 g8 f10"));
    CHECK(stones("h8 i8 j10") == stones("c3 c4 e5"));
    CHECK(stones("h8 i8 j10") != stones("i8 h8 j10"));
    const std::string corner = fingerprint_of(reached(testing::dots_board(3, 2), "a1-b1"));
    CHECK(corner == fingerprint_of(reached(testing::dots_board(2, 3), "c3-c4")));
    CHECK(corner != fingerprint_of(reached(testing::dots_board(3, 2), "b1-c1")));
}

TEST_CASE("mined puzzles are new, can be won, and survive their file") {
    MiningPlan plan{.game = GameKind::Dots, .per_grade = 1, .most_games = 60};
    plan.known = mine_puzzles(plan, [](int, int) {});
    REQUIRE_FALSE(plan.known.empty());
    Engine engine;
    for (const Puzzle& puzzle : mine_puzzles(plan, [](int, int) {})) {
        CHECK(std::ranges::count(plan.known, puzzle.id, &Puzzle::id) == 0);
        CHECK(engine.solve(puzzle.position, {.nodes = puzzle_nodes}).outcome == Outcome::Win);
        const Puzzle read = read_puzzles(plan.game, write_puzzle(puzzle)).at(0);
        CHECK(read.position == puzzle.position);
        CHECK(write_puzzle(read) == write_puzzle(puzzle));
    }
}

TEST_CASE("a fault in a puzzle file is named by its line") {
    const auto error = [](std::string_view text) {
        return testing::error_of<rules::InputError>([&] { read_puzzles(GameKind::Gomoku, text); });
    };
    CHECK(error("grade: easy") == "line 1: a puzzle starts with its id");
    CHECK_THAT(error("id: a\n\ngrade: tough"), testing::mentions("line 3: 'tough'"));
    CHECK_THAT(error("id: a\nsize: 15"), testing::mentions("line 2: '15'"));
    CHECK_THAT(error("id: a\nmoves: h8 h8"), testing::mentions("line 2: h8 is illegal"));
    CHECK_THAT(error("id: a\ncolour: red"), testing::mentions("line 2: 'colour'"));
}

}  // namespace teahouse::ai::coach::test
