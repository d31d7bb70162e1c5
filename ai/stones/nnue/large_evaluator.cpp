#include "ai/stones/nnue/large_evaluator.h"

#include "ai/stones/nnue/avx2.h"
#include "ai/stones/nnue/inference.h"
#include "ai/stones/nnue/simd_halves.h"
#include "ai/stones/nnue/simd_plain.h"

namespace teahouse::ai::stones::nnue {

std::unique_ptr<Evaluator> make_large_evaluator(const Board& board, const Network& network,
                                                Instructions instructions) {
    if (instructions == Instructions::Plain) {
        return std::make_unique<Inference<PlainSimd>>(board, network);
    }
    std::unique_ptr<Evaluator> widest =
        instructions == Instructions::Widest ? make_avx2_evaluator(board, network) : nullptr;
    return widest ? std::move(widest) : std::make_unique<Inference<BaselineSimd>>(board, network);
}

}  // namespace teahouse::ai::stones::nnue
