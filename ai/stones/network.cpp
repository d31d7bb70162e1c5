#include "ai/stones/network.h"

#include <algorithm>

namespace teahouse::ai::stones {
namespace {

/// Fine enough for one point, and coarse enough for a board's sum to fit 16 bits.
constexpr float lane_units = 512;
constexpr float hidden_units = 1024;
/// Far above what real games reach. It keeps a unit's sum within 32 bits on any painted board.
constexpr std::int16_t highest_input = 12'000;

std::int16_t in_units(float weight, float units) {
    return static_cast<std::int16_t>(std::lround(weight * units));
}

void round_into(std::span<std::int16_t> rounded, std::span<const float> weights, float units) {
    std::ranges::transform(weights, rounded.begin(),
                           [&](float weight) { return in_units(weight, units); });
}

Lanes lanes_in_units(std::span<const float> weights) {
    std::array<std::int16_t, lane_count> sums{};
    round_into(sums, weights, lane_units);
    return Lanes::of(sums);
}

}  // namespace

std::array<float, lane_count> lanes_of_pattern(const Weights& weights, int pattern) {
    std::array<float, lane_count> lanes{};
    if (counts_in_estimate(pattern)) {
        for (const int feature : features_of(pattern)) {
            const auto row = weights.row(blocks::pattern_lanes, feature);
            std::ranges::transform(lanes, row, lanes.begin(), std::plus());
        }
    }
    return lanes;
}

float appeal_of_pattern(const Weights& weights, int side, int pattern) {
    float appeal = 0;
    for (const int feature : features_of(pattern)) {
        appeal += weights.row(blocks::pattern_appeal, side)[feature];
    }
    return appeal;
}

Network::Network(const Weights& weights) {
    lay_out_estimate(weights);
    lay_out_appeal(weights);
}

void Network::lay_out_estimate(const Weights& weights) {
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
        pattern_lanes_[pattern] = lanes_in_units(lanes_of_pattern(weights, pattern));
    }
    // Play 0 does nothing to pairs, and adds nothing.
    for (int play = 1; play < PairPlay::count; ++play) {
        pair_lanes_[play] = lanes_in_units(weights.row(blocks::pair_lanes, play));
    }
    for (int row = 0; row < blocks::input_bias.rows; ++row) {
        round_into(input_bias_[row / rules::pairs_to_win][row % rules::pairs_to_win],
                   weights.row(blocks::input_bias, row), lane_units);
    }
    for (int unit = 0; unit < hidden_count; ++unit) {
        for (int input = 0; input < input_count; ++input) {
            hidden_[unit][input] = in_units(weights.row(blocks::hidden, input)[unit], hidden_units);
        }
        constexpr float units = lane_units * hidden_units;
        hidden_bias_[unit] = static_cast<int>(weights.row(blocks::hidden_bias)[unit] * units);
        output_[unit] = weights.row(blocks::output)[unit] * score_per_logit / units;
    }
}

void Network::lay_out_appeal(const Weights& weights) {
    for (int row = 0; row < 2; ++row) {
        for (int pattern = 0; pattern < pattern_count; ++pattern) {
            pattern_appeal_[row][pattern] =
                in_units(appeal_of_pattern(weights, row, pattern), appeal_per_logit);
        }
        round_into(pair_appeal_[row], weights.row(blocks::pair_appeal, row), appeal_per_logit);
        round_into(nearness_appeal_[row], weights.row(blocks::nearness_appeal, row),
                   appeal_per_logit);
        round_into(threat_appeal_[row], weights.row(blocks::threat_appeal, row), appeal_per_logit);
    }
}

Score Network::estimate(const Lanes& mover, const Lanes& other, BothSides<int> pairs_taken) const {
    const BothSides<std::array<std::int16_t, lane_count>> sums{mover.sums(), other.sums()};
    alignas(Lanes) std::array<std::int16_t, input_count> inputs;
    for (int side = 0; side < 2; ++side) {
        const auto& bias = input_bias_[side][pairs_taken[side]];
        for (int lane = 0; lane < lane_count; ++lane) {
            inputs[side * lane_count + lane] = std::clamp<std::int16_t>(
                static_cast<std::int16_t>(sums[side][lane] + bias[lane]), 0, highest_input);
        }
    }
    float score = 0;
    for (int unit = 0; unit < hidden_count; ++unit) {
        int sum = 0;
#pragma GCC unroll 1
        for (int input = 0; input < input_count; ++input) {
            sum += inputs[input] * hidden_[unit][input];
        }
        score += static_cast<float>(std::max(sum + hidden_bias_[unit], 0)) * output_[unit];
    }
    return static_cast<Score>(std::clamp<float>(score, -highest_estimate, highest_estimate));
}

}  // namespace teahouse::ai::stones
