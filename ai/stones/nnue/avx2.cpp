#include "ai/stones/nnue/avx2.h"

#include "ai/stones/vectors.h"

#ifdef TEAHOUSE_AVX2

#include <algorithm>
#include <cstring>
#include <optional>

#include <immintrin.h>

#include "ai/stones/nnue/accumulator.h"

// Only the code between these pragmas is compiled for AVX2. A flag for the whole file would reach
// inline functions that the rest of the program shares.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#include "ai/stones/nnue/inference.h"

namespace teahouse::ai::stones::nnue {
namespace {

struct Avx2Simd {
    using Vector = __m256i;
    using Sums = __m256i;

    static Vector load(const Shorts& from) {
        return _mm256_load_si256(reinterpret_cast<const Vector*>(&from));
    }
    static void store(Shorts& to, Vector vector) {
        _mm256_store_si256(reinterpret_cast<Vector*>(&to), vector);
    }
    static Vector add(Vector one, Vector other) { return _mm256_add_epi16(one, other); }
    static Vector subtract(Vector one, Vector other) { return _mm256_sub_epi16(one, other); }
    static Vector add_saturating(Vector one, Vector other) { return _mm256_adds_epi16(one, other); }
    static Vector max(Vector one, Vector other) { return _mm256_max_epi16(one, other); }
    static Vector multiply(Vector one, Vector other) { return _mm256_mulhrs_epi16(one, other); }
    static Vector swap_halves(Vector vector) {
        return _mm256_permute2x128_si256(vector, vector, 1);
    }
    static Vector repeat_pair(const Shorts& from, int pair) {
        std::int32_t both = 0;
        std::memcpy(&both, &from.lanes[2 * pair], sizeof both);
        return _mm256_set1_epi32(both);
    }
    static Sums add_products(Sums sums, Vector one, Vector other) {
        return _mm256_add_epi32(sums, _mm256_madd_epi16(one, other));
    }
    static int total(Sums sums) {
        __m128i half =
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(1, 0, 3, 2)));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(2, 3, 0, 1)));
        return _mm_cvtsi128_si32(half);
    }
    /// Packing works within each half of a register, and leaves the middle quarters swapped.
    static Vector narrow(Sums low, Sums high) {
        const Vector packed = _mm256_packs_epi32(_mm256_srai_epi32(low, unit_bits),
                                                 _mm256_srai_epi32(high, unit_bits));
        return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
    }
};

}  // namespace

template class Inference<Avx2Simd>;

}  // namespace teahouse::ai::stones::nnue

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

namespace teahouse::ai::stones::nnue {

std::unique_ptr<Evaluator> make_avx2_evaluator([[maybe_unused]] const Board& board,
                                               [[maybe_unused]] const Network& network) {
#ifdef TEAHOUSE_AVX2
    if (has_avx2()) {
        return std::make_unique<Inference<Avx2Simd>>(board, network);
    }
#endif
    return nullptr;
}

}  // namespace teahouse::ai::stones::nnue
