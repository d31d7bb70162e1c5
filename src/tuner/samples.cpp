#include "src/tuner/samples.h"

#include <memory>

#include "ai/stones/threats.h"

namespace teahouse::tuner {
namespace {

using ai::stones::Board;
using ai::stones::Cell;

/// How much of a position's worth is taken from what came after it.
constexpr float hindsight = 0.7F;

/// The mover's chance at each turn: its own opinion, blended with the later ones for as long as
/// the best moves were played.
std::vector<float> chances_in(const TrainingGame& game) {
    std::vector<float> chances(game.turns.size());
    for (std::size_t index = game.turns.size(); index-- > 0 && game.turns[index].label;) {
        const Turn& turn = game.turns[index];
        chances[index] = 0.5F + static_cast<float>(turn.label->opinion) / 2000;
        if (index + 1 < chances.size() && turn.played == turn.label->best) {
            chances[index] += hindsight * (1 - chances[index + 1] - chances[index]);
        }
    }
    return chances;
}

EstimateSample estimate_sample(const Board& board, float chance) {
    EstimateSample sample{.chance = chance};
    for (int side = 0; side < 2; ++side) {
        const rules::Player player = side == 0 ? board.to_move() : opponent(board.to_move());
        sample.pairs_taken[side] = board.pairs_taken(player);
        for (const Cell cell : board.empty_cells()) {
            const ai::stones::Spot& spot = board.spot(cell);
            if (const int pattern = spot.patterns[player].index();
                ai::stones::counts_in_estimate(pattern)) {
                sample.sources[side].push_back(pattern);
            }
            if (const int play = spot.pair_plays[player].index(); play != 0) {
                sample.sources[side].push_back(ai::stones::pattern_count + play);
            }
        }
    }
    return sample;
}

AppealSample appeal_sample(const Board& board, Cell best) {
    AppealSample sample{board.traits(best, board.is_under_attack())};
    for (const Cell cell : board.nearby_cells()) {
        if (cell != best) {
            sample.push_back(board.traits(cell, board.is_under_attack()));
        }
    }
    sample.shrink_to_fit();
    return sample;
}

void add_samples(const ai::stones::Tables& tables, const TrainingGame& game, Samples& samples) {
    const std::vector<float> chances = chances_in(game);
    Board board(tables, rules::StonesPosition(game.rules));
    for (std::size_t index = 0; index < game.turns.size(); ++index) {
        const Turn& turn = game.turns[index];
        if (winning_cells(board, board.to_move()).any()) {
            return;
        }
        if (turn.label && !must_block(board)) {
            samples.appeals.push_back(appeal_sample(board, turn.label->best.index));
            if (!quick_win(board)) {
                samples.estimates.push_back(estimate_sample(board, chances[index]));
            }
        }
        board.play(turn.played.index);
    }
}

}  // namespace

Samples samples_of(std::span<const TrainingGame> games) {
    Samples samples;
    std::unique_ptr<ai::stones::Tables> tables;
    for (const TrainingGame& game : games) {
        if (!tables || tables->rules != game.rules) {
            tables = std::make_unique<ai::stones::Tables>(game.rules, Weights{});
        }
        add_samples(*tables, game, samples);
    }
    return samples;
}

}  // namespace teahouse::tuner
