#pragma once

#include <span>

#include "audio/signal.h"

/// Measures of a sound.
namespace teahouse::testing {

using Sound = std::span<const float>;

inline Sound between(Sound sound, double start, double end) {
    return sound.subspan(audio::samples_in(start), audio::samples_in(end - start));
}

inline float peak_of(Sound sound) {
    float peak = 0;
    for (const float sample : sound) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

/// The greatest step from one sample to the next. In a smooth sound, a click stands out by it.
inline float greatest_step(Sound sound) {
    float step = 0;
    for (std::size_t i = 1; i < sound.size(); ++i) {
        step = std::max(step, std::abs(sound[i] - sound[i - 1]));
    }
    return step;
}

}  // namespace teahouse::testing
