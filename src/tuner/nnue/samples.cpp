#include "src/tuner/nnue/samples.h"

#include <algorithm>
#include <list>

#include "ai/stones/threats.h"
#include "src/tuner/samples.h"

namespace teahouse::tuner::nnue {
namespace {

using ai::stones::Board;
using ai::stones::Cell;
using ai::stones::CellSet;
using ai::stones::Tables;
using ai::stones::nnue::Sight;

Sample sample_of(const Board& board, const Sight& sight, const Label& label, float chance) {
    CellSet rivals = choices_of(board).cells;
    rivals.erase(ai::stones::pass_cell);
    rivals.erase(label.best.index);
    CellSet counting;
    for (const Cell cell : board.empty_cells()) {
        counting.insert_if(cell, ai::stones::nnue::counts(board.spot(cell)));
    }
    CellSet rest = counting - rivals;
    rest.erase(label.best.index);

    Sample sample{.move_count = label.is_lost() || !rivals.any() ? 0 : 1 + rivals.count(),
                  .setting = ai::stones::nnue::setting_of(board.rules(), board.to_move()),
                  .bias_rows = ai::stones::nnue::bias_rows_of(board),
                  .chance = chance};
    sample.points.reserve(1 + rivals.count() + rest.count());
    const auto add = [&](Cell cell) {
        const rules::Point point = board.rules().point_of({cell});
        sample.points.push_back({sight.traits(cell), ai::stones::nnue::surroundings_of(board, cell),
                                 static_cast<std::uint8_t>(point.x),
                                 static_cast<std::uint8_t>(point.y), counting.contains(cell)});
    };
    add(label.best.index);
    for (const CellSet& cells : {rivals, rest}) {
        for (const Cell cell : cells) {
            add(cell);
        }
    }
    return sample;
}

void add_samples(const Tables& tables, const TrainingGame& game, std::vector<Sample>& samples) {
    const std::vector<float> chances = chances_in(game);
    Board board(tables, rules::StonesPosition(game.rules));
    rules::PerPlayer<Sight> sights{
        {Sight(board, rules::Player::One), Sight(board, rules::Player::Two)}};
    for (std::size_t index = 0; index < game.turns.size(); ++index) {
        const Turn& turn = game.turns[index];
        if (winning_cells(board, board.to_move()).any()) {
            return;
        }
        if (turn.label && !must_block(board) && !quick_win(board)) {
            Sight& sight = sights[board.to_move()];
            sight.catch_up();
            samples.push_back(sample_of(board, sight, *turn.label, chances[index]));
        }
        board.play(turn.played.index);
    }
}

}  // namespace

std::vector<Sample> samples_of(std::span<const TrainingGame> games) {
    std::vector<Sample> samples;
    std::list<Tables> made;
    for (const TrainingGame& game : games) {
        const auto found = std::ranges::find(made, game.rules, &Tables::rules);
        add_samples(found != made.end() ? *found : made.emplace_back(game.rules, tuner::Weights{}),
                    game, samples);
    }
    return samples;
}

}  // namespace teahouse::tuner::nnue
