#pragma once

#include <algorithm>
#include <cstdint>

#include "ai/stones/nnue/network.h"

namespace teahouse::ai::stones::nnue {

/// The vector operations that the network needs, a number at a time. Each processor's own version
/// must give the very same results. Sums wrap round unless they are said to saturate.
struct PlainSimd {
    using Vector = Shorts;
    using Sums = Ints;

    static Vector load(const Shorts& from) { return from; }
    static void store(Shorts& to, const Vector& vector) { to = vector; }

    static Vector add(const Vector& one, const Vector& other) {
        return each(one, other, [](int left, int right) { return left + right; });
    }
    static Vector subtract(const Vector& one, const Vector& other) {
        return each(one, other, [](int left, int right) { return left - right; });
    }
    static Vector add_saturating(const Vector& one, const Vector& other) {
        return each(one, other, [](int left, int right) { return saturated(left + right); });
    }
    static Vector max(const Vector& one, const Vector& other) {
        return each(one, other, [](int left, int right) { return std::max(left, right); });
    }
    /// Divided by 2 to the 15, and rounded. One of the two must be above INT16_MIN.
    static Vector multiply(const Vector& one, const Vector& other) {
        return each(one, other,
                    [](int left, int right) { return (left * right + (1 << 14)) >> 15; });
    }
    static Vector swap_halves(const Vector& from) {
        Vector vector = from;
        std::ranges::rotate(vector.lanes, vector.lanes.begin() + vector_width / 2);
        return vector;
    }
    /// The two numbers from lane 2 * `pair`, again and again.
    static Vector repeat_pair(const Shorts& from, int pair) {
        Vector vector;
        for (int lane = 0; lane < vector_width; ++lane) {
            vector.lanes[lane] = from.lanes[2 * pair + lane % 2];
        }
        return vector;
    }

    /// Adds the products of each two neighbouring lanes to one sum.
    static Sums add_products(const Sums& before, const Vector& one, const Vector& other) {
        Sums sums = before;
        for (int lane = 0; lane < vector_width; ++lane) {
            sums.lanes[lane / 2] =
                wrapping_sum(sums.lanes[lane / 2], one.lanes[lane] * other.lanes[lane]);
        }
        return sums;
    }
    static int total(const Sums& sums) {
        int sum = 0;
        for (const int lane : sums.lanes) {
            sum = wrapping_sum(sum, lane);
        }
        return sum;
    }
    /// Sums of products back in `units`, rounded down and saturating.
    static Vector narrow(const Sums& low, const Sums& high) {
        Vector vector;
        for (int lane = 0; lane < vector_width / 2; ++lane) {
            vector.lanes[lane] = saturated(low.lanes[lane] >> unit_bits);
            vector.lanes[lane + vector_width / 2] = saturated(high.lanes[lane] >> unit_bits);
        }
        return vector;
    }

private:
    template <typename Operation>
    static Vector each(const Vector& one, const Vector& other, Operation operation) {
        Vector result;
        for (int lane = 0; lane < vector_width; ++lane) {
            result.lanes[lane] =
                static_cast<std::int16_t>(operation(one.lanes[lane], other.lanes[lane]));
        }
        return result;
    }
    static std::int16_t saturated(int number) {
        return static_cast<std::int16_t>(std::clamp(number, INT16_MIN, INT16_MAX));
    }
    static int wrapping_sum(int one, int other) {
        return static_cast<int>(static_cast<unsigned>(one) + static_cast<unsigned>(other));
    }
};

}  // namespace teahouse::ai::stones::nnue
