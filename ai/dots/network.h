#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "ai/dots/features.h"

namespace teahouse::ai::dots {

inline constexpr int wide_lanes = 48;
inline constexpr int narrow_lanes = 16;
/// In whole numbers, this stands for 1.
inline constexpr int weight_unit = 32;
inline constexpr int largest_weight = 127;

/// The rows of a graph's features add up to one wide row. From that comes a narrow one, and from
/// that the chance that the target is reached.
template <typename Number>
struct Layers {
    using Wide = std::array<Number, wide_lanes>;
    using Narrow = std::array<Number, narrow_lanes>;

    struct Head {
        std::array<Wide, narrow_lanes> units;
        Narrow bias;
        Narrow output;
    };

    alignas(64) std::array<Wide, feature_count> features;
    /// By Features::parity.
    std::array<Head, 2> heads;
};

/// Calls `visit` with each row, always in the same order.
template <typename SomeLayers, typename Visit>
void for_each_row(SomeLayers& layers, Visit visit) {
    for (auto& row : layers.features) {
        visit(row);
    }
    for (auto& head : layers.heads) {
        for (auto& row : head.units) {
            visit(row);
        }
        visit(head.bias);
        visit(head.output);
    }
}

using Network = Layers<std::int16_t>;

/// Throws InputError unless the text is a whole network of this version.
void parse_network(std::string_view text, Network& network);
std::string format_network(const Network& network);
/// The one in data/weights/dots.txt.
const Network& fitted_network();

/// In log_odds, this stands for 1.
inline constexpr int log_odds_unit = weight_unit * weight_unit;

/// The natural logarithm of the odds that the margin reaches the target.
int log_odds(const Network& network, const Features& features);

}  // namespace teahouse::ai::dots
