#pragma once

#include <memory>
#include <span>

#include "src/dots_tuner/lessons.h"

namespace teahouse::dots_tuner {

/// A network in real numbers, which learns by Adam's method.
class Pupil {
public:
    /// Starts from small random weights.
    explicit Pupil(base::Random& random);

    /// Goes through the lessons once, in steps that shrink from the first size to the last.
    /// Returns the mean cross-entropy, of each lesson before it was learnt.
    double study(std::span<const Lesson> lessons, float first_step, float last_step);
    std::unique_ptr<ai::dots::Network> rounded() const;

private:
    using Reals = ai::dots::Layers<float>;

    float learn(const Lesson& lesson);
    void take_step(float size);

    std::unique_ptr<Reals> weights_ = std::make_unique<Reals>();
    std::unique_ptr<Reals> slopes_ = std::make_unique<Reals>();
    std::unique_ptr<Reals> mean_slopes_ = std::make_unique<Reals>();
    std::unique_ptr<Reals> mean_squares_ = std::make_unique<Reals>();
};

}  // namespace teahouse::dots_tuner
