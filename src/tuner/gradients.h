#pragma once

#include <span>

#include "src/tuner/samples.h"

/// Both functions return the summed cross-entropy of a batch, and add its gradient to `gradient`.
namespace teahouse::tuner {

double add_gradient(const Weights& weights, std::span<const EstimateSample> batch,
                    Weights& gradient);
double add_gradient(const Weights& weights, std::span<const AppealSample> batch, Weights& gradient);

}  // namespace teahouse::tuner
