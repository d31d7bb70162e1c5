#include <algorithm>
#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "ai/coach/fingerprint.h"
#include "ai/coach/mining.h"
#include "ai/coach/puzzle_answers.h"
#include "ai/coach/puzzle_difficulty.h"
#include "ai/coach/puzzle_draws.h"
#include "ai/coach/puzzle_file.h"
#include "ai/coach/puzzle_titles.h"
#include "ai/requests_json.h"
#include "tests/ai/coach/coach_support.h"

namespace teahouse::ai::coach::test {
namespace {

std::vector<Puzzle> mined_book_of(GameKind game) {
    std::vector<Puzzle> book = load_puzzle_book(usual_variant(game));
    std::erase_if(book, [](const Puzzle& puzzle) { return !puzzle.lesson.empty(); });
    return book;
}

void check_only_defence(Analyst& analyst, const Puzzle& puzzle) {
    INFO(puzzle.id);
    REQUIRE(puzzle.answers.size() == 1);
    for (const Move move : puzzle.position.legal_moves()) {
        const bool is_answer = puzzle.is_answer(move);
        const Outcome outcome = outcome_after(analyst, puzzle.position, move, is_answer ? 5 : 50);
        CHECK((outcome == Outcome::Loss) != is_answer);
    }
}

std::vector<Chance> chances_in(const Game& game, Player player) {
    Engine engine;
    return find_chances(engine, game, player, {.nodes = 4000});
}

}  // namespace

TEST_CASE("each game has 200 wins and 24 defences, all different and in order of difficulty") {
    for (const GameKind game : rules::all_games) {
        const std::vector<Puzzle> book = mined_book_of(game);
        std::set<std::string> ids;
        for (const Puzzle& puzzle : book) {
            INFO(puzzle.id);
            CHECK(ids.insert(puzzle.id).second);
            CHECK(puzzle.id.ends_with(fingerprint_of(puzzle.position)));
            CHECK(puzzle.grade == grade_of_difficulty(puzzle.position.family(), puzzle.difficulty));
            CHECK_FALSE(puzzle.answers.empty());
        }
        CHECK(std::ranges::count(book, Goal::Win, &Puzzle::goal) >= 200);
        CHECK(std::ranges::count(book, Goal::Defend, &Puzzle::goal) >= 24);
        CHECK(std::ranges::is_sorted(book, {}, [](const Puzzle& puzzle) {
            return std::pair(puzzle.goal, puzzle.difficulty);
        }));
    }
}

TEST_CASE("the first ten puzzles have few stones") {
    for (const GameKind game : {GameKind::Quintette, GameKind::Gomoku}) {
        const std::vector<Puzzle> book = mined_book_of(game);
        for (const Puzzle& puzzle : std::span(book).first(10)) {
            CHECK(puzzle.position.stones().stone_count() <= 20);
        }
    }
}

TEST_CASE("a title is drawn by the id alone") {
    for (const GameKind game : rules::all_games) {
        const std::vector<Puzzle> book = mined_book_of(game);
        for (const Puzzle& puzzle : book) {
            // It is a later draw if the earlier ones were taken.
            std::vector<Puzzle> taken;
            while (taken.size() < 8 && title_for(puzzle.id, taken) != puzzle.title) {
                taken.push_back(
                    {.title = title_for(puzzle.id, taken), .position = puzzle.position});
            }
            CHECK(title_for(puzzle.id, taken) == puzzle.title);
            CHECK(puzzle.title.size() <= 24);
        }
    }
}

TEST_CASE("every move but the answer loses in a game's first defence", "[long]") {
    Engine engine;
    Analyst analyst(engine, {.nodes = nodes_a_puzzle_proof});
    for (const GameKind game : rules::all_games) {
        const std::vector<Puzzle> book = mined_book_of(game);
        check_only_defence(analyst, *std::ranges::find(book, Goal::Defend, &Puzzle::goal));
    }
}

TEST_CASE("a search never takes back a win that it has proven", "[long]") {
    int wins = 0;
    for (const Puzzle& puzzle : mined_book_of(GameKind::Gomoku)) {
        if (puzzle.goal != Goal::Defend) {
            continue;
        }
        Engine engine;  // It takes a table that earlier searches have filled.
        for (const Move move : puzzle.position.legal_moves()) {
            std::vector<bool> claims;
            const auto listen = [&](const Report& so_far) {
                claims.push_back(so_far.outcome == Outcome::Win);
            };
            listen(engine.solve(puzzle.position.after(move), {.nodes = 8000, .progress = listen}));
            INFO(puzzle.id << ' ' << move.index);
            CHECK(std::is_sorted(claims.begin(), claims.end()));
            wins += claims.back() ? 1 : 0;
        }
    }
    CHECK(wins > 1000);
}

TEST_CASE("every answer in the books is proven", "[.proofs]") {
    Engine engine;
    Analyst analyst(engine, {.nodes = nodes_a_puzzle_proof});
    for (const GameKind game : rules::all_games) {
        for (const Puzzle& puzzle : mined_book_of(game)) {
            INFO(puzzle.id);
            if (puzzle.goal == Goal::Defend) {
                check_only_defence(analyst, puzzle);
                continue;
            }
            for (const Move answer : puzzle.answers) {
                CHECK(outcome_after(analyst, puzzle.position, answer, 50) == Outcome::Win);
            }
        }
    }
}

TEST_CASE("a mined defence is the only one, and survives its file") {
    const MiningPlan plan{.game = GameKind::Dots, .per_grade = 0, .most_games = 200, .defences = 1};
    const Puzzle puzzle = mine_puzzles(plan, [](int, int) {}).at(0);
    Engine engine;
    Analyst analyst(engine, {.nodes = nodes_a_puzzle_proof});
    check_only_defence(analyst, puzzle);
    CHECK(read_puzzles(plan.game, write_puzzle(puzzle)).at(0) == puzzle);
}

TEST_CASE("the day's puzzle is fixed by the date, and none comes twice in a year") {
    using namespace std::chrono;
    const sys_days first = year(2027) / January / 1;
    const rules::PerGame<std::vector<Puzzle>> books{{mined_book_of(GameKind::Quintette),
                                                     mined_book_of(GameKind::Gomoku),
                                                     mined_book_of(GameKind::Dots)}};
    const auto id_on = [&](sys_days day) { return daily_puzzle(books[daily_game(day)], day).id; };
    std::set<std::string> ids;
    for (sys_days day = first; day < first + days(365); day += days(1)) {
        CHECK(ids.insert(id_on(day)).second);
    }
    // Every platform runs this, and a release that changes it parts its players from the others.
    CHECK(id_on(first) == "dots-cd53e3f3");
    CHECK(id_on(first + days(1)) == "quintette-e330e728");
    CHECK(id_on(first + days(2)) == "gomoku-0cf215c4");
    CHECK_FALSE(id_on(year(1960) / May / 5).empty());
}

TEST_CASE("a rush climbs through the book, and differs each time") {
    const std::vector<Puzzle> book = load_puzzle_book(usual_variant(GameKind::Gomoku));
    base::Random random(1);
    const std::vector<Puzzle> rush = rush_of(book, random);
    CHECK(rush.size() == mined_book_of(GameKind::Gomoku).size());
    CHECK(std::ranges::is_sorted(std::span(rush).first(40), {}, &Puzzle::difficulty));
    CHECK(rush[0].grade == Grade::Easy);
    CHECK(rush[39].grade == Grade::Hard);
    CHECK(rush != rush_of(book, random));
}

TEST_CASE("a lost game gives the defence and the win that were missed") {
    const Game careless = testing::played(testing::gomoku(15), "h8 h9 i8 i9 j8 a1 k8 l8 g8");
    const std::vector<Chance> defence = chances_in(careless, Player::Two);
    REQUIRE(defence.size() == 1);
    CHECK(defence[0].ply == 5);
    CHECK(defence[0].goal == Goal::Defend);
    for (const Move answer : defence[0].answers) {
        CHECK_THAT("g8 k8", testing::mentions(rules::format_move(careless.start(), answer)));
    }
    CHECK(chances_in(careless, Player::One).empty());

    const Game timid = testing::played(testing::gomoku(15), "h8 c3 i8 d3 j8 e3 o1 f3 g3 b3");
    const std::vector<Chance> win = chances_in(timid, Player::One);
    REQUIRE(win.size() == 1);
    CHECK(win[0].ply == 6);
    CHECK(win[0].goal == Goal::Win);

    // Black is lost in theory long before, and then overlooks an open three.
    const Game hopeless =
        testing::played(testing::gomoku(15), "a1 h8 a15 i9 o1 j10 o15 k11 g7 l12");
    const std::vector<Chance> plain = chances_in(hopeless, Player::One);
    REQUIRE(plain.size() == 1);
    CHECK(plain[0].ply == 6);

    const std::string reply = write_reply(win);
    CHECK(std::get<std::vector<Chance>>(read_reply(reply)).at(0).answers == win[0].answers);
    const Request request = read_request(write_request(ChancesRequest{timid, Player::Two}));
    CHECK(std::get<ChancesRequest>(request).player == Player::Two);
}

}  // namespace teahouse::ai::coach::test
