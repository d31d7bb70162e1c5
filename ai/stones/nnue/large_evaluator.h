#pragma once

#include <cstdint>
#include <memory>

#include "ai/stones/evaluator.h"

namespace teahouse::ai::stones::nnue {

struct Network;

/// Which vector code runs the network. The results are the same with all.
enum class Instructions : std::uint8_t {
    Plain,
    Baseline,  ///< What every processor of the kind has: SSE2, NEON or WebAssembly's SIMD.
    Widest,    ///< AVX2, if this processor turns out to have it.
};

/// The board and the network must outlive it.
std::unique_ptr<Evaluator> make_large_evaluator(const Board& board, const Network& network,
                                                Instructions instructions = Instructions::Widest);

}  // namespace teahouse::ai::stones::nnue
