#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/stones/traits.h"

namespace teahouse::ai::stones {

/// What an empty point adds to the sums of its part of the board.
inline constexpr int lane_count = 32;
inline constexpr int hidden_count = 32;
/// The reasons that a move can have.
inline constexpr int motive_count = 8;

/// Brings the sums of squares near 1, where fitting works best.
inline constexpr float square_scale = 1.0F / 32;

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
inline constexpr Block lanes{"lanes", prospect_feature_count, lane_count, 0};
inline constexpr Block hidden{"hidden", lane_count, hidden_count, lanes.end()};
/// By the pairs that the mover has taken, and then by the other side's.
inline constexpr Block hidden_bias{"hidden_bias", 2 * rules::pairs_to_win, hidden_count,
                                   hidden.end()};
inline constexpr Block output{"output", 1, hidden_count, hidden_bias.end()};
// The appeal of a move.
inline constexpr Block motives{"motives", feature_count, motive_count, output.end()};
inline constexpr Block mood{"mood", hidden_count, motive_count, motives.end()};
inline constexpr Block mood_bias{"mood_bias", 1, motive_count, mood.end()};

inline constexpr std::array all{lanes, hidden, hidden_bias, output, motives, mood, mood_bias};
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

/// The sum of some rows of a block that has so many columns, in either network.
template <std::size_t Columns, typename AnyWeights>
std::array<float, Columns> sum_of_rows(const AnyWeights& weights, const Block& block,
                                       std::span<const int> rows) {
    std::array<float, Columns> sums{};
    for (const int row : rows) {
        const float* const values = weights.row(block, row).data();
        for (std::size_t column = 0; column < Columns; ++column) {
            sums[column] += values[column];
        }
    }
    return sums;
}

/// A trait's weights, gathered from its features.
std::array<float, lane_count> lanes_of(const Weights& weights, Trait trait);
std::array<float, motive_count> motives_of(const Weights& weights, Trait trait);

/// Each block's name, and then its rows in whole ten-thousandths.
std::string format_weights(const Weights& weights);
/// Throws InputError.
Weights parse_weights(std::string_view text);
/// The weights that come with the program.
Weights built_in_weights(const rules::StonesRules& rules);

}  // namespace teahouse::ai::stones
