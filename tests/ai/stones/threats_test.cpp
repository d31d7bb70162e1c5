#include "ai/stones/threats.h"

#include "ai/engine.h"
#include "ai/stones/fours.h"
#include "ai/stones/judge.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::stones {
namespace {

using rules::Move;
using rules::StonesPosition;

bool wins_within(const StonesPosition& position, int plies);

/// Whether every move of the side to move loses within `plies`, by the rules alone.
bool loses_within(const StonesPosition& position, int plies) {
    const rules::Result lost = win_for(opponent(position.to_move()));
    for (int index = rules::pass_move.index; index < position.move_count(); ++index) {
        if (position.refusal({index})) {
            continue;
        }
        StonesPosition next = position;
        next.play({index});
        if (next.result() == rules::Result::Playing ? !wins_within(next, plies - 1)
                                                    : next.result() != lost) {
            return false;
        }
    }
    return true;
}

bool wins_by(StonesPosition position, Move move, int plies) {
    const rules::Result won = win_for(position.to_move());
    position.play(move);
    if (position.result() != rules::Result::Playing) {
        return position.result() == won;
    }
    return plies >= 3 && loses_within(position, plies - 1);
}

bool wins_within(const StonesPosition& position, int plies) {
    for (int depth = 1; depth <= plies; depth += 2) {
        for (int index = 0; index < position.move_count(); ++index) {
            if (!position.refusal({index}) && wins_by(position, {index}, depth)) {
                return true;
            }
        }
    }
    return false;
}

/// A small crowded board, where threats are many and an exhaustive search is short.
std::vector<StonesPosition> crowded_positions(const rules::StonesRules& rules, int count) {
    rules::Random random(5);
    std::vector<StonesPosition> positions;
    while (std::ssize(positions) < count) {
        rules::StonesLayout layout;
        for (int stone = random.between(14, 34); stone > 0; --stone) {
            layout.stones[random.below(rules.point_count())] = random.pick(rules::both_players);
        }
        if (rules.captures) {
            const int to_win = rules.captures_to_win();
            layout.pairs = {{random.below(to_win), random.below(to_win)}};
        }
        if (rules.fouls) {
            layout.to_move = random.pick(rules::both_players);
        }
        if (const StonesPosition position(rules, layout);
            position.result() == rules::Result::Playing) {
            positions.push_back(position);
        }
    }
    return positions;
}

rules::StonesRules some_rules() {
    return GENERATE(rules::StonesRules{.size = 7}, rules::StonesRules{.size = 7, .captures = true},
                    rules::StonesRules{.size = 7, .exact_row = true},
                    rules::StonesRules{.size = 8, .row = 6},
                    rules::StonesRules{.size = 7, .fouls = true},
                    rules::StonesRules{.size = 7, .exact_row = true, .needs_open_end = true},
                    rules::StonesRules{.size = 7, .captures = true, .takes_trios = true});
}

}  // namespace

TEST_CASE("The board after moves and undos is the board made afresh") {
    const rules::StonesRules rules = some_rules();
    const Tables tables(rules, built_in_weights(rules));
    rules::Random random(2);
    for (int round = 0; round < 10; ++round) {
        const rules::Game game = testing::random_game(StonesPosition(rules), random);
        Board board(tables, game.start().stones());
        Judge judge(board);
        const auto check_at = [&](int ply) {
            const Board fresh(tables, game.position_at(ply).stones());
            // The judge has to catch up with any number of moves.
            if (random.below(3) == 0) {
                CHECK(judge.assess() == Judge(fresh).assess());
            }
            CHECK(board.agrees_with(fresh));
            const Cell cell = fresh.empty_cells().first();
            CHECK(board.traits(cell).back() == fresh.traits(cell).back());
            CHECK((board.key() == fresh.key() &&
                   board.cells_from(Player::One, Threat::Three) ==
                       fresh.cells_from(Player::One, Threat::Three) &&
                   board.capturing_cells(Player::Two) == fresh.capturing_cells(Player::Two)));
        };
        for (int ply = 1; ply < game.ply(); ++ply) {
            board.play(game.moves()[ply - 1].index);
            check_at(ply);
        }
        for (int ply = game.ply() - 2; ply >= 0; --ply) {
            board.undo();
            check_at(ply);
        }
    }
}

TEST_CASE("Wins in one, and the short wins claimed, are those of an exhaustive search") {
    const rules::StonesRules rules = some_rules();
    const Tables tables(rules, built_in_weights(rules));
    int longer_wins = 0;
    for (const StonesPosition& position : crowded_positions(rules, 250)) {
        Board board(tables, position);
        CellSet at_once;
        for (const Cell cell : board.legal_cells()) {
            at_once.assign(cell, wins_by(position, move_of(cell), 1));
        }
        CHECK(winning_cells(board, position.to_move()) == at_once);

        Budget budget({});
        std::optional<ForcedWin> win = quick_win(board);
        win = win ? win : win_by_fours(board, budget, 40);
        if (win && win->plies <= 5) {
            CHECK(wins_by(position, {win->move}, win->plies));
            longer_wins += win->plies > 1 ? 1 : 0;
        }
    }
    CHECK(longer_wins > 0);
}

TEST_CASE("White's wins in three plies are found, forced fouls among them, and no others claimed") {
    const rules::StonesRules rules{.size = 7, .fouls = true};
    const Tables tables(rules, built_in_weights(rules));
    int forced_fouls = 0;
    for (const StonesPosition& position : crowded_positions(rules, 6000)) {
        const Board board(tables, position);
        if (board.to_move() == Player::One || !board.fouls().any() || must_block(board)) {
            continue;
        }
        const std::optional<ForcedWin> win = quick_win(board);
        CHECK((win && win->plies <= 3) == wins_within(position, 3));
        if (win && win->plies == 3) {
            CHECK(wins_by(position, {win->move}, 3));
            forced_fouls += board.threat(Player::Two, win->move) < Threat::OpenFour ? 1 : 0;
        }
    }
    CHECK(forced_fouls >= 3);
}

TEST_CASE("A defence that is left out as hopeless does lose", "[long]") {
    const rules::StonesRules rules = some_rules();
    const Tables tables(rules, built_in_weights(rules));
    rules::Random random(8);
    int left_out = 0;
    for (const StonesPosition& position : crowded_positions(rules, 150)) {
        const Board board(tables, position);
        const Choices choices = choices_of(board);
        if (!choices.complete || winning_cells(board, position.to_move()).any()) {
            continue;
        }
        for (const Cell cell : board.legal_cells() - choices.cells) {
            if (choices.pressure != Pressure::Combination || random.below(20) == 0) {
                StonesPosition next = position;
                next.play(move_of(cell));
                CHECK(wins_within(next, 5));
                ++left_out;
            }
        }
    }
    CHECK(left_out > 20);
}

TEST_CASE("A proven win holds against every reply") {
    const rules::StonesRules rules = some_rules();
    Engine engine;
    int replies = 0;
    for (const StonesPosition& start : crowded_positions(rules, 60)) {
        const Report proof = engine.solve(start, {.nodes = 3000});
        const rules::Position next = rules::Position(start).after(proof.move);
        if (proof.outcome != Outcome::Win || next.is_over()) {
            continue;
        }
        for (const Move reply : next.legal_moves()) {
            if (next.after(reply).stones().foul()) {
                continue;
            }
            REQUIRE_FALSE(next.after(reply).is_over());
            CHECK(engine.solve(next.after(reply), {.nodes = 20'000}).outcome == Outcome::Win);
            ++replies;
        }
    }
    CHECK(replies > 0);
}

}  // namespace teahouse::ai::stones
