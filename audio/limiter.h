#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "audio/signal.h"

namespace teahouse::audio {

/// Keeps peaks under a ceiling without bending the wave: it hears the sound 3 ms early, and turns
/// it down in time.
class Limiter {
public:
    explicit Limiter(float ceiling) : ceiling_(ceiling) {}

    Frame operator()(Frame frame) {
        const float peak = std::max(std::abs(frame.left), std::abs(frame.right));
        const float needed = peak > ceiling_ ? ceiling_ / peak : 1;
        if (needed < 1) {
            hold_ = hold_frames;
            target_ = std::min(target_, needed);
            // Fast enough for this peak, and no slower than for those still on their way.
            fall_ = std::max(fall_, (gain_ - needed) / look_ahead);
        }
        if (hold_ > 0) {
            --hold_;
            gain_ = std::max(gain_ - fall_, target_);
        } else {
            target_ = gain_ = std::min(gain_ + recovery, 1.0F);
            fall_ = 0;
        }
        const Frame due = std::exchange(on_their_way_[place_], frame);
        place_ = (place_ + 1) % look_ahead;
        return {due.left * gain_, due.right * gain_};
    }

private:
    static constexpr int look_ahead = 128;
    /// Longer than a period of the lowest string, so that the gain does not follow its wave.
    static constexpr int hold_frames = sample_rate / 50;
    static constexpr float recovery = 4.0F / sample_rate;

    float ceiling_;
    float gain_ = 1;
    float target_ = 1;
    float fall_ = 0;
    int hold_ = 0;
    int place_ = 0;
    std::array<Frame, look_ahead> on_their_way_{};
};

}  // namespace teahouse::audio
