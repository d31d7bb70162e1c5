#pragma once

#include <cstring>

#include "ai/stones/nnue/network.h"

#if defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

/// PlainSimd for the processors whose registers hold half a vector.
namespace teahouse::ai::stones::nnue {

/// `Half` has the same operations on eight lanes.
template <typename Half>
struct InHalves {
    struct Vector {
        Half::Vector low;
        Half::Vector high;
    };
    struct Sums {
        Half::Sums low;
        Half::Sums high;
    };

    static Vector load(const Shorts& from) {
        return {Half::load(from.lanes.data()), Half::load(from.lanes.data() + vector_width / 2)};
    }
    static void store(Shorts& to, Vector vector) {
        Half::store(to.lanes.data(), vector.low);
        Half::store(to.lanes.data() + vector_width / 2, vector.high);
    }
    static Vector add(Vector one, Vector other) {
        return {Half::add(one.low, other.low), Half::add(one.high, other.high)};
    }
    static Vector subtract(Vector one, Vector other) {
        return {Half::subtract(one.low, other.low), Half::subtract(one.high, other.high)};
    }
    static Vector add_saturating(Vector one, Vector other) {
        return {Half::add_saturating(one.low, other.low),
                Half::add_saturating(one.high, other.high)};
    }
    static Vector max(Vector one, Vector other) {
        return {Half::max(one.low, other.low), Half::max(one.high, other.high)};
    }
    static Vector multiply(Vector one, Vector other) {
        return {Half::multiply(one.low, other.low), Half::multiply(one.high, other.high)};
    }
    static Vector swap_halves(Vector vector) { return {vector.high, vector.low}; }
    static Vector repeat_pair(const Shorts& from, int pair) {
        std::int32_t both = 0;
        std::memcpy(&both, &from.lanes[2 * pair], sizeof both);
        return {Half::repeat(both), Half::repeat(both)};
    }
    static Sums add_products(Sums sums, Vector one, Vector other) {
        return {Half::add_sums(sums.low, Half::products(one.low, other.low)),
                Half::add_sums(sums.high, Half::products(one.high, other.high))};
    }
    static int total(Sums sums) { return Half::total(Half::add_sums(sums.low, sums.high)); }
    static Vector narrow(Sums low, Sums high) {
        return {Half::narrow(low.low, low.high), Half::narrow(high.low, high.high)};
    }
};

#if defined(__aarch64__)

struct NeonHalf {
    using Vector = int16x8_t;
    using Sums = int32x4_t;

    static Vector load(const std::int16_t* from) { return vld1q_s16(from); }
    static void store(std::int16_t* to, Vector vector) { vst1q_s16(to, vector); }
    static Vector add(Vector one, Vector other) { return vaddq_s16(one, other); }
    static Vector subtract(Vector one, Vector other) { return vsubq_s16(one, other); }
    static Vector add_saturating(Vector one, Vector other) { return vqaddq_s16(one, other); }
    static Vector max(Vector one, Vector other) { return vmaxq_s16(one, other); }
    static Vector multiply(Vector one, Vector other) { return vqrdmulhq_s16(one, other); }
    static Vector repeat(std::int32_t pair) { return vreinterpretq_s16_s32(vdupq_n_s32(pair)); }
    static Sums products(Vector one, Vector other) {
        return vpaddq_s32(vmull_s16(vget_low_s16(one), vget_low_s16(other)),
                          vmull_high_s16(one, other));
    }
    static Sums add_sums(Sums one, Sums other) { return vaddq_s32(one, other); }
    static int total(Sums sums) { return vaddvq_s32(sums); }
    static Vector narrow(Sums low, Sums high) {
        return vcombine_s16(vqshrn_n_s32(low, unit_bits), vqshrn_n_s32(high, unit_bits));
    }
};
using BaselineSimd = InHalves<NeonHalf>;

#elif defined(__wasm_simd128__)

struct WasmHalf {
    using Vector = v128_t;
    using Sums = v128_t;

    static Vector load(const std::int16_t* from) { return wasm_v128_load(from); }
    static void store(std::int16_t* to, Vector vector) { wasm_v128_store(to, vector); }
    static Vector add(Vector one, Vector other) { return wasm_i16x8_add(one, other); }
    static Vector subtract(Vector one, Vector other) { return wasm_i16x8_sub(one, other); }
    static Vector add_saturating(Vector one, Vector other) {
        return wasm_i16x8_add_sat(one, other);
    }
    static Vector max(Vector one, Vector other) { return wasm_i16x8_max(one, other); }
    static Vector multiply(Vector one, Vector other) { return wasm_i16x8_q15mulr_sat(one, other); }
    static Vector repeat(std::int32_t pair) { return wasm_i32x4_splat(pair); }
    static Sums products(Vector one, Vector other) { return wasm_i32x4_dot_i16x8(one, other); }
    static Sums add_sums(Sums one, Sums other) { return wasm_i32x4_add(one, other); }
    static int total(Sums sums) {
        sums = add_sums(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
        return wasm_i32x4_extract_lane(add_sums(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2)),
                                       0);
    }
    static Vector narrow(Sums low, Sums high) {
        return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, unit_bits),
                                       wasm_i32x4_shr(high, unit_bits));
    }
};
using BaselineSimd = InHalves<WasmHalf>;

#elif defined(__SSE2__)

struct Sse2Half {
    using Vector = __m128i;
    using Sums = __m128i;

    static Vector load(const std::int16_t* from) {
        return _mm_load_si128(reinterpret_cast<const Vector*>(from));
    }
    static void store(std::int16_t* to, Vector vector) {
        _mm_store_si128(reinterpret_cast<Vector*>(to), vector);
    }
    static Vector add(Vector one, Vector other) { return _mm_add_epi16(one, other); }
    static Vector subtract(Vector one, Vector other) { return _mm_sub_epi16(one, other); }
    static Vector add_saturating(Vector one, Vector other) { return _mm_adds_epi16(one, other); }
    static Vector max(Vector one, Vector other) { return _mm_max_epi16(one, other); }
    /// Twice the product's upper half, and the top two bits of the lower half, halved upwards.
    static Vector multiply(Vector one, Vector other) {
        const Vector upper = _mm_mulhi_epi16(one, other);
        const Vector top_bits = _mm_srli_epi16(_mm_mullo_epi16(one, other), 14);
        return add(add(upper, upper), _mm_avg_epu16(top_bits, _mm_setzero_si128()));
    }
    static Vector repeat(std::int32_t pair) { return _mm_set1_epi32(pair); }
    static Sums products(Vector one, Vector other) { return _mm_madd_epi16(one, other); }
    static Sums add_sums(Sums one, Sums other) { return _mm_add_epi32(one, other); }
    static int total(Sums sums) {
        sums = add_sums(sums, _mm_shuffle_epi32(sums, _MM_SHUFFLE(1, 0, 3, 2)));
        return _mm_cvtsi128_si32(add_sums(sums, _mm_shuffle_epi32(sums, _MM_SHUFFLE(2, 3, 0, 1))));
    }
    static Vector narrow(Sums low, Sums high) {
        return _mm_packs_epi32(_mm_srai_epi32(low, unit_bits), _mm_srai_epi32(high, unit_bits));
    }
};
using BaselineSimd = InHalves<Sse2Half>;

#else

using BaselineSimd = struct PlainSimd;

#endif

}  // namespace teahouse::ai::stones::nnue
