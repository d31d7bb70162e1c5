#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/dots/chain_graph.h"

namespace teahouse::ai::dots {

/// What is proven about a margin: the lead that the side to move gets from the open boxes.
struct Bounds {
    std::int16_t low = 0;
    std::int16_t high = 0;

    static Bounds between(int low, int high) {
        return {static_cast<std::int16_t>(low), static_cast<std::int16_t>(high)};
    }
    static Bounds exactly(int margin) { return between(margin, margin); }
    static Bounds within(int boxes) { return between(-boxes, boxes); }

    bool is_exact() const { return low == high; }
    /// Whether it is known if the margin reaches `target`.
    bool decides(int target) const { return low >= target || high < target; }

    Bounds operator-() const { return between(-high, -low); }
    Bounds operator+(int boxes) const { return between(low + boxes, high + boxes); }
    /// Both pieces of knowledge together.
    Bounds operator&(Bounds other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

/// The margin of whoever receives `gift`, where `rest` is that of whoever must move after it.
/// The receiver takes everything and moves, or declines the end and makes the giver move.
inline Bounds receiving(Gift gift, Bounds rest) {
    const Bounds taking = rest + gift.boxes;
    if (gift.declinable == 0) {
        return taking;
    }
    const Bounds declining = -rest + (gift.boxes - 2 * gift.declinable);
    // The better of the two is no worse than their mean, rounded up to a margin that can occur.
    const int mean = gift.boxes - gift.declinable + (rest.low & 1);
    return Bounds::between(std::max<int>({taking.low, declining.low, mean}),
                           std::max(taking.high, declining.high));
}

inline int receiving(Gift gift, int rest) {
    return receiving(gift, Bounds::exactly(rest)).low;
}

}  // namespace teahouse::ai::dots
