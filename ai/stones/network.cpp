#include "ai/stones/network.h"

#include <algorithm>

#include "ai/stones/vectors.h"

namespace teahouse::ai::stones {
namespace {

/// Keeps the sum of a move's motives within 32 bits.
constexpr float strongest_mood = 16;

template <std::size_t Count>
std::array<std::int16_t, Count> in_units(const std::array<float, Count>& weights, float units) {
    std::array<std::int16_t, Count> rounded{};
    std::ranges::transform(weights, rounded.begin(), [&](float weight) {
        return static_cast<std::int16_t>(weight * units + std::copysign(0.5F, weight));
    });
    return rounded;
}

void copy_block(const Weights& weights, const Block& block, auto& matrix) {
    for (int row = 0; row < block.rows; ++row) {
        std::ranges::copy(weights.row(block, row), matrix[row].begin());
    }
}

/// Adds the rows of a matrix, each times its factor. If g++ may unroll a whole row, it makes
/// vector code of the wrong loop.
template <std::size_t Rows, std::size_t Columns>
std::array<float, Columns> add_rows(std::array<float, Columns> sums,
                                    const std::array<std::array<float, Columns>, Rows>& matrix,
                                    const std::array<float, Rows>& factors) {
    for (std::size_t row = 0; row < Rows; ++row) {
#pragma GCC unroll 4
        for (std::size_t column = 0; column < Columns; ++column) {
            sums[column] += factors[row] * matrix[row][column];
        }
    }
    return sums;
}

}  // namespace

Network::Network(const Weights& weights) {
    for (Trait trait = 0; trait < prospect_count; ++trait) {
        lanes_[trait] = {in_units(lanes_of(weights, trait), Lanes::units)};
    }
    for (Trait trait = 0; trait < trait_count; ++trait) {
        motives_[trait] =
            std::bit_cast<Motives>(in_units(motives_of(weights, trait), motive_units));
    }
    copy_block(weights, blocks::hidden, hidden_);
    copy_block(weights, blocks::hidden_bias, hidden_bias_);
    copy_block(weights, blocks::output, output_);
    copy_block(weights, blocks::mood, mood_);
    copy_block(weights, blocks::mood_bias, mood_bias_);
}

Assessment Network::assess(const std::array<float, lane_count>& inputs,
                           BothSides<int> pairs_taken) const {
    return with_widest_vectors([&] {
        std::array<float, hidden_count> hidden = hidden_bias_[pairs_taken[0]];
        for (int unit = 0; unit < hidden_count; ++unit) {
            hidden[unit] += hidden_bias_[rules::pairs_to_win + pairs_taken[1]][unit];
        }
        hidden = add_rows(hidden, hidden_, inputs);
        // Unrolled, this would be a branch for each unit in WebAssembly.
#pragma GCC unroll 1
        for (float& unit : hidden) {
            unit = unit > 0 ? unit : 0;
        }
        float logit = 0;
        for (int unit = 0; unit < hidden_count; ++unit) {
            logit += hidden[unit] * output_[0][unit];
        }
        const auto score = static_cast<Score>(
            std::clamp<float>(logit * score_per_logit, -highest_estimate, highest_estimate));
        return Assessment{score, mood_of(hidden)};
    });
}

Motives Network::mood_of(const std::array<float, hidden_count>& hidden) const {
    std::array<float, motive_count> mood = add_rows(mood_bias_[0], mood_, hidden);
    for (float& strength : mood) {
        strength = std::clamp(strength, -strongest_mood, strongest_mood);
    }
    return std::bit_cast<Motives>(in_units(mood, motive_units));
}

}  // namespace teahouse::ai::stones
