#pragma once

#include "src/tuner/fitting.h"
#include "src/tuner/nnue/gradients.h"

namespace teahouse::tuner::nnue {

/// A large network that judges as the small one does, with room to learn more.
Weights grown_from(const ai::stones::Weights& small, std::uint64_t seed);

Weights fit(Weights weights, std::vector<TrainingGame> games, const FitOptions& options);

/// The mean over the samples.
Losses losses_of(const Weights& weights, std::span<const Sample> samples);

}  // namespace teahouse::tuner::nnue
