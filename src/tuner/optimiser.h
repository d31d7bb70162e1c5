#pragma once

#include <span>
#include <vector>

namespace teahouse::tuner {

/// Adam, with a little weight decay to keep rare features small.
class Optimiser {
public:
    explicit Optimiser(std::span<float> weights)
        : weights_(weights), means_(weights_.size()), squares_(weights_.size()) {}

    /// A weight whose slope is zero stays as it is.
    void step(std::span<const float> slopes, float rate);

private:
    std::span<float> weights_;
    std::vector<float> means_;
    std::vector<float> squares_;
    /// How much of the squares' memory has been filled.
    float square_share_ = 0;
};

}  // namespace teahouse::tuner
