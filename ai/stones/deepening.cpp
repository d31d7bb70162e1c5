#include "ai/stones/deepening.h"

#include "ai/stones/instinct.h"
#include "ai/stones/prover.h"

namespace teahouse::ai::stones {
namespace {

/// Shallower scores swing too much for narrow bounds to pay.
constexpr int first_aspiring_depth = 4;
/// The least effort spent on shortening a win or lengthening a loss.
constexpr std::uint64_t polishing_nodes = 30'000;
/// Short wins are left to the search, which finds the shortest.
constexpr std::uint64_t nodes_before_prover = 10'000;

class Deepening {
public:
    Deepening(Board& board, const SearchContext& context)
        : context_(context),
          mover_(board.to_move()),
          search_(board, context),
          best_(first_impression(board)) {
        if (context.style.seeks_proof && context.network != nullptr) {
            prover_.emplace(board, context);
        }
    }

    Verdict run() {
        context_.progress(best_);
        for (int depth = 1; may_go_to(depth) && !is_proven(best_.score); ++depth) {
            search_around_score(depth);
            if (is_decisive(best_.score) && !is_proven(best_.score)) {
                try_to_prove(depth);
            }
            if (prover_ && !is_proven(best_.score)) {
                give_prover_a_turn();
            }
        }
        if (is_proven(best_.score)) {
            polish_proof();
        }
        return best_;
    }

    /// One depth of the same, for one line of a ranking. Nothing if it was cut short too soon.
    std::optional<Verdict> run_among(const CellSet& moves, const Verdict& expected, int depth) {
        best_ = {expected.move, expected.score};
        search_.keep_root_to(moves);
        search_around_score(depth);
        if (best_.depth < depth) {
            return std::nullopt;
        }
        if (is_decisive(best_.score) && !is_proven(best_.score)) {
            try_to_prove(depth);
        }
        if (is_proven(best_.score)) {
            polish_proof();
            search_.go_on();
        }
        return best_;
    }

private:
    bool may_go_to(int depth) const {
        return depth <= context_.style.depth && !search_.is_cut_short();
    }

    Player loser() const { return best_.score > 0 ? opponent(mover_) : mover_; }

    /// Aspiration: narrow bounds around the last score, widened until the new one is inside.
    void search_around_score(int depth) {
        auto margin = static_cast<Score>(search_.tuned().aspiration_margin);
        Bounds bounds;
        if (depth >= first_aspiring_depth && !is_decisive(best_.score)) {
            bounds = {best_.score - margin, best_.score + margin};
        }
        while (true) {
            const Verdict found = search_.run(bounds, depth, best_.move);
            // Wider bounds may miss the win, most of all if the search is cut short.
            if (best_.score >= lowest_proven_win && found.score < lowest_proven_win) {
                return;
            }
            // Until every move has been searched, one that loses says nothing of the position.
            if (found.score > bounds.alpha &&
                (!search_.is_cut_short() || found.score > -lowest_likely_win)) {
                accept(found);
            }
            margin *= 2;
            if (search_.is_cut_short()) {
                return;
            }
            if (found.score <= bounds.alpha) {
                bounds.alpha = is_decisive(found.score) ? -unbounded : found.score - margin;
            } else if (found.score >= bounds.beta) {
                bounds.beta = is_decisive(found.score) ? unbounded : found.score + margin;
            } else {
                return;
            }
        }
    }

    void try_to_prove(int depth) {
        const Bounds win = Bounds::just_above(lowest_proven_win - 1);
        accept_if_proven(search_.run(best_.score > 0 ? win : -win, depth, best_.move, loser()));
    }

    /// For the side that stands better, until it has had as many nodes as the search.
    void give_prover_a_turn() {
        const std::uint64_t before = context_.budget.nodes();
        const std::uint64_t due = before - prover_nodes_;
        if (before >= nodes_before_prover && due > prover_nodes_) {
            if (const auto found = prover_->prove_win_of(opponent(loser()), due - prover_nodes_)) {
                accept({found->move, found->score, best_.depth});
            }
            prover_nodes_ += context_.budget.nodes() - before;
        }
    }

    /// Looks a little longer for a faster win, or for the defence that really lasts longest.
    void polish_proof() {
        search_.finish_within(std::max(polishing_nodes, context_.budget.nodes() / 4));
        const Bounds wins{lowest_proven_win - 1, unbounded};
        for (int depth = 1; may_go_to(depth) && depth <= immediate_win - std::abs(best_.score);
             ++depth) {
            accept_if_proven(
                search_.run(best_.score > 0 ? wins : -wins, depth, best_.move, loser()));
        }
    }

    void accept_if_proven(const Verdict& found) {
        const bool is_no_slower =
            best_.score > 0 ? found.score >= best_.score : found.score <= best_.score;
        if (!search_.is_cut_short() && is_proven(found.score) && is_no_slower) {
            accept({found.move, found.score, std::max(found.depth, best_.depth)});
        }
    }

    void accept(const Verdict& better) {
        best_ = better;
        context_.progress(best_);
    }

    const SearchContext& context_;
    Player mover_;
    Search search_;
    Verdict best_;
    std::optional<Prover> prover_;
    std::uint64_t prover_nodes_ = 0;
};

/// Those that the search would try, and more where they are too few or all seem to lose.
CellSet moves_to_rank(const Board& board, const Ranking& ranking) {
    CellSet stones = board.legal_cells();
    stones.erase(pass_cell);
    if (winning_cells(board, board.to_move()).any()) {
        return stones;
    }
    const Choices choices = choices_of(board);
    const std::vector<Verdict> known = ranking.verdicts();
    const bool is_losing = !known.empty() && known.front().score <= -lowest_likely_win;
    if (choices.cells.count() >= ranking.count() && (choices.complete || !is_losing)) {
        return choices.cells;
    }
    const CellSet near = choices.cells | board.nearby_cells();
    return near.count() >= ranking.count() && !is_losing ? near : near | stones;
}

}  // namespace

Verdict deepen(Board& board, const SearchContext& context) {
    if (const std::optional<ForcedWin> win = quick_win(board)) {
        return {win->move, win_in(win->plies), win->plies};
    }
    return Deepening(board, context).run();
}

void deepen_ranking(Board& board, const SearchContext& context, Ranking& ranking) {
    Deepening deepening(board, context);
    CellSet moves;
    for (int depth = 1; depth <= context.style.depth; ++depth) {
        moves |= moves_to_rank(board, ranking);
        const auto best_among = [&](const CellSet& rest, const Verdict& expected) {
            return deepening.run_among(rest, expected, depth);
        };
        if (!ranking.revise(moves, context.budget, best_among)) {
            return;
        }
    }
}

}  // namespace teahouse::ai::stones
