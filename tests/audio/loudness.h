#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "audio/signal.h"

namespace teahouse::testing {

/// Integrated loudness, after ITU-R BS.1770.
class LoudnessMeter {
public:
    void hear(audio::Frame frame) {
        const double left = weighted(left_, frame.left);
        const double right = weighted(right_, frame.right);
        if (frames_++ % tenth == 0) {
            tenths_.push_back(0);
        }
        tenths_.back() += (left * left + right * right) / tenth;
    }

    double lufs() const { return gated(gated(-70) - 10); }

private:
    static constexpr int tenth = audio::sample_rate / 10;

    class Biquad {
    public:
        /// The gains are at the bottom of the spectrum, at `hertz` and at the top.
        Biquad(double hertz, double q, double low, double middle, double high) {
            const double k = std::tan(std::numbers::pi * hertz / audio::sample_rate);
            const double sum = 1 + k / q + k * k;
            forward_ = {(high + middle * k / q + low * k * k) / sum, 2 * (low * k * k - high) / sum,
                        (high - middle * k / q + low * k * k) / sum};
            back_ = {2 * (k * k - 1) / sum, (1 - k / q + k * k) / sum};
        }

        double operator()(double input) {
            const double output = forward_[0] * input + first_;
            first_ = forward_[1] * input - back_[0] * output + second_;
            second_ = forward_[2] * input - back_[1] * output;
            return output;
        }

    private:
        std::array<double, 3> forward_{};
        std::array<double, 2> back_{};
        double first_ = 0;
        double second_ = 0;
    };

    struct Weighting {
        Biquad head{1682, 0.7072, 1, 1.2587, 1.5849};
        Biquad ear{38.135, 0.5003, 0, 0, 1.005};
    };

    static double weighted(Weighting& filter, double sample) {
        return filter.ear(filter.head(sample));
    }

    static double lufs_of(double power) { return -0.691 + 10 * std::log10(power); }

    /// Of the blocks of 0.4 s that are louder than `gate`.
    double gated(double gate) const {
        double sum = 0;
        int count = 0;
        for (auto block = tenths_.begin(); tenths_.end() - block >= 4; ++block) {
            if (const double power = std::accumulate(block, block + 4, 0.0) / 4;
                lufs_of(power) > gate) {
                sum += power;
                ++count;
            }
        }
        return lufs_of(sum / count);
    }

    Weighting left_;
    Weighting right_;
    std::vector<double> tenths_;
    int frames_ = 0;
};

}  // namespace teahouse::testing
