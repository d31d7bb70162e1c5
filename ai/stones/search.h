#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "ai/budget.h"
#include "ai/stones/evaluator.h"
#include "ai/stones/judge.h"
#include "ai/stones/memory.h"
#include "ai/stones/move_list.h"
#include "ai/stones/style.h"
#include "ai/stones/threats.h"

namespace teahouse::ai::stones {

/// A move and what it is worth.
struct Verdict {
    Cell move = no_cell;
    Score score = 0;
    int depth = 0;
    bool proven_draw = false;
};

/// What a search needs, apart from the board.
struct SearchContext {
    Memory& memory;
    Budget& budget;
    Style style;
    std::uint64_t seed = 0;
    std::function<void(const Verdict&)> progress = [](const Verdict&) {};
    /// Null for the small one. The memory must hold nothing of another.
    const nnue::Network* network = nullptr;
};

/// One thread's principal-variation search. It leaves out most moves, but wherever it has left
/// out a defence it reports a win as likely, never as proven.
class Search {
public:
    Search(Board& board, const SearchContext& context);

    /// Searches the board's position, which must have no quick win. With a `defender`, none of
    /// that side's moves is left out, so that the other side's win can be proven.
    /// If it is cut short the move is the best of those searched to the end, or no cell.
    Verdict run(Bounds bounds, int depth, Cell first_move, std::optional<Player> defender = {});

    /// From now on the root has only these moves, none of which may end the game. A score then
    /// speaks of them alone, and the root may have a quick win.
    void keep_root_to(const CellSet& moves) { root_moves_ = moves; }
    /// Ends all searches after this many more nodes.
    void finish_within(std::uint64_t nodes) { last_node_ = budget_.nodes() + nodes; }
    void go_on() { last_node_ = UINT64_MAX; }
    const Selectivity& tuned() const { return tuned_; }
    bool is_cut_short() const { return budget_.exhausted() || budget_.nodes() >= last_node_; }

private:
    static constexpr int max_ply = 128;

    struct Node {
        Bounds bounds;
        float depth = 0;
        int ply = 0;
        /// Whether the first move is expected to reach beta.
        bool is_cut_node = false;
        std::optional<Finding> known{};
        std::optional<Score> evaluation{};
        Choices choices{};
        Cell best_move = no_cell;
        Score best_score = -unbounded;
        int moves_tried = 0;

        bool is_cut_off() const { return best_score >= bounds.beta; }
        Score alpha() const { return std::max(bounds.alpha, best_score); }
    };

    Score visit(Bounds bounds, float depth, int ply, bool is_cut_node);
    void check_against_fresh_board();
    Score evaluate_board();
    Score evaluate(Node& node);
    Score guess_at(Node& node);
    Score leaf_score(Score estimate, Score beta, int ply);
    std::optional<Score> score_without_search(Node& node);
    void expand(Node& node);
    void try_moves(Node& node);
    void try_other_moves(Node& node, const CellSet& cells);
    MoveList order(const Node& node, const CellSet& cells);
    int rating_of(Cell move) const { return ratings_[move] + history_[board_.to_move()][move]; }
    Cell& counter_move() {
        return counters_[board_.to_move()][board_.last_stone(opponent(board_.to_move()))];
    }
    float cost_of(const Node& node, Cell move) const;
    float second_look_at(Score score, Score alpha) const;
    void try_move(Node& node, Cell move, float extension, float reduction);
    float extension_for_known_move(const Node& node);
    bool may_skip_rest(const Node& node, float gap) const;
    float reduction_for(const Node& node, float gap) const;
    float reduction_by_outlook(const Node& node) const;
    void reward(const Node& node);
    std::optional<Finding> recall(int ply) const;
    void remember(const Node& node);

    Board& board_;
    const nnue::Network* network_;
    std::unique_ptr<Evaluator> evaluator_;
    Memory& memory_;
    Budget& budget_;
    Style style_;
    Selectivity tuned_;
    std::uint64_t seed_;
    std::uint64_t last_node_ = UINT64_MAX;
    std::optional<Player> defender_;
    std::optional<CellSet> root_moves_;
    std::array<Cell, max_ply> killers_{};
    /// The last good answer to each move.
    PerPlayer<std::array<Cell, cell_slots>> counters_{};
    /// The policy's, for the position that was last ordered.
    Ratings ratings_{};
    /// Appeal earned by cutting searches off.
    PerPlayer<std::array<int, cell_slots>> history_{};
};

}  // namespace teahouse::ai::stones
