#include "ai/stones/prover.h"

#include "ai/engine.h"
#include "ai/stones/nnue/network.h"
#include "rules/variants.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::stones {
namespace {

std::optional<Verdict> proof_by_threats(const Tables& tables, const rules::StonesPosition& position,
                                        Player attacker, std::uint64_t nodes) {
    Board board(tables, position);
    if (const std::optional<ForcedWin> win = quick_win(board)) {
        return Verdict{win->move, win_in(win->plies)};
    }
    Memory memory(std::size_t{1} << 20, 0, NetworkSize::Large);
    Budget budget({});
    const SearchContext context{
        .memory = memory, .budget = budget, .network = &nnue::Network::built_in(tables.rules)};
    return Prover(board, context).prove_win_of(attacker, nodes);
}

/// The prover attacks. The defender is the search, which has a table of its own.
std::optional<Player> winner_of_attack(const Tables& tables, rules::Position position) {
    const Player attacker = position.to_move();
    Engine defender;
    while (!position.is_over()) {
        if (position.to_move() != attacker) {
            position.play(defender.best(position, FullStrength{}, {.nodes = 1500}).move);
            continue;
        }
        const std::optional<Verdict> proof =
            proof_by_threats(tables, position.stones(), attacker, 300'000);
        if (!proof) {
            return std::nullopt;
        }
        position.play(move_of(proof->move));
    }
    return position.winner();
}

}  // namespace

TEST_CASE("What the prover proves, it wins against the search", "[long]") {
    const rules::Variant& variant =
        *rules::variant_named(GENERATE("freestyle", "standard", "renju", "caro", "pente", "keryo"));
    INFO(variant.name);
    const Tables tables(variant.start().stones().rules(),
                        built_in_weights(variant.start().stones().rules()));
    Engine novice;
    int long_wins = 0;
    for (std::uint64_t seed = 0; seed < 60 && long_wins < 5; ++seed) {
        rules::Position position = variant.start();
        std::optional<Verdict> proof;
        while (!position.is_over() &&
               !(proof = proof_by_threats(tables, position.stones(), position.to_move(), 300))) {
            position.play(novice.best(position, Level::Novice2, {.nodes = 100, .seed = seed}).move);
        }
        if (proof && proof->score > 0 && proof->score <= win_in(7)) {
            ++long_wins;
            CHECK(winner_of_attack(tables, position) == position.to_move());
        }
    }
    CHECK(long_wins == 5);
}

TEST_CASE("The prover finds a win by threes and fours for either side to move, and none too soon") {
    const rules::StonesRules rules = rules::gomoku_rules(15);
    const Tables tables(rules, built_in_weights(rules));
    rules::Position position =
        testing::played(testing::gomoku(15), "h8 a1 i8 a15 h9 o1 j10 o15").position();
    const std::optional<Verdict> win =
        proof_by_threats(tables, position.stones(), Player::One, 5000);
    REQUIRE(win);
    CHECK(outcome_of(win->score) == Outcome::Win);
    position.play(move_of(win->move));
    const std::optional<Verdict> loss =
        proof_by_threats(tables, position.stones(), Player::One, 5000);
    REQUIRE(loss);
    CHECK(outcome_of(loss->score) == Outcome::Loss);

    const rules::Position early = testing::played(testing::gomoku(15), "h8 h9 i9 g7").position();
    CHECK_FALSE(proof_by_threats(tables, early.stones(), Player::One, 5000));
}

}  // namespace teahouse::ai::stones
