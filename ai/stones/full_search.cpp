#include "ai/stones/full_search.h"

#include <algorithm>

#include "ai/stones/instinct.h"

namespace teahouse::ai::stones {
namespace {

/// Enough for the empty 5x5 board.
constexpr int most_cells_of_an_ending = 25;
/// Keeps these findings apart from those of the selective search, whose depths promise less.
constexpr std::uint64_t full_search_key = 0x2545F4914F6CDD1D;

/// What a point with this threat costs its owner in a reverse game, now or soon.
constexpr base::EnumArray<Threat, Score, threat_count> burdens{{0, 2, 3, 5, 10, 12, 14, 25, 60}};

/// The empty points that could still be part of a row.
CellSet living_cells(const Board& board) {
    CellSet living;
    for (const Cell cell : board.empty_cells()) {
        living.assign(cell, board.spot(cell).shapes != PerPlayer<Nibbles>{});
    }
    return living;
}

bool is_ending(const Board& board) {
    return !board.rules().captures && living_cells(board).count() <= most_cells_of_an_ending;
}

class FullSearch {
public:
    FullSearch(Board& board, const SearchContext& context) : board_(board), context_(context) {}

    /// Nothing if it was cut short.
    std::optional<Verdict> run(int depth) { return verdict_of(visit({}, depth, 0), depth); }

    /// Returns what Ranking::revise() does.
    bool revise(Ranking& ranking, int depth) {
        const auto best_among = [&](const CellSet& moves, const Verdict& expected) {
            return verdict_of(try_moves(moves, {}, depth, 0, expected.move), depth);
        };
        return ranking.revise(board_.legal_cells(), context_.budget, best_among);
    }

    /// Best first. In a reverse game: the points that burden the mover least, and of those the
    /// ones that the other side would like to have.
    MoveList moves_among(const CellSet& cells) {
        const auto chance = [&](Cell cell) {
            return base::Random(context_.seed + cell).below(appeal_per_logit / 4);
        };
        if (!board_.rules().reverse) {
            const Appeal appeal(board_, judge_.assess());
            return {cells, [&](Cell cell) {
                        return cell == pass_cell ? appeal_of_passing : appeal(cell) + chance(cell);
                    }};
        }
        return {cells, [&, mover = board_.to_move()](Cell cell) {
                    const PerPlayer<Pattern>& patterns = board_.spot(cell).patterns;
                    return chance(cell) - 2 * patterns[mover].index() -
                           patterns[opponent(mover)].index();
                }};
    }

private:
    std::optional<Verdict> verdict_of(const Finding& found, int depth) const {
        if (context_.budget.exhausted()) {
            return std::nullopt;
        }
        const bool reached_end = depth >= board_.empty_cells().count();
        return Verdict{found.move, found.score, depth, reached_end && found.score == 0};
    }

    Finding visit(Bounds bounds, int depth, int ply) {
        context_.budget.spend_node();
        if (const std::optional<Finding> end = ending(ply)) {
            return *end;
        }
        if (depth == 0) {
            return {.score = estimate_reverse_game()};
        }
        const std::uint64_t key = board_.key() ^ full_search_key;
        const std::optional<Finding> known = context_.memory.findings.find(key, ply);
        if (ply > 0 && known && known->settles(bounds, static_cast<float>(depth))) {
            return *known;
        }
        const Finding best =
            try_moves(moves_that_matter(), bounds, depth, ply, known ? known->move : no_cell);
        if (!context_.budget.exhausted()) {
            context_.memory.findings.store(key, ply, best);
            if (best.is_proof()) {
                context_.memory.findings.store(board_.key(), ply, best);
            }
        }
        return best;
    }

    Finding try_moves(CellSet cells, Bounds bounds, int depth, int ply, Cell first) {
        Finding best{.score = -unbounded, .depth = static_cast<float>(depth)};
        const auto try_move = [&](Cell move) {
            const TrialMove trial(board_, move);
            const Bounds rest{std::max(bounds.alpha, best.score), bounds.beta};
            const int depth_left = move == pass_cell ? depth : depth - 1;
            if (const Score score = -visit(-rest, depth_left, ply + 1).score; score > best.score) {
                best.score = score;
                best.move = move;
            }
        };
        if (cells.contains(first)) {
            cells.erase(first);
            try_move(first);
        }
        MoveList moves = moves_among(cells);
        while (!moves.empty() && best.score < bounds.beta && !context_.budget.exhausted()) {
            try_move(moves.take_best().cell);
        }
        best.kind = Finding::kind_of(best.score, bounds);
        return best;
    }

    /// The result, if it is plain without a search.
    std::optional<Finding> ending(int ply) const {
        if (board_.is_drawn()) {
            return Finding{};
        }
        if (!living_cells(board_).any()) {
            return Finding{.move = board_.legal_cells().first()};
        }
        if (board_.rules().reverse) {
            if (!moves_that_matter().any()) {
                return Finding{board_.legal_cells().first(), -win_in(ply + 1)};
            }
        } else if (const std::optional<ForcedWin> win = quick_win(board_)) {
            return Finding{win->move, win_in(ply + win->plies)};
        }
        return std::nullopt;
    }

    CellSet moves_that_matter() const {
        if (board_.rules().reverse) {
            return board_.legal_cells() - board_.cells(board_.to_move(), Threat::Five);
        }
        if (const Choices choices = choices_of(board_); choices.pressure != Pressure::None) {
            return choices.cells;
        }
        // A stone never harms its owner, so a dead point is never better than a living one;
        // except where a row can be too long.
        const CellSet living = board_.legal_cells() & living_cells(board_);
        return board_.rules().needs_exact_row(Player::One) || !living.any() ? board_.legal_cells()
                                                                            : living;
    }

    Score estimate_reverse_game() const {
        const Player mover = board_.to_move();
        Score score = blur_of(context_.style, board_.key(), context_.seed) / 4;
        for (const Cell cell : board_.empty_cells()) {
            score +=
                burdens[board_.threat(opponent(mover), cell)] - burdens[board_.threat(mover, cell)];
        }
        return std::clamp(score, -highest_estimate, highest_estimate);
    }

    Board& board_;
    Judge judge_{board_};
    const SearchContext& context_;
};

}  // namespace

std::optional<Verdict> solve_ending(Board& board, const SearchContext& context) {
    if (!is_ending(board)) {
        return std::nullopt;
    }
    context.progress(first_impression(board));
    return FullSearch(board, context).run(board.empty_cells().count());
}

Verdict search_reverse_game(Board& board, const SearchContext& context) {
    FullSearch search(board, context);
    const CellSet safe = board.legal_cells() - board.cells(board.to_move(), Threat::Five);
    Verdict best{search.moves_among(safe.any() ? safe : board.legal_cells()).take_best().cell};
    const int last_depth = std::clamp(context.style.depth, 1, board.empty_cells().count());
    for (int depth = 1; depth <= last_depth && !is_proven(best.score); ++depth) {
        context.progress(best);
        const std::optional<Verdict> found = search.run(depth);
        if (!found) {
            break;
        }
        best = *found;
    }
    return best;
}

void solve_ranking(Board& board, const SearchContext& context, Ranking& ranking) {
    if (is_ending(board)) {
        FullSearch(board, context).revise(ranking, board.empty_cells().count());
    }
}

void rank_reverse_game(Board& board, const SearchContext& context, Ranking& ranking) {
    FullSearch search(board, context);
    const int last_depth = std::clamp(context.style.depth, 1, board.empty_cells().count());
    for (int depth = 1; depth <= last_depth && search.revise(ranking, depth); ++depth) {
    }
}

}  // namespace teahouse::ai::stones
