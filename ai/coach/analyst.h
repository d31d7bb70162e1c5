#pragma once

#include <cstdint>
#include <vector>

#include "ai/budget.h"
#include "ai/coach/vocabulary.h"
#include "ai/engine.h"

namespace teahouse::ai::coach {

/// What `report`, which is about `position`, proves for `player`.
Outcome outcome_for(Player player, const Position& position, const Report& report);

/// The coach's questions to the engine. An effort is a multiple of the limits that the analyst was
/// given, so the same plan works with a clock and with a node count.
class Analyst {
public:
    /// `unit` must have a time or a node limit.
    Analyst(Engine& engine, const Limits& unit) : engine_(engine), clock_(unit) {}

    /// Looks for a proof. Of a finished game it reports the result, with no line.
    Report solve(const Position& position, double effort);

    /// The same, but content with the first proof: its line may not be the shortest.
    Outcome outcome_of(const Position& position, double effort);

    /// The engine's move and opinion. The game must not be over.
    Report consider(const Position& position, double effort);

    /// Tries the moves one by one, nearest to `danger` first but `hunch`'s
    /// before all, and reports the first that `each` of effort cannot refute. If all are refuted
    /// that proves the loss, and the move is the one that holds out longest. If `in_all` runs out
    /// first, it is the longest so far and the outcome is that of `hunch`.
    Report resist(const Position& position, const Report& hunch, Move danger, double each,
                  double in_all);

    /// Continues a legal `line` to the end of the game, or as far as the result stays proven.
    std::vector<Move> play_out(Position position, std::vector<Move> line, double effort);

    /// Continues a legal `line` with the engine's opinion, until it has `plies` moves.
    std::vector<Move> extend(Position position, std::vector<Move> line, int plies, double effort);

    /// The best of `moves`, by `effort` in all. There must be one, and none may end the game.
    Move best_among(const Position& position, const std::vector<Move>& moves, double effort);

    /// The effort used so far.
    double spent() const;
    bool stopped() const { return clock_.limits().stop.stop_requested(); }

private:
    Limits limits_for(double effort) const;
    Report counting(Report report);

    Engine& engine_;
    Budget clock_;
    std::uint64_t nodes_ = 0;
};

/// A report on `before` that is `move` followed by what `next` says of the position after it.
Report through_move(const Position& before, Move move, const Report& next);

}  // namespace teahouse::ai::coach
