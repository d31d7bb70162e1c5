#include "ai/stones/weights.h"

#include <cmath>

#include <fmt/core.h>

#include "data/embedded.h"
#include "rules/text.h"

namespace teahouse::ai::stones {
namespace {

constexpr float file_units = 10000;

}  // namespace

Features features_of(int pattern) {
    const PatternTable::Shapes& shapes = PatternTable::shared().shapes(pattern);
    Features features{};
    std::size_t count = 0;
    for (int line = 0; line < direction_count; ++line) {
        const int shape = static_cast<int>(shapes[line]);
        features[count++] = shape;
        for (int weaker = line + 1; weaker < direction_count; ++weaker) {
            features[count++] =
                shape_count + shape * (shape + 1) / 2 + static_cast<int>(shapes[weaker]);
        }
    }
    features[count] = feature_count - threat_count + static_cast<int>(threat_of(shapes));
    return features;
}

bool counts_in_estimate(int pattern) {
    return PatternTable::shared().shapes(pattern).front() >= Shape::Two;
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
    const std::vector<std::string_view> words = rules::split(text);
    Weights weights;
    if (const std::size_t wanted = weights.values.size() + blocks::all.size();
        words.size() != wanted) {
        throw rules::InputError(
            fmt::format("the weights have {} words instead of {}", words.size(), wanted));
    }
    auto word = words.begin();
    for (const Block& block : blocks::all) {
        if (*word++ != block.name) {
            throw rules::InputError(fmt::format("the weights lack the block {}", block.name));
        }
        for (int index = block.start; index < block.end(); ++index, ++word) {
            const std::optional<int> number = rules::parse_int(*word);
            if (!number) {
                throw rules::InputError(
                    fmt::format("the weight '{}' is not a whole number", *word));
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
