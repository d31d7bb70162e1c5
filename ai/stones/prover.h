#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/stones/proof_numbers.h"
#include "ai/stones/search.h"

namespace teahouse::ai::stones {

/// Looks for a win by threats alone, however long: a depth-first proof-number search, in which
/// the networks guess how hard each position is. A threat is a move whose defences can all be
/// listed. What it proves goes into the transposition table.
class Prover {
public:
    Prover(Board& board, const SearchContext& context);

    /// Goes on from where it stopped, for about so many nodes. The verdict is for the side to move.
    std::optional<Verdict> prove_win_of(Player attacker, std::uint64_t nodes);

private:
    struct Child {
        Cell move = no_cell;
        /// For the side that moves there.
        ProofNumbers numbers;
        /// The less the policy likes a move, the more the work behind it counts.
        float reluctance = 1;
    };

    struct Survey {
        ProofNumbers numbers = ProofNumbers::failure();
        /// Null once the result is known.
        Child* easiest = nullptr;
        float second_easiest = ProofNumbers::never;
    };

    ProofNumbers visit(ProofNumbers limits, int ply);
    std::optional<ProofNumbers> plain_result(int ply) const;
    ProofNumbers expand(ProofNumbers limits, int ply);
    ProofNumbers first_guess();
    std::vector<Child> children_among(const Choices& choices);
    ProofNumbers known_after(Cell move, const Choices& choices) const;
    ProofNumbers work_on(std::vector<Child>& children, ProofNumbers limits, int ply);
    static Survey survey(std::vector<Child>& children);
    void record_proof(const std::vector<Child>& children);
    Score proven_score_of(Cell move);
    std::uint64_t key_of(std::uint64_t position) const;
    bool is_attacking() const { return board_.to_move() == attacker_; }
    bool is_cut_short() const { return budget_.exhausted() || budget_.nodes() >= last_node_; }

    Board& board_;
    Memory& memory_;
    Budget& budget_;
    std::unique_ptr<Evaluator> evaluator_;
    Ratings ratings_{};
    Player attacker_ = Player::One;
    std::uint64_t last_node_ = 0;
};

}  // namespace teahouse::ai::stones
