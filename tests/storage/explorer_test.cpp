#include "src/storage/explorer.h"

#include <chrono>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::storage {
namespace {

using rules::Result;

ListedGame listing_of(const rules::Game& game, Result result = Result::Playing) {
    return {.start = std::make_shared<const rules::Position>(game.start()),
            .moves = {game.moves().begin(), game.moves().end()},
            .result = result};
}

/// Each as "move games wins-draws-wins".
std::string explored(const Explorer& explorer, const rules::Position& start,
                     std::string_view moves) {
    const rules::Position position = testing::played(start, moves).position();
    std::string text;
    for (const Continuation& next : explorer.next_moves(position)) {
        text += fmt::format("{} {} {}-{}-{}; ", format_move(position, next.move), next.games,
                            next.wins.values[0], next.draws, next.wins.values[1]);
    }
    return text;
}

}  // namespace

TEST_CASE("The explorer counts turned, mirrored and transposed games", "[explorer]") {
    const rules::Position board = testing::gomoku(15);
    Explorer explorer;
    const auto add = [&](const rules::Position& start, std::string_view moves, Result result) {
        explorer.add(listing_of(testing::played(start, moves), result));
    };
    add(board, "h8 h9 j10 i9", Result::OneWins);
    add(board, "h8 h9 f10 g9", Result::TwoWins);
    add(board, "h8 i8 j6 i7", Result::Draw);
    add(board, "j10 h9 h8 a1", Result::Playing);
    add(board, "h8 i9", Result::OneWins);
    add(testing::variant("renju"), "h8 h9 j10 i9", Result::OneWins);
    add(testing::gomoku(20), "h8 h9 j10 i9", Result::OneWins);

    CHECK(explored(explorer, board, "h8") == "h9 3 1-1-1; i9 1 1-0-0; ");
    CHECK(explored(explorer, board, "h8 h9 j10") == "i9 3 1-1-1; a1 1 0-0-0; ");
    CHECK(explored(explorer, board, "h8 h7 f6") == "g7 3 1-1-1; o15 1 0-0-0; ");
    CHECK(explored(explorer, board, "h8 h9 j10 i9").empty());
    CHECK((explorer.games() == 7 && explorer.games_like(board) == 5));
}

TEST_CASE("The explorer turns a board of dots on its side, and minds the score", "[explorer]") {
    Explorer explorer;
    explorer.add(
        listing_of(testing::played(testing::dots_board(3, 1), "a1-b1 b1-b2 a1-a2 a2-b2 c1-d1")));
    CHECK(explored(explorer, testing::dots_board(1, 3), "a1-a2") == "a2-b2 1 0-0-0; ");
    CHECK(explored(explorer, testing::dots_board(3, 1), "a2-b2 b1-b2 a1-a2 a1-b1") ==
          "c1-d1 1 0-0-0; ");
    CHECK(explored(explorer, testing::dots_board(3, 2), "").empty());
}

TEST_CASE("The explorer finds every move of every game, under every rule", "[explorer]") {
    base::Random random(4);
    for (const rules::Variant& variant : rules::all_variants()) {
        const rules::Game game = testing::random_game(variant.start(), random, 24);
        Explorer explorer;
        explorer.add(listing_of(game));
        for (int ply = 0; ply < game.ply(); ++ply) {
            const std::vector<Continuation> next = explorer.next_moves(game.position_at(ply));
            REQUIRE((next.size() == 1 && next.front().move == game.moves()[ply]));
        }
    }
}

TEST_CASE("How long the explorer takes over 10,000 games", "[.benchmark]") {
    using Clock = std::chrono::steady_clock;
    using Span = std::chrono::duration<double, std::milli>;
    base::Random random(1);
    // All share their first moves, which is the most work for a question.
    const rules::Game opening = testing::played(testing::gomoku(15), "h8 h9 j10 i9");
    Explorer explorer;
    Span indexing{};
    while (explorer.games() < 10'000) {
        rules::Game game = opening;
        while (game.ply() < 60 && !game.position().is_over()) {
            if (const rules::Move move{random.below(15 * 15)}; game.position().is_legal(move)) {
                game.play(move);
            }
        }
        const Clock::time_point start = Clock::now();
        explorer.add(listing_of(game));
        indexing += Clock::now() - start;
    }
    fmt::print("indexing: {:.0f} ms\n", indexing.count());
    for (int ply = 0; ply <= opening.ply(); ++ply) {
        const Clock::time_point start = Clock::now();
        const std::size_t moves = explorer.next_moves(opening.position_at(ply)).size();
        fmt::print("after {} moves: {} answers in {:.1f} ms\n", ply, moves,
                   Span(Clock::now() - start).count());
    }
}

}  // namespace teahouse::storage
