#include "ai/stones/weights.h"

#include <cmath>

#include <fmt/format.h>

#include "data/embedded.h"
#include "src/base/text.h"

namespace teahouse::ai::stones {
namespace {

constexpr float file_units = 10000;

}  // namespace

std::array<float, lane_count> lanes_of(const Weights& weights, Trait trait) {
    return counts_in_estimate(trait)
               ? sum_of_rows<lane_count>(weights, blocks::lanes, features_of(trait))
               : std::array<float, lane_count>{};
}

std::array<float, motive_count> motives_of(const Weights& weights, Trait trait) {
    return sum_of_rows<motive_count>(weights, blocks::motives, features_of(trait));
}

std::string format_weights(const Weights& weights) {
    std::string text;
    for (const Block& block : blocks::all) {
        text += fmt::format("{}\n", block.name);
        for (int row = 0; row < block.rows; ++row) {
            for (const float weight : weights.row(block, row)) {
                text += fmt::format("{} ", std::lround(weight * file_units));
            }
            text.back() = '\n';
        }
    }
    return text;
}

Weights parse_weights(std::string_view text) {
    const std::vector<std::string_view> words = base::split(text);
    Weights weights;
    if (const std::size_t wanted = weights.values.size() + blocks::all.size();
        words.size() != wanted) {
        throw base::InputError(
            fmt::format("the weights have {} words instead of {}", words.size(), wanted));
    }
    auto word = words.begin();
    for (const Block& block : blocks::all) {
        if (*word++ != block.name) {
            throw base::InputError(fmt::format("the weights lack the block {}", block.name));
        }
        for (int index = block.start; index < block.end(); ++index, ++word) {
            const std::optional<int> number = base::parse_int(*word);
            if (!number) {
                throw base::InputError(fmt::format("the weight '{}' is not a whole number", *word));
            }
            weights.values[index] = static_cast<float>(*number) / file_units;
        }
    }
    return weights;
}

Weights built_in_weights(const rules::StonesRules& rules) {
    return parse_weights(data::file(rules.captures ? "weights/captures.txt" : "weights/rows.txt"));
}

}  // namespace teahouse::ai::stones
