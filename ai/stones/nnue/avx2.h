#pragma once

#include "ai/stones/nnue/large_evaluator.h"

namespace teahouse::ai::stones::nnue {

/// Null on a processor without AVX2.
std::unique_ptr<Evaluator> make_avx2_evaluator(const Board& board, const Network& network);

}  // namespace teahouse::ai::stones::nnue
