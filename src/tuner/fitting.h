#pragma once

#include "src/tuner/gradients.h"

namespace teahouse::tuner {

struct FitOptions {
    int epochs = 6;
    std::uint64_t seed = 1;
    /// The large network's highest learning rate.
    float large_rate = 0.001F;
};

/// Weights to start from: a random network, with moves that appeal by the size of their shapes.
Weights untrained_weights(std::uint64_t seed);

Weights fit(Weights weights, std::vector<Sample> samples, const FitOptions& options);

/// The mean over the samples.
Losses losses_of(const Weights& weights, std::span<const Sample> samples);

}  // namespace teahouse::tuner
