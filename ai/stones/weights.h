#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/stones/grid.h"

namespace teahouse::ai::stones {

/// How many sums describe one player's prospects, and how many units weigh them.
inline constexpr int lane_count = 16;
inline constexpr int input_count = 2 * lane_count;
inline constexpr int hidden_count = 16;

/// A pattern's weights are the sum of those of its features: each shape, each two shapes, and its
/// threat. Rare patterns thus learn from common ones.
inline constexpr int feature_count =
    shape_count + shape_count * (shape_count + 1) / 2 + threat_count;
using Features = std::array<int, 4 + 6 + 1>;
Features features_of(int pattern);
/// Points with nothing on any line are left out of the estimate, so that the size of the board is.
bool counts_in_estimate(int pattern);

/// A matrix within the weights.
struct Block {
    std::string_view name;
    int rows = 0;
    int columns = 0;
    int start = 0;

    constexpr int end() const { return start + rows * columns; }
};

namespace blocks {
// The estimate of a position.
inline constexpr Block pattern_lanes{"pattern_lanes", feature_count, lane_count, 0};
inline constexpr Block pair_lanes{"pair_lanes", PairPlay::count, lane_count, pattern_lanes.end()};
/// By the pairs that the mover has taken, and then by the other side's.
inline constexpr Block input_bias{"input_bias", 2 * rules::pairs_to_win, lane_count,
                                  pair_lanes.end()};
inline constexpr Block hidden{"hidden", input_count, hidden_count, input_bias.end()};
inline constexpr Block hidden_bias{"hidden_bias", 1, hidden_count, hidden.end()};
inline constexpr Block output{"output", 1, hidden_count, hidden_bias.end()};
// The appeal of a move. Where there are two rows, they are for the mover and the other side.
inline constexpr Block pattern_appeal{"pattern_appeal", 2, feature_count, output.end()};
inline constexpr Block pair_appeal{"pair_appeal", 2, PairPlay::count, pattern_appeal.end()};
inline constexpr Block nearness_appeal{"nearness_appeal", 2, Grid::nearness_count,
                                       pair_appeal.end()};
/// By both sides' threats on the point: at leisure, and then under attack.
inline constexpr Block threat_appeal{"threat_appeal", 2, threat_count* threat_count,
                                     nearness_appeal.end()};

inline constexpr std::array all{pattern_lanes,   pair_lanes,   input_bias,     hidden,
                                hidden_bias,     output,       pattern_appeal, pair_appeal,
                                nearness_appeal, threat_appeal};
}  // namespace blocks

/// Everything that is fitted to self-play.
struct Weights {
    std::vector<float> values = std::vector<float>(blocks::all.back().end());

    std::span<float> row(const Block& block, int index = 0) {
        return std::span(values).subspan(block.start + index * block.columns, block.columns);
    }
    std::span<const float> row(const Block& block, int index = 0) const {
        return std::span(values).subspan(block.start + index * block.columns, block.columns);
    }
};

/// Each block's name, and then its rows in whole ten-thousandths.
std::string format_weights(const Weights& weights);
/// Throws InputError.
Weights parse_weights(std::string_view text);
/// The weights that come with the program.
Weights built_in_weights(const rules::StonesRules& rules);

}  // namespace teahouse::ai::stones
