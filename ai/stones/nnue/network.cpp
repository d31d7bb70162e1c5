#include "ai/stones/nnue/network.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace teahouse::ai::stones::nnue {
namespace {

/// Never INT16_MIN, whose square the processors round differently.
std::int16_t in_units(float weight) {
    constexpr float largest = INT16_MAX;
    const float rounded = weight * units + std::copysign(0.5F, weight);
    return static_cast<std::int16_t>(std::min(std::max(rounded, -largest), largest));
}

/// The same network, with its numbers where 16 bits hold them best.
Weights rescaled(Weights weights) {
    const auto scale = [&](const Block& block, int rows, int first_vector, int vectors, float by) {
        for (int row = 0; row < rows; ++row) {
            for (float& weight :
                 weights.row(block, row)
                     .subspan(first_vector * vector_width, vectors * vector_width)) {
                weight *= by;
            }
        }
    };
    // The districts' squares add up to about 100 on a crowded board.
    constexpr float shrink = 0.5F;
    scale(blocks::point_values, blocks::point_values.rows, 0, district_vectors, shrink);
    scale(blocks::window_values, blocks::window_values.rows, 0, district_vectors, shrink);
    scale(blocks::first, district_vectors * vector_width, 0, hidden_vectors, 1 / (shrink * shrink));
    scale(blocks::district_gains, 1, 0, 1, product_divisor / shrink);
    scale(blocks::window_policy, blocks::window_policy.rows, 1, 1, product_divisor / 2.0F);
    return weights;
}

/// The sum of some rows.
template <typename Row>
Row row_of(const Weights& weights, const Block& block, std::span<const int> rows) {
    constexpr std::size_t columns = sizeof(Row) / sizeof(std::int16_t);
    const std::array<float, columns> sums = sum_of_rows<columns>(weights, block, rows);
    std::array<std::int16_t, columns> rounded;
    std::ranges::transform(sums, rounded.begin(), in_units);
    return std::bit_cast<Row>(rounded);
}

template <typename Row>
Row row_of(const Weights& weights, const Block& block, int row = 0) {
    return row_of<Row>(weights, block, std::array{row});
}

template <typename AnyLayer>
AnyLayer layer_of(const Weights& weights, const Block& block) {
    AnyLayer layer;
    for (int input = 0; input < block.rows; ++input) {
        for (int output = 0; output < block.columns; ++output) {
            const int place = 2 * output + input % 2;
            layer[input / 2][place / vector_width].lanes[place % vector_width] =
                in_units(weights.row(block, input)[output]);
        }
    }
    return layer;
}

Network::Points points_in(const Weights& weights, Setting setting) {
    Network::Points points;
    points.values.reserve(point_trait_count);
    points.policy.reserve(point_trait_count);
    for (int trait = 0; trait < point_trait_count; ++trait) {
        const std::span<const int> features = features_of_point(trait, setting);
        points.values.push_back(
            row_of<PointValues<Shorts>>(weights, blocks::point_values, features));
        points.policy.push_back(row_of<Shorts>(weights, blocks::point_policy, features));
    }
    return points;
}

/// Rules that are alike in these two things have the same network.
template <bool Captures, Setting BlacksSetting>
const Network& kept_network(const rules::StonesRules& rules) {
    static const Network network(nnue::built_in_weights(rules), rules);
    return network;
}

template <bool Captures>
const Network& kept_network(const rules::StonesRules& rules) {
    switch (setting_of(rules, Player::One)) {
    case Setting::Usual:
        return kept_network<Captures, Setting::Usual>(rules);
    case Setting::ExactOrKeryo:
        return kept_network<Captures, Setting::ExactOrKeryo>(rules);
    default:
        return kept_network<Captures, Setting::RenjuBlack>(rules);
    }
}

}  // namespace

Network::Network(const Weights& fitted, const rules::StonesRules& rules) {
    const Weights weights = rescaled(fitted);
    first = layer_of<decltype(first)>(weights, blocks::first);
    second = layer_of<decltype(second)>(weights, blocks::second);
    second_bias = row_of<Hidden>(weights, blocks::second_bias);
    output = row_of<Hidden>(weights, blocks::output);
    mood = layer_of<decltype(mood)>(weights, blocks::mood);
    mood_bias = row_of<Shorts>(weights, blocks::mood_bias);
    district_gains = row_of<Shorts>(weights, blocks::district_gains);
    points.push_back(points_in(weights, setting_of(rules, Player::One)));
    if (rules.fouls) {
        points.push_back(points_in(weights, setting_of(rules, Player::Two)));
    }
    window_values.reserve(window_count);
    window_policy.reserve(window_count);
    for (int window = 0; window < window_count; ++window) {
        const std::span<const int> features = features_of_window(window);
        window_values.push_back(
            row_of<WindowValues<Shorts>>(weights, blocks::window_values, features));
        window_policy.push_back(
            row_of<WindowPolicy<Shorts>>(weights, blocks::window_policy, features));
    }
    for (int row = 0; row < surrounding_count; ++row) {
        surroundings.push_back(row_of<Shorts>(weights, blocks::surroundings, row));
    }
    for (int row = 0; row < bias_row_count; ++row) {
        first_bias[row] = row_of<Hidden>(weights, blocks::first_bias, row);
    }
}

const Network& Network::built_in(const rules::StonesRules& rules) {
    return rules.captures ? kept_network<true>(rules) : kept_network<false>(rules);
}

}  // namespace teahouse::ai::stones::nnue
