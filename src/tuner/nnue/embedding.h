#pragma once

#include <array>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "ai/stones/nnue/weights.h"
#include "src/tuner/nnue/floats.h"

namespace teahouse::tuner::nnue {

using ai::stones::nnue::Weights;

/// The rows of one block by trait, and the slopes at them, for one batch. A trait is put together
/// from its features when the batch first meets it.
template <typename Row>
class Embedding {
public:
    using FeaturesOf = std::function<std::span<const int>(int trait)>;

    Embedding(const Weights& weights, const ai::stones::Block& block, int trait_count,
              FeaturesOf features_of)
        : weights_(weights),
          block_(block),
          features_of_(std::move(features_of)),
          place_of_(trait_count, absent) {
        rows_.reserve(trait_count);
        slopes_.reserve(trait_count);
    }

    const Row& operator[](int trait) {
        if (place_of_[trait] == absent) [[unlikely]] {
            gather(trait);
        }
        return rows_[place_of_[trait]];
    }
    /// Of a trait that has been looked up.
    Row& slope(int trait) { return slopes_[place_of_[trait]]; }

    /// Hands the slopes on to the features, and forgets the batch.
    void scatter(Weights& slopes) {
        for (const int trait : met_) {
            const auto vectors = std::bit_cast<Vectors>(slope(trait));
            for (const int feature : features_of_(trait)) {
                for (int index = 0; index < std::ssize(vectors); ++index) {
                    vectors[index].add_into(slopes.row(block_, feature), index);
                }
            }
            place_of_[trait] = absent;
        }
        met_.clear();
        rows_.clear();
        slopes_.clear();
    }

private:
    using Vectors = std::array<Floats, sizeof(Row) / (Floats::width * sizeof(float))>;
    static constexpr int absent = -1;

    void gather(int trait) {
        Vectors sums;
        for (const int feature : features_of_(trait)) {
            for (int index = 0; index < std::ssize(sums); ++index) {
                sums[index] += Floats::read(weights_.row(block_, feature), index);
            }
        }
        place_of_[trait] = static_cast<int>(met_.size());
        met_.push_back(trait);
        rows_.push_back(std::bit_cast<Row>(sums));
        slopes_.emplace_back();
    }

    const Weights& weights_;
    ai::stones::Block block_;
    FeaturesOf features_of_;
    std::vector<int> place_of_;
    std::vector<int> met_;
    std::vector<Row> rows_;
    std::vector<Row> slopes_;
};

}  // namespace teahouse::tuner::nnue
