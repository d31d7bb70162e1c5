#pragma once

namespace teahouse::ai::stones {

// MinGW does not align the stack for AVX, so its assembler must be told to expect that.
#if defined(__x86_64__) && (!defined(_WIN32) || defined(TEAHOUSE_UNALIGNED_AVX))
#define TEAHOUSE_AVX2

inline bool has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(Work work) {
    return work();
}

/// Runs a copy of `work` that was compiled for AVX2, if this processor has it. The result is the
/// same either way.
template <typename Work>
auto with_widest_vectors(Work work) {
    return has_avx2() ? with_avx2(work) : work();
}

#else

template <typename Work>
auto with_widest_vectors(Work work) {
    return work();
}

#endif

}  // namespace teahouse::ai::stones
