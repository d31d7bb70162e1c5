#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/stones/nnue/weights.h"

namespace teahouse::ai::stones::nnue {

/// Numbers from -32 to 32, in `units`.
struct alignas(32) Shorts {
    std::array<std::int16_t, vector_width> lanes{};
};

/// Sums of products of those.
struct alignas(32) Ints {
    std::array<std::int32_t, vector_width / 2> lanes{};
};

/// For each two inputs, the two weights of each output side by side, as vector code wants them.
template <std::size_t InputVectors, std::size_t OutputVectors>
using Layer = std::array<std::array<Shorts, 2 * OutputVectors>, InputVectors * vector_width / 2>;

/// The large network in whole numbers, laid out for the search under one set of rules. It takes
/// some milliseconds to make; threads share it.
struct Network {
    using Hidden = std::array<Shorts, hidden_vectors>;

    /// By a point's trait.
    struct Points {
        std::vector<PointValues<Shorts>> values;
        std::vector<Shorts> policy;
    };

    Network(const Weights& fitted, const rules::StonesRules& rules);

    /// Made once, and kept for as long as the program runs.
    static const Network& built_in(const rules::StonesRules& rules);

    const Points& points_of(Player mover) const {
        return mover == Player::One ? points.front() : points.back();
    }

    /// Only under Renju has each colour its own.
    std::vector<Points> points;
    std::vector<WindowValues<Shorts>> window_values;
    /// A product with one of its gains comes out at half its worth, so that they can reach 2.
    std::vector<WindowPolicy<Shorts>> window_policy;
    std::vector<Shorts> surroundings;
    Layer<input_vectors, hidden_vectors> first;
    std::array<Hidden, bias_row_count> first_bias;
    Layer<hidden_vectors, hidden_vectors> second;
    Hidden second_bias;
    Hidden output;
    Layer<hidden_vectors, 1> mood;
    Shorts mood_bias;
    Shorts district_gains;
};

}  // namespace teahouse::ai::stones::nnue
