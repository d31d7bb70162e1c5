#pragma once

#include <array>
#include <memory>

#include "ai/stones/board.h"

namespace teahouse::ai::stones {

/// The policy's answers, by cell. `appeal_per_logit` more is e times as likely to be the best.
using Ratings = std::array<int, cell_slots>;

/// What a search asks of a network about one board, as that board stands when it asks.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    /// For the side to move.
    virtual Score evaluate() = 0;
    /// Fills in the ratings of `moves`, and leaves the others alone.
    virtual void rate(const CellSet& moves, Ratings& ratings) = 0;
};

struct Memory;
namespace nnue {
struct Network;
}

/// By the `large` network or, if that is null, by the small one of the board's tables. It keeps
/// its answers in `memory`. All three must outlive it.
std::unique_ptr<Evaluator> make_evaluator(const Board& board, const nnue::Network* large,
                                          Memory& memory);

}  // namespace teahouse::ai::stones
