#include "src/tuner/optimiser.h"

#include <cmath>

namespace teahouse::tuner {

void Optimiser::step(std::span<const float> slopes, float rate) {
    constexpr float mean_memory = 0.9F;
    constexpr float square_memory = 0.995F;
    constexpr float decay = 0.05F;
    square_share_ += (1 - square_memory) * (1 - square_share_);
    const float square_scale = 1 / square_share_;
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        const float slope = slopes[index];
        const float moves = slope != 0 ? 1 : 0;
        means_[index] += moves * (1 - mean_memory) * (slope - means_[index]);
        squares_[index] += moves * (1 - square_memory) * (slope * slope - squares_[index]);
        const float spread = std::sqrt(squares_[index] * square_scale) + 1e-2F;
        weights_[index] -= moves * rate * (means_[index] / spread + decay * weights_[index]);
    }
}

}  // namespace teahouse::tuner
