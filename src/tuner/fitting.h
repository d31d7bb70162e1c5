#pragma once

#include "src/tuner/samples.h"

namespace teahouse::tuner {

struct FitOptions {
    int estimate_epochs = 20;
    int appeal_epochs = 3;
    std::uint64_t seed = 1;
};

/// Mean cross-entropies: the lower, the better the weights predict the samples.
struct Losses {
    double estimate = 0;
    double appeal = 0;
};

/// Weights to start from: a random network, and moves that appeal by the size of their shapes.
Weights untrained_weights(std::uint64_t seed);

Weights fit(Weights weights, Samples samples, const FitOptions& options);

Losses losses_of(const Weights& weights, const Samples& samples);

}  // namespace teahouse::tuner
