#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ai/stones/nnue/layout.h"

namespace teahouse::ai::stones::nnue {

/// A weight of 1 is `units`, in the file and in the search.
inline constexpr int unit_bits = 10;
inline constexpr int units = 1 << unit_bits;

namespace blocks {
inline constexpr int hidden_width = hidden_vectors * vector_width;
inline constexpr int point_width = (district_vectors + 1) * vector_width;

inline constexpr Block point_values{"point_values", point_features::count, point_width, 0};
inline constexpr Block window_values{"window_values", window_feature_count,
                                     point_width + vector_width, point_values.end()};
inline constexpr Block first{"first", input_vectors* vector_width, hidden_width,
                             window_values.end()};
inline constexpr Block first_bias{"first_bias", bias_row_count, hidden_width, first.end()};
inline constexpr Block second{"second", hidden_width, hidden_width, first_bias.end()};
inline constexpr Block second_bias{"second_bias", 1, hidden_width, second.end()};
inline constexpr Block output{"output", 1, hidden_width, second_bias.end()};

inline constexpr Block point_policy{"point_policy", point_features::count, vector_width,
                                    output.end()};
inline constexpr Block window_policy{"window_policy", window_feature_count, 2 * vector_width,
                                     point_policy.end()};
inline constexpr Block surroundings{"surroundings", surrounding_count, vector_width,
                                    window_policy.end()};
inline constexpr Block mood{"mood", hidden_width, vector_width, surroundings.end()};
inline constexpr Block mood_bias{"mood_bias", 1, vector_width, mood.end()};
inline constexpr Block district_gains{"district_gains", 1, vector_width, mood_bias.end()};

inline constexpr std::array all{
    point_values, window_values, first,        first_bias, second,    second_bias,   output,
    point_policy, window_policy, surroundings, mood,       mood_bias, district_gains};
}  // namespace blocks

/// Everything of the large network that is fitted to self-play.
struct Weights {
    std::vector<float> values = std::vector<float>(blocks::all.back().end());

    std::span<float> row(const Block& block, int index = 0) {
        return std::span(values).subspan(block.start + index * block.columns, block.columns);
    }
    std::span<const float> row(const Block& block, int index = 0) const {
        return std::span(values).subspan(block.start + index * block.columns, block.columns);
    }
};

/// The file's bytes; docs/stones-engine.md has the format.
std::string format_weights(const Weights& weights);
/// Whether the bytes begin like such a file, of any version.
bool looks_like_weights(std::string_view bytes);
/// Throws InputError.
Weights parse_weights(std::string_view bytes);
/// The weights that come with the program.
Weights built_in_weights(const rules::StonesRules& rules);

}  // namespace teahouse::ai::stones::nnue
