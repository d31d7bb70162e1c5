#include <algorithm>
#include <cmath>
#include <ranges>

#include "ai/stones/judge.h"
#include "ai/stones/nnue/large_evaluator.h"
#include "ai/stones/nnue/network.h"
#include "ai/stones/threats.h"
#include "src/tuner/nnue/fitting.h"
#include "src/tuner/spsa.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::tuner::nnue {
namespace {

namespace engine = ai::stones;

std::vector<TrainingGame> quick_games(const char* rule, std::size_t count) {
    engine::StonesEngine player;
    rules::Random random(2);
    std::vector<TrainingGame> games;
    while (games.size() < count) {
        games.push_back(play_training_game(player, {.nodes = 60, .rule = rule}, random));
    }
    return games;
}

/// Calls `visit` with the board before each labelled turn that the tuner learns from.
void for_each_sampled(const TrainingGame& game, const engine::Tables& tables, auto visit) {
    engine::Board board(tables, rules::StonesPosition(game.rules));
    for (const Turn& turn : game.turns) {
        if (winning_cells(board, board.to_move()).any()) {
            return;
        }
        if (turn.label && !must_block(board) && !quick_win(board)) {
            visit(board, *turn.label);
        }
        board.play(turn.played.index);
    }
}

}  // namespace

TEST_CASE("The tuner's floats lose as much as the search's whole numbers do") {
    const TrainingGame game = quick_games(GENERATE("standard", "renju", "keryo"), 1).front();
    CHECK(parse_game(format_game(game)) == game);
    const std::vector<Sample> samples = nnue::samples_of(std::array{game});
    const Weights weights = engine::nnue::built_in_weights(game.rules);
    Backpropagation floats(weights);
    Weights slopes;
    const engine::Tables tables(game.rules, engine::Weights{});
    std::size_t index = 0;
    for_each_sampled(game, tables, [&](const engine::Board& board, const Label& label) {
        const Sample& sample = samples.at(index++);
        const Losses losses = floats.run({&sample, 1}, slopes);
        const auto evaluator =
            make_large_evaluator(board, engine::nnue::Network::built_in(game.rules));
        const double logit = evaluator->evaluate() / double{engine::score_per_logit};
        CHECK(std::abs(std::log1p(std::exp(logit)) - sample.chance * logit - losses.estimate) <
              0.1);

        engine::CellSet moves = choices_of(board).cells;
        moves.insert(label.best.index);
        engine::Ratings ratings{};
        evaluator->rate(moves, ratings);
        double odds = 0;
        for (const engine::Cell move : moves) {
            odds += std::exp((ratings[move] - ratings[label.best.index]) /
                             double{engine::appeal_per_logit});
        }
        CHECK((sample.move_count == 0 || std::abs(std::log(odds) - losses.appeal) < 0.15));
    });
    CHECK(index == samples.size());
    CHECK(index > 3);
}

TEST_CASE("The large network's gradient is the slope of the loss, in every block") {
    const std::vector<TrainingGame> games = quick_games("pente", 1);
    const std::vector<Sample> samples = nnue::samples_of(games);
    Weights weights = engine::nnue::built_in_weights(games.front().rules);
    Backpropagation backpropagation(weights);
    Weights slopes;
    backpropagation.run(samples, slopes);
    Weights unused;
    for (const engine::Block& block : engine::nnue::blocks::all) {
        INFO(block.name);
        const auto steepest = std::ranges::max(std::views::iota(block.start, block.end()), {},
                                               [&](int at) { return std::abs(slopes.values[at]); });
        const float value = weights.values[steepest];
        const auto loss_after = [&](float step) {
            weights.values[steepest] = value + step;
            const Losses losses = backpropagation.run(samples, unused);
            weights.values[steepest] = value;
            return losses.estimate + appeal_share * losses.appeal;
        };
        constexpr float step = 0.0005F;
        const double measured = (loss_after(step) - loss_after(-step)) / (2 * step);
        CHECK(std::abs(measured / slopes.values[steepest] - 1) < 0.1);
    }
}

TEST_CASE("A grown network starts near the small one, and a fit takes it further", "[long]") {
    const std::vector<TrainingGame> games = quick_games("freestyle", 300);
    const engine::Weights small = engine::built_in_weights(games.front().rules);
    const Weights grown = grown_from(small, 1);

    const engine::Tables tables(games.front().rules, small);
    const engine::nnue::Network network(grown, tables.rules);
    for_each_sampled(games.front(), tables, [&](const engine::Board& board, const Label&) {
        CHECK(std::abs(make_large_evaluator(board, network)->evaluate() -
                       engine::Judge(board).assess().score) < engine::score_per_logit / 2);
    });

    const std::vector<Sample> unseen = nnue::samples_of(std::span(games).last(60));
    const Weights fitted = fit(grown, {games.begin(), games.end() - 60}, {.epochs = 2});
    CHECK(losses_of(fitted, unseen).appeal < losses_of(grown, unseen).appeal);
}

TEST_CASE("A training game under no rule with stones is refused by name") {
    CHECK_THAT(testing::error_of([] { parse_game("15 dots 1 2"); }), testing::mentions("'dots'"));
    CHECK(parse_game("19 1 180") == parse_game("19 pente 180"));
}

TEST_CASE("SPSA finds the one constant that decides noisy games") {
    constexpr float best = 200;
    rules::Random random(1);
    const Selectivity tuned = tune({}, 2000, random, [&](const auto& one, const auto& other) {
        const bool is_nearer =
            std::abs(one.futility_per_ply - best) < std::abs(other.futility_per_ply - best);
        return is_nearer == (random.below(4) > 0) ? 1 : -1;
    });
    CHECK(std::abs(tuned.futility_per_ply - best) < 15);
    CHECK_THAT(format_selectivity({}), testing::mentions("    .futility_per_ply = 110.00F,\n"));
}

}  // namespace teahouse::tuner::nnue
