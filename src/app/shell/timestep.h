#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "render/geometry.h"

namespace teahouse::app {

/// Turns a clock into ticks at a fixed rate.
class Timestep {
public:
    using Time = std::chrono::nanoseconds;

    explicit Timestep(Time now) : next_(now) {}

    /// How many ticks to run now. After a stall it gives up on the rest, rather than race.
    int take_due(Time now) {
        if (now < next_) {
            return 0;
        }
        const std::int64_t due = (now - next_) / period + 1;
        next_ += due * period;
        return static_cast<int>(std::min<std::int64_t>(due, most_at_once));
    }

    std::chrono::milliseconds time_to_next(Time now) const {
        return std::chrono::ceil<std::chrono::milliseconds>(std::max(next_ - now, Time::zero()));
    }

private:
    static constexpr Time period = Time(std::chrono::seconds(1)) / render::ticks_per_second;
    static constexpr int most_at_once = render::ticks_per_second / 4;

    Time next_;
};

}  // namespace teahouse::app
