#include "src/tuner/fitting.h"

#include <algorithm>
#include <cmath>

#include "src/tuner/gradients.h"

namespace teahouse::tuner {
namespace {

constexpr std::size_t batch_size = 512;
constexpr float estimate_rate = 0.003F;
constexpr float appeal_rate = 0.02F;

/// Adam, with a little weight decay to keep rare features small.
class Optimiser {
public:
    explicit Optimiser(Weights& weights)
        : weights_(weights.values), means_(weights_.size()), squares_(weights_.size()) {}

    void step(const Weights& gradient, float rate) {
        constexpr float mean_memory = 0.9F;
        constexpr float square_memory = 0.995F;
        constexpr float decay = 0.01F;
        square_share_ += (1 - square_memory) * (1 - square_share_);
        for (std::size_t index = 0; index < weights_.size(); ++index) {
            const float slope = gradient.values[index];
            if (slope != 0) {
                means_[index] += (1 - mean_memory) * (slope - means_[index]);
                squares_[index] += (1 - square_memory) * (slope * slope - squares_[index]);
                const float spread = std::sqrt(squares_[index] / square_share_) + 1e-2F;
                weights_[index] -= rate * (means_[index] / spread + decay * weights_[index]);
            }
        }
    }

private:
    std::span<float> weights_;
    std::vector<float> means_;
    std::vector<float> squares_;
    /// How much of the squares' memory has been filled.
    float square_share_ = 0;
};

/// The rate falls evenly to nothing.
template <typename Sample>
void descend(Weights& weights, std::vector<Sample>& samples, int epochs, float rate,
             rules::Random& random) {
    Optimiser optimiser(weights);
    const auto count = static_cast<float>(samples.size());
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(samples);
        for (std::size_t start = 0; start < samples.size(); start += batch_size) {
            Weights gradient;
            add_gradient(
                weights,
                std::span(samples).subspan(start, std::min(batch_size, samples.size() - start)),
                gradient);
            const float done = (static_cast<float>(epoch) + static_cast<float>(start) / count) /
                               static_cast<float>(epochs);
            optimiser.step(gradient, rate * (1 - done));
        }
    }
}

template <typename Sample>
double mean_loss(const Weights& weights, const std::vector<Sample>& samples) {
    Weights unused;
    return add_gradient(weights, samples, unused) / std::max<double>(samples.size(), 1);
}

}  // namespace

Weights untrained_weights(std::uint64_t seed) {
    using namespace ai::stones::blocks;
    rules::Random random(seed);
    Weights weights;
    for (const auto& [block, size] :
         {std::pair(pattern_lanes, 0.005), {pair_lanes, 0.05}, {hidden, 0.25}, {output, 0.25}}) {
        for (int index = block.start; index < block.end(); ++index) {
            weights.values[index] = static_cast<float>(size * (2 * random.fraction() - 1));
        }
    }
    for (int row = 0; row < input_bias.rows; ++row) {
        std::ranges::fill(weights.row(input_bias, row), 0.5F);
    }
    for (int shape = 0; shape < ai::stones::shape_count; ++shape) {
        weights.row(pattern_appeal, 0)[shape] = 0.3F * static_cast<float>(shape);
        weights.row(pattern_appeal, 1)[shape] = 0.2F * static_cast<float>(shape);
    }
    return weights;
}

Weights fit(Weights weights, Samples samples, const FitOptions& options) {
    rules::Random random(options.seed);
    descend(weights, samples.estimates, options.estimate_epochs, estimate_rate, random);
    descend(weights, samples.appeals, options.appeal_epochs, appeal_rate, random);
    return weights;
}

Losses losses_of(const Weights& weights, const Samples& samples) {
    return {mean_loss(weights, samples.estimates), mean_loss(weights, samples.appeals)};
}

}  // namespace teahouse::tuner
