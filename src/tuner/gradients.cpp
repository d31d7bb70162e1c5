#include "src/tuner/gradients.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace teahouse::tuner {
namespace {

namespace blocks = ai::stones::blocks;
using ai::stones::hidden_count;
using ai::stones::input_count;
using ai::stones::lane_count;
using ai::stones::pattern_count;
using LaneValues = std::array<float, lane_count>;
using Inputs = std::array<float, input_count>;

/// The units of the network for one position.
struct Activations {
    std::array<float, input_count> inputs{};
    std::array<float, hidden_count> hidden{};
    float logit = 0;  ///< Of the mover's winning.
};

/// As Network::estimate, without its rounding.
Activations activate(const Weights& weights, const std::array<float, input_count>& sums,
                     BothSides<int> pairs_taken) {
    Activations units;
    for (int side = 0; side < 2; ++side) {
        const auto bias =
            weights.row(blocks::input_bias, side * rules::pairs_to_win + pairs_taken[side]);
        for (int lane = 0; lane < lane_count; ++lane) {
            const int input = side * lane_count + lane;
            units.inputs[input] = std::max(sums[input] + bias[lane], 0.0F);
        }
    }
    std::array<float, hidden_count> hidden{};
    for (int input = 0; input < input_count; ++input) {
        const auto row = weights.row(blocks::hidden, input);
        for (int unit = 0; unit < hidden_count; ++unit) {
            hidden[unit] += units.inputs[input] * row[unit];
        }
    }
    for (int unit = 0; unit < hidden_count; ++unit) {
        units.hidden[unit] = std::max(hidden[unit] + weights.row(blocks::hidden_bias)[unit], 0.0F);
    }
    for (int unit = 0; unit < hidden_count; ++unit) {
        units.logit += units.hidden[unit] * weights.row(blocks::output)[unit];
    }
    return units;
}

void add_to(std::span<float> sums, std::span<const float> values, float factor = 1) {
    for (std::size_t index = 0; index < sums.size(); ++index) {
        sums[index] += factor * values[index];
    }
}

std::span<float, lane_count> side_of(Inputs& inputs, int side) {
    return std::span<float, lane_count>(&inputs[side * lane_count], lane_count);
}

std::vector<LaneValues> lanes_by_source(const Weights& weights) {
    std::vector<LaneValues> lanes(lane_source_count);
    for (int source = 0; source < lane_source_count; ++source) {
        if (source < pattern_count) {
            lanes[source] = lanes_of_pattern(weights, source);
        } else {
            add_to(lanes[source], weights.row(blocks::pair_lanes, source - pattern_count));
        }
    }
    return lanes;
}

void spread_to_features(std::span<const LaneValues> slopes, Weights& gradient) {
    for (int source = 0; source < lane_source_count; ++source) {
        if (source >= pattern_count) {
            add_to(gradient.row(blocks::pair_lanes, source - pattern_count), slopes[source]);
        } else if (slopes[source] != LaneValues{}) {
            for (const int feature : ai::stones::features_of(source)) {
                add_to(gradient.row(blocks::pattern_lanes, feature), slopes[source]);
            }
        }
    }
}

/// Carries the slope at the logit back through the network, and returns the slopes at its inputs.
Inputs propagate_back(const Weights& weights, const Activations& units, float slope,
                      Weights& gradient) {
    add_to(gradient.row(blocks::output), units.hidden, slope);
    std::array<float, hidden_count> at_hidden{};
    for (int unit = 0; unit < hidden_count; ++unit) {
        at_hidden[unit] = units.hidden[unit] > 0 ? slope * weights.row(blocks::output)[unit] : 0;
    }
    add_to(gradient.row(blocks::hidden_bias), at_hidden);
    Inputs at_inputs{};
    for (int input = 0; input < input_count; ++input) {
        if (units.inputs[input] > 0) {
            add_to(gradient.row(blocks::hidden, input), at_hidden, units.inputs[input]);
            at_inputs[input] = std::inner_product(at_hidden.begin(), at_hidden.end(),
                                                  weights.row(blocks::hidden, input).begin(), 0.0F);
        }
    }
    return at_inputs;
}

using PatternAppeals = BothSides<std::array<float, pattern_count>>;

/// Calls `visit` with each term of a move's appeal, as Network::appeal adds them up.
template <typename Patterns, typename Others, typename Visit>
void for_each_term(const ai::stones::MoveTraits& move, Patterns& patterns, Others& others,
                   Visit visit) {
    visit(others.row(blocks::threat_appeal, move.under_attack ? 1 : 0)[move.threats()]);
    for (int side = 0; side < 2; ++side) {
        visit(patterns[side][move.patterns[side].index()]);
        visit(others.row(blocks::pair_appeal, side)[move.pair_plays[side].index()]);
        visit(others.row(blocks::nearness_appeal, side)[move.nearness[side]]);
    }
}

}  // namespace

double add_gradient(const Weights& weights, std::span<const EstimateSample> batch,
                    Weights& gradient) {
    const std::vector<LaneValues> lanes = lanes_by_source(weights);
    std::vector<LaneValues> slopes(lane_source_count);
    double loss = 0;
    for (const EstimateSample& sample : batch) {
        Inputs sums{};
        for (int side = 0; side < 2; ++side) {
            for (const LaneSource source : sample.sources[side]) {
                add_to(side_of(sums, side), lanes[source]);
            }
        }
        const Activations units = activate(weights, sums, sample.pairs_taken);
        const double logit = units.logit;
        loss += std::log1p(std::exp(logit)) - sample.chance * logit;
        const auto slope = static_cast<float>(1 / (1 + std::exp(-logit)) - sample.chance);
        Inputs at_inputs = propagate_back(weights, units, slope, gradient);
        for (int side = 0; side < 2; ++side) {
            const int bias = side * rules::pairs_to_win + sample.pairs_taken[side];
            add_to(gradient.row(blocks::input_bias, bias), side_of(at_inputs, side));
            for (const LaneSource source : sample.sources[side]) {
                add_to(slopes[source], side_of(at_inputs, side));
            }
        }
    }
    spread_to_features(slopes, gradient);
    return loss;
}

double add_gradient(const Weights& weights, std::span<const AppealSample> batch,
                    Weights& gradient) {
    PatternAppeals appeals{};
    PatternAppeals slopes{};
    for (int side = 0; side < 2; ++side) {
        for (int pattern = 0; pattern < pattern_count; ++pattern) {
            appeals[side][pattern] = appeal_of_pattern(weights, side, pattern);
        }
    }
    double loss = 0;
    std::vector<float> odds;
    for (const AppealSample& moves : batch) {
        odds.clear();
        for (const ai::stones::MoveTraits& move : moves) {
            float appeal = 0;
            for_each_term(move, appeals, weights, [&](float term) { appeal += term; });
            odds.push_back(std::exp(appeal));
        }
        const float total = std::reduce(odds.begin(), odds.end());
        loss -= std::log(odds.front() / total);
        odds.front() -= total;
        for (std::size_t index = 0; const ai::stones::MoveTraits& move : moves) {
            for_each_term(move, slopes, gradient,
                          [slope = odds[index++] / total](float& term) { term += slope; });
        }
    }
    for (int side = 0; side < 2; ++side) {
        for (int pattern = 0; pattern < pattern_count; ++pattern) {
            for (const int feature : ai::stones::features_of(pattern)) {
                gradient.row(blocks::pattern_appeal, side)[feature] += slopes[side][pattern];
            }
        }
    }
    return loss;
}

}  // namespace teahouse::tuner
