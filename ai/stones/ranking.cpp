#include "ai/stones/ranking.h"

#include <algorithm>

namespace teahouse::ai::stones {

Ranking::Ranking(const Board& board, int count) : count_(count) {
    const bool is_reverse = board.rules().reverse;
    endings_ = is_reverse ? board.legal_cells() & board.cells(board.to_move(), Threat::Five)
                          : winning_cells(board, board.to_move());
    std::vector<Entry> plain;
    for (const Cell cell : endings_) {
        plain.push_back({{cell, is_reverse ? -win_in(1) : win_in(1), 1}});
    }
    if (const auto win = is_reverse || endings_.any() ? std::nullopt : quick_win(board)) {
        plain.push_back({{win->move, win_in(win->plies), win->plies}});
    }
    publish(std::move(plain), {});
}

std::vector<Verdict> Ranking::verdicts() const {
    std::vector<Verdict> verdicts(entries_.size());
    std::ranges::transform(entries_, verdicts.begin(), &Entry::verdict);
    return verdicts;
}

bool Ranking::revise(CellSet moves, const Budget& budget, const BestAmong& best_among) {
    moves = moves - endings_;
    std::vector<Entry> stale = entries_;
    std::vector<Entry> fresh;
    bool has_searched = false;
    while (std::ssize(fresh) < count_ && (moves.any() || !stale.empty())) {
        Entry next = stale.empty() ? Entry{{moves.first()}} : stale.front();
        if (moves.any() && !next.is_final_among(moves)) {
            const std::optional<Verdict> found = best_among(moves, next.verdict);
            if (!found) {
                return false;
            }
            has_searched = true;
            next = {*found, moves};
        }
        if (!fresh.empty() && fresh.back().bounds_rivals() &&
            fresh.back().rivals.contains(next.verdict.move)) {
            next.verdict.score = std::min(next.verdict.score, fresh.back().verdict.score);
        }
        moves.erase(next.verdict.move);
        std::erase_if(stale,
                      [&](const Entry& old) { return old.verdict.move == next.verdict.move; });
        fresh.push_back(next);
        publish(fresh, stale);
        if (listener_ && has_searched) {
            listener_(budget);
        }
    }
    return has_searched;
}

/// What has not been searched again stays behind what has, and is no better than that.
void Ranking::publish(std::vector<Entry> fresh, const std::vector<Entry>& stale) {
    const auto by_score = [](const Entry& entry) { return -entry.verdict.score; };
    std::ranges::stable_sort(fresh, {}, by_score);
    for (Entry old : stale) {
        if (!is_decisive(old.verdict.score) && !old.verdict.proven_draw) {
            const Score last = std::max(fresh.back().verdict.score, -highest_estimate);
            old.verdict.score = std::min(old.verdict.score, last);
        }
        fresh.push_back(old);
    }
    std::ranges::stable_sort(fresh, {}, by_score);
    fresh.resize(std::min<std::size_t>(fresh.size(), count_));
    entries_ = std::move(fresh);
}

}  // namespace teahouse::ai::stones
