#include <algorithm>

#include "src/tuner/nnue/fitting.h"

namespace teahouse::tuner::nnue {
namespace {

namespace from = ai::stones::blocks;
namespace to = ai::stones::nnue::blocks;
namespace point_features = ai::stones::nnue::point_features;
using ai::stones::Block;

class Growth {
public:
    Growth(const ai::stones::Weights& small, std::uint64_t seed) : small_(small), random_(seed) {}

    /// Random numbers, so that the new units can tell themselves apart.
    void sow(const Block& block, int rows, int first_column, double size) {
        for (int row = 0; row < rows; ++row) {
            for (float& weight : large.row(block, row).subspan(first_column)) {
                weight = static_cast<float>(size * (2 * random_.fraction() - 1));
            }
        }
    }

    /// Into the first columns.
    void copy(const Block& source, int first_source, const Block& target, int first_target,
              int rows) {
        for (int row = 0; row < rows; ++row) {
            std::ranges::copy(small_.row(source, first_source + row),
                              large.row(target, first_target + row).begin());
        }
    }

    Weights large;

private:
    const ai::stones::Weights& small_;
    base::Random random_;
};

}  // namespace

Weights grown_from(const ai::stones::Weights& small, std::uint64_t seed) {
    constexpr int patterns = point_features::weak_patterns;
    constexpr int plays = ai::stones::PairPlay::count;
    constexpr int shapes = 2 * ai::stones::shape_count;
    Growth growth(small, seed);
    growth.sow(to::point_values, point_features::pair_plays, from::lanes.columns, 0.01);
    growth.sow(to::window_values, shapes, from::lanes.columns, 0.02);
    growth.sow(to::first, to::first.rows, 0, 0.015);
    growth.sow(to::second, to::second.rows, 0, 0.02);
    growth.sow(to::point_policy, point_features::pair_plays, 0, 0.01);
    growth.sow(to::mood_bias, 1, 0, 0.3);

    growth.copy(from::lanes, 0, to::point_values, 0, patterns);
    // A side's first pair play is none, which adds nothing.
    for (const int first : {1, plays + 1}) {
        growth.copy(from::lanes, patterns + first, to::point_values,
                    point_features::pair_plays + first, plays - 1);
    }
    growth.copy(from::hidden, 0, to::first, 0, from::hidden.rows);
    growth.copy(from::hidden_bias, 0, to::first_bias, 0, from::hidden_bias.rows);
    growth.copy(from::output, 0, to::output, 0, 1);

    growth.copy(from::motives, 0, to::point_policy, 0, patterns);
    growth.copy(from::motives, 0, to::point_policy, point_features::weak_patterns, patterns);
    growth.copy(from::motives, patterns, to::point_policy, point_features::pair_plays, 2 * plays);
    growth.copy(from::motives, ai::stones::prospect_feature_count, to::surroundings, 0,
                to::surroundings.rows);
    growth.copy(from::mood, 0, to::mood, 0, from::mood.rows);
    growth.copy(from::mood_bias, 0, to::mood_bias, 0, 1);
    return growth.large;
}

}  // namespace teahouse::tuner::nnue
