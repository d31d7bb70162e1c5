#pragma once

#include <algorithm>
#include <chrono>

namespace teahouse::server {

/// A token bucket: so many a second, and a burst of some more.
class Allowance {
public:
    Allowance(double per_second, double burst) : per_second_(per_second), burst_(burst) {}

    /// Whether there is room for one more at `now`.
    bool take(std::chrono::milliseconds now) {
        const std::chrono::duration<double> passed = now - last_;
        last_ = now;
        used_ = std::max(used_ - passed.count() * per_second_, 0.0);
        const bool has_room = used_ + 1 <= burst_;
        used_ += has_room ? 1 : 0;
        return has_room;
    }

private:
    double per_second_;
    double burst_;
    double used_ = 0;
    std::chrono::milliseconds last_{};
};

}  // namespace teahouse::server
