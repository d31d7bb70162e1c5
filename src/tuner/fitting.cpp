#include "src/tuner/fitting.h"

#include <algorithm>

#include "src/tuner/optimiser.h"

namespace teahouse::tuner {
namespace {

constexpr std::size_t batch_size = 1024;
constexpr float first_rate = 0.004F;

}  // namespace

Weights untrained_weights(std::uint64_t seed) {
    using namespace ai::stones::blocks;
    base::Random random(seed);
    Weights weights;
    for (const auto& [block, size] : {std::pair(lanes, 0.01),
                                      {hidden, 0.1},
                                      {output, 0.2},
                                      {motives, 0.05},
                                      {mood_bias, 0.3}}) {
        for (int index = block.start; index < block.end(); ++index) {
            weights.values[index] = static_cast<float>(size * (2 * random.fraction() - 1));
        }
    }
    weights.row(mood_bias)[0] = 1;
    for (int shape = 0; shape < ai::stones::shape_count; ++shape) {
        weights.row(motives, shape)[0] = 0.3F * static_cast<float>(shape);
        weights.row(motives, ai::stones::features_a_side + shape)[0] =
            0.2F * static_cast<float>(shape);
    }
    return weights;
}

/// The rate falls evenly to nothing.
Weights fit(Weights weights, std::vector<Sample> samples, const FitOptions& options) {
    base::Random random(options.seed);
    Optimiser optimiser(weights.values);
    const auto count = static_cast<float>(samples.size());
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        random.shuffle(samples);
        for (std::size_t start = 0; start < samples.size(); start += batch_size) {
            const std::span batch =
                std::span(samples).subspan(start, std::min(batch_size, samples.size() - start));
            const float done = (static_cast<float>(epoch) + static_cast<float>(start) / count) /
                               static_cast<float>(options.epochs);
            optimiser.step(gradient_of(weights, batch, random).slopes.values,
                           first_rate * (1 - done));
        }
    }
    return weights;
}

Losses losses_of(const Weights& weights, std::span<const Sample> samples) {
    base::Random random(0);
    const Losses sums = gradient_of(weights, samples, random).losses;
    const auto count = static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    return {sums.estimate / count, sums.appeal / count};
}

}  // namespace teahouse::tuner
