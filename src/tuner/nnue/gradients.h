#pragma once

#include <memory>
#include <span>

#include "ai/stones/nnue/weights.h"
#include "src/tuner/gradients.h"
#include "src/tuner/nnue/samples.h"

namespace teahouse::tuner::nnue {

using ai::stones::nnue::Weights;

/// The large network as Inference runs it, without its rounding, and then in reverse.
class Backpropagation {
public:
    /// The weights must outlive it, and may change between batches.
    explicit Backpropagation(const Weights& weights);
    ~Backpropagation();

    /// Returns the batch's summed losses, and adds its slopes. With `shifts`, each position is
    /// shifted against the tiles at random, so that no weight depends on where they happen to lie.
    Losses run(std::span<const Sample> batch, Weights& slopes, base::Random* shifts = nullptr);

private:
    class Pass;
    std::unique_ptr<Pass> pass_;
};

}  // namespace teahouse::tuner::nnue
