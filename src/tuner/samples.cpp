#include "src/tuner/samples.h"

#include <algorithm>
#include <memory>

#include "ai/stones/threats.h"

namespace teahouse::tuner {
namespace {

using ai::stones::Board;
using ai::stones::Cell;

/// How much of a position's worth is taken from what came after it.
constexpr float hindsight = 0.7F;

Sample sample_of(const Board& board, const Label& label) {
    Sample sample{.pairs_taken = board.pairs_by_side()};
    const auto add = [&](Cell cell) {
        const rules::Point point = board.rules().point_of({cell});
        sample.points.push_back({board.traits(cell), static_cast<std::uint8_t>(point.x),
                                 static_cast<std::uint8_t>(point.y)});
    };
    ai::stones::CellSet moves = board.nearby_cells();
    moves.insert(label.best.index);
    add(label.best.index);
    for (const Cell cell : moves) {
        if (cell != label.best.index) {
            add(cell);
        }
    }
    sample.move_count = label.is_lost() ? 0 : moves.count();
    for (const Cell cell : board.empty_cells() - moves) {
        if (std::ranges::any_of(board.spot(cell).prospects(board.to_move()),
                                ai::stones::counts_in_estimate)) {
            add(cell);
        }
    }
    sample.points.shrink_to_fit();
    return sample;
}

void add_samples(const ai::stones::Tables& tables, const TrainingGame& game,
                 std::vector<Sample>& samples) {
    const std::vector<float> chances = chances_in(game);
    Board board(tables, rules::StonesPosition(game.rules));
    for (std::size_t index = 0; index < game.turns.size(); ++index) {
        const Turn& turn = game.turns[index];
        if (winning_cells(board, board.to_move()).any()) {
            return;
        }
        if (turn.label && !must_block(board)) {
            Sample& sample = samples.emplace_back(sample_of(board, *turn.label));
            sample.chance = quick_win(board) ? std::nullopt : std::optional(chances[index]);
        }
        board.play(turn.played.index);
    }
}

}  // namespace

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

std::vector<Sample> samples_of(std::span<const TrainingGame> games) {
    std::vector<Sample> samples;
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
