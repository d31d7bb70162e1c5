#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ai/stones/search.h"

namespace teahouse::ai::stones {

/// Multi-PV: the best move, then the best of the others, and so on. It is revised at each depth.
class Ranking {
public:
    /// Finds the best of some moves, where `expected` was the best before. Nothing if it was cut
    /// short.
    using BestAmong =
        std::function<std::optional<Verdict>(const CellSet& moves, const Verdict& expected)>;
    /// Hears of each change, with the budget of the search that made it.
    using Listener = std::function<void(const Budget&)>;

    /// It starts with the wins and losses that are plain without a search.
    Ranking(const Board& board, int count);

    void report_to(Listener listener) { listener_ = std::move(listener); }
    int count() const { return count_; }
    /// Best first.
    std::vector<Verdict> verdicts() const;

    /// Ranks `moves` anew. Returns false if it was cut short, or had nothing left to find out.
    bool revise(CellSet moves, const Budget& budget, const BestAmong& best_among);

private:
    struct Entry {
        Verdict verdict;
        /// The moves of which it was the best.
        CellSet rivals{};

        /// Whether no rival can do better than its draw or loss.
        bool bounds_rivals() const {
            return verdict.proven_draw || verdict.score <= -lowest_proven_win;
        }
        bool is_final_among(const CellSet& moves) const {
            return verdict.score >= lowest_proven_win ||
                   (bounds_rivals() && !(moves - rivals).any());
        }
    };

    void publish(std::vector<Entry> fresh, const std::vector<Entry>& stale);

    int count_;
    /// The moves that end the game, which a Board cannot play.
    CellSet endings_;
    std::vector<Entry> entries_;
    Listener listener_;
};

}  // namespace teahouse::ai::stones
