#pragma once

#include <cstring>
#include <span>

#include "ai/stones/nnue/layout.h"

namespace teahouse::tuner::nnue {

/// One vector of the large network, in floats.
class alignas(32) Floats {
public:
    static constexpr int width = ai::stones::nnue::vector_width;

    Floats() = default;

    /// The vector with this index among those that `from` holds.
    static Floats read(std::span<const float> from, int index = 0) {
        Half low;
        Half high;
        std::memcpy(&low, &from[index * width], sizeof low);
        std::memcpy(&high, &from[index * width + width / 2], sizeof high);
        return {low, high};
    }
    void add_into(std::span<float> to, int index = 0) const {
        const Floats sum = read(to, index) + *this;
        const Half low = sum.low_;
        const Half high = sum.high_;
        std::memcpy(&to[index * width], &low, sizeof low);
        std::memcpy(&to[index * width + width / 2], &high, sizeof high);
    }

    float first() const { return low_[0]; }
    void set_first(float value) { low_[0] = value; }

    Floats& operator+=(const Floats& other) {
        low_ += other.low_;
        high_ += other.high_;
        return *this;
    }
    Floats operator+(const Floats& other) const { return {low_ + other.low_, high_ + other.high_}; }
    Floats operator*(const Floats& other) const { return {low_ * other.low_, high_ * other.high_}; }
    Floats operator*(float factor) const { return {low_ * factor, high_ * factor}; }

    /// Zero in the lanes where `gate` is not above zero.
    Floats where(const Floats& gate) const {
        return {gate.low_ > 0 ? low_ : 0, gate.high_ > 0 ? high_ : 0};
    }
    Floats relu() const { return where(*this); }
    Floats with_halves_swapped() const { return {high_, low_}; }
    float total() const {
        const Half sums = low_ + high_;
        return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
               ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    }

private:
    using Half = float __attribute__((vector_size(width / 2 * sizeof(float))));

    Floats(const Half& low, const Half& high) : low_(low), high_(high) {}

    Half low_{};
    Half high_{};
};

}  // namespace teahouse::tuner::nnue
