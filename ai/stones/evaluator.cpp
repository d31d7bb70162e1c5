#include "ai/stones/evaluator.h"

#include "ai/stones/judge.h"
#include "ai/stones/memory.h"
#include "ai/stones/nnue/large_evaluator.h"

namespace teahouse::ai::stones {
namespace {

class SmallEvaluator final : public Evaluator {
public:
    SmallEvaluator(const Board& board, AssessmentCache& cache) : board_(board), cache_(cache) {}

    Score evaluate() override { return assess().score; }

    void rate(const CellSet& moves, Ratings& ratings) override {
        const Appeal appeal(board_, assess());
        for (const Cell cell : moves) {
            ratings[cell] = appeal(cell);
        }
    }

private:
    Assessment assess() {
        if (const std::optional<Assessment> known = cache_.find(board_.key())) {
            return *known;
        }
        const Assessment fresh = judge_.assess();
        cache_.store(board_.key(), fresh);
        return fresh;
    }

    const Board& board_;
    AssessmentCache& cache_;
    Judge judge_{board_};
};

class CachedLargeEvaluator final : public Evaluator {
public:
    CachedLargeEvaluator(const Board& board, const nnue::Network& network, EvaluationCache& cache)
        : board_(board), cache_(cache), evaluator_(nnue::make_large_evaluator(board, network)) {}

    Score evaluate() override {
        if (const std::optional<EvaluationCache::Entry> known = cache_.find(board_.key())) {
            return known->score;
        }
        const Score fresh = evaluator_->evaluate();
        cache_.store(board_.key(), {static_cast<std::int16_t>(fresh)});
        return fresh;
    }

    void rate(const CellSet& moves, Ratings& ratings) override {
        std::optional<EvaluationCache::Entry> known = cache_.find(board_.key());
        if (!known || !known->shortlist.is_of(moves)) {
            evaluator_->rate(moves, ratings);
            known = {static_cast<std::int16_t>(evaluator_->evaluate()), {moves, ratings}};
            cache_.store(board_.key(), *known);
        }
        known->shortlist.unpack(moves, ratings);
    }

private:
    const Board& board_;
    EvaluationCache& cache_;
    std::unique_ptr<Evaluator> evaluator_;
};

}  // namespace

std::unique_ptr<Evaluator> make_evaluator(const Board& board, const nnue::Network* large,
                                          Memory& memory) {
    if (large != nullptr) {
        return std::make_unique<CachedLargeEvaluator>(board, *large, memory.evaluations);
    }
    return std::make_unique<SmallEvaluator>(board, memory.assessments);
}

}  // namespace teahouse::ai::stones
