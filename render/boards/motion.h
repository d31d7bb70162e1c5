#pragma once

#include <algorithm>

#include "render/geometry.h"

namespace teahouse::render {

/// From 0 at tick `start` to 1 at tick `end`.
constexpr double progress(int age, int start, int end) {
    return std::clamp(static_cast<double>(age - start) / (end - start), 0.0, 1.0);
}

/// Sets off and arrives gently.
constexpr double eased(double share) {
    return share * share * (3 - 2 * share);
}

/// How far above the ground a thing is, `share` of the way through a hop.
constexpr int hop(double share, int height) {
    return static_cast<int>(4 * share * (1 - share) * height);
}

constexpr Pixel part_way(Pixel from, Pixel to, double share) {
    return from + Pixel{static_cast<int>((to.x - from.x) * share),
                        static_cast<int>((to.y - from.y) * share)};
}

}  // namespace teahouse::render
