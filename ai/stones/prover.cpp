#include "ai/stones/prover.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace teahouse::ai::stones {
namespace {

constexpr int longest_proof = 120;
/// Keeps the two attackers' numbers apart, and a blank slot from matching the empty board.
constexpr PerPlayer<std::uint64_t> attacker_keys{{0x6A09E667F3BCC909, 0xBB67AE8584CAA73B}};
/// Work is guessed to grow by this factor for each logit of the evaluation, and of the policy.
constexpr float work_by_evaluation = 2.3F;
constexpr float work_by_policy = 1.8F;
/// The best child may run this far past the second, which saves going back and forth.
constexpr float leeway = 1.5F;
/// A move that makes neither an open three nor a four is tried within so many logits of the best.
constexpr float widest_quiet_gap = 4;
/// What a proof's entries in the transposition table are worth keeping like.
constexpr float depth_of_a_proof = 20;

/// `base` to the power of `logits`, in quarters of a logit. Not std::pow, whose last digits differ
/// between systems, and the moves with them.
float growth(float base, float logits) {
    constexpr float most_logits = 8;
    const float quarter = std::sqrt(std::sqrt(base));
    float grown = 1;
    for (auto count = static_cast<int>(4 * std::min(std::abs(logits), most_logits)); count > 0;
         --count) {
        grown *= quarter;
    }
    return logits < 0 ? 1 / grown : grown;
}

/// However a guess is scaled, it must not come to look like a result.
float kept_a_guess(float work) {
    return std::clamp(work, 1e-10F, 1e20F);
}

}  // namespace

Prover::Prover(Board& board, const SearchContext& context)
    : board_(board),
      memory_(context.memory),
      budget_(context.budget),
      evaluator_(make_evaluator(board, context.network, context.memory)) {}

std::optional<Verdict> Prover::prove_win_of(Player attacker, std::uint64_t nodes) {
    attacker_ = attacker;
    last_node_ = budget_.nodes() + nodes;
    visit({ProofNumbers::never, ProofNumbers::never}, 0);
    const std::optional<Finding> found = memory_.findings.find(board_.key(), 0);
    if (!found || !found->is_proof() || found->move == no_cell) {
        return std::nullopt;
    }
    return Verdict{found->move, found->score};
}

/// Works until either number reaches its limit.
ProofNumbers Prover::visit(ProofNumbers limits, int ply) {
    budget_.spend_node();
    const std::optional<ProofNumbers> plain = plain_result(ply);
    const ProofNumbers numbers = plain ? *plain : expand(limits, ply);
    memory_.proof_numbers.store(key_of(board_.key()), numbers);
    return numbers;
}

std::optional<ProofNumbers> Prover::plain_result(int ply) const {
    if (board_.is_drawn() || ply >= longest_proof) {
        return is_attacking() ? ProofNumbers::failure() : ProofNumbers::success();
    }
    if (quick_win(board_)) {
        return ProofNumbers::success();
    }
    const std::optional<Finding> known = memory_.findings.find(board_.key(), 0);
    if (known && known->is_proof()) {
        return known->score > 0 ? ProofNumbers::success() : ProofNumbers::failure();
    }
    return std::nullopt;
}

ProofNumbers Prover::expand(ProofNumbers limits, int ply) {
    const Choices choices = choices_of(board_);
    if (!is_attacking() && (choices.pressure == Pressure::None || !choices.complete)) {
        return ProofNumbers::success();
    }
    if (choices.pressure != Pressure::Four && !memory_.proof_numbers.find(key_of(board_.key()))) {
        if (const ProofNumbers guess = first_guess(); !guess.is_within(limits)) {
            return guess;
        }
    }
    std::vector<Child> children = children_among(choices);
    const ProofNumbers numbers = work_on(children, limits, ply);
    if ((is_attacking() ? numbers.to_succeed : numbers.to_fail) == 0) {
        record_proof(children);
    }
    return numbers;
}

ProofNumbers Prover::first_guess() {
    constexpr float work_if_even = 4;
    const float ease =
        growth(work_by_evaluation, static_cast<float>(evaluator_->evaluate()) / score_per_logit);
    return {1 + work_if_even / ease, 1 + work_if_even * ease};
}

std::vector<Prover::Child> Prover::children_among(const Choices& choices) {
    if (choices.cells.count() == 1) {
        return {{choices.cells.first(), known_after(choices.cells.first(), choices)}};
    }
    evaluator_->rate(choices.cells, ratings_);
    int top = INT_MIN;
    for (const Cell move : choices.cells) {
        top = std::max(top, ratings_[move]);
    }
    const bool keeps_all = !is_attacking() || choices.pressure >= Pressure::OpenThree;
    std::vector<Child> children;
    for (const Cell move : choices.cells) {
        const float gap = static_cast<float>(top - ratings_[move]) / appeal_per_logit;
        if (keeps_all || gap <= widest_quiet_gap ||
            board_.threat(board_.to_move(), move) >= Threat::OpenThree) {
            children.push_back({move, known_after(move, choices), growth(work_by_policy, gap)});
        }
    }
    return children;
}

/// The key after a move is not known beforehand if it captures, or where a pass counts.
ProofNumbers Prover::known_after(Cell move, const Choices& choices) const {
    if (choices.cells.contains(pass_cell) ||
        board_.capturing_cells(board_.to_move()).contains(move)) {
        return {};
    }
    return memory_.proof_numbers.find(key_of(board_.key_after(move))).value_or(ProofNumbers{});
}

ProofNumbers Prover::work_on(std::vector<Child>& children, ProofNumbers limits, int ply) {
    while (true) {
        const Survey found = survey(children);
        if (found.easiest == nullptr || !found.numbers.is_within(limits) || is_cut_short()) {
            return found.numbers;
        }
        Child& child = *found.easiest;
        // A little over, so that rounding cannot leave the child with nothing to do.
        constexpr float slack = 1.01F;
        const float room = limits.to_fail - found.numbers.to_fail;
        const ProofNumbers child_limits{
            slack *
                std::min(child.numbers.to_succeed + room * child.reluctance, ProofNumbers::never),
            slack * std::min(limits.to_succeed, found.second_easiest * leeway) / child.reluctance};
        memory_.prefetch(board_.key_after(child.move));
        const TrialMove trial(board_, child.move);
        child.numbers = visit(child_limits, ply + 1);
    }
}

/// The mover succeeds if any child fails, and fails if all succeed.
Prover::Survey Prover::survey(std::vector<Child>& children) {
    Survey found;
    for (Child& child : children) {
        if (child.numbers.to_fail == 0) {
            return {ProofNumbers::success()};
        }
        if (child.numbers.to_succeed == 0) {
            continue;
        }
        const float work = kept_a_guess(child.numbers.to_fail * child.reluctance);
        found.second_easiest =
            std::min(found.second_easiest, std::max(work, found.numbers.to_succeed));
        if (work < found.numbers.to_succeed) {
            found.numbers.to_succeed = work;
            found.easiest = &child;
        }
        found.numbers.to_fail += kept_a_guess(child.numbers.to_succeed / child.reluctance);
    }
    return found;
}

/// With the attacker's fastest winning move, or the defence that lasts longest.
void Prover::record_proof(const std::vector<Child>& children) {
    Finding best{.score = -unbounded,
                 .depth = depth_of_a_proof,
                 .kind = is_attacking() ? Finding::Kind::AtLeast : Finding::Kind::AtMost};
    for (const Child& child : children) {
        if (!is_attacking() || child.numbers.to_fail == 0) {
            if (const Score score = proven_score_of(child.move); score > best.score) {
                best.score = score;
                best.move = child.move;
            }
        }
    }
    memory_.findings.store(board_.key(), 0, best);
}

Score Prover::proven_score_of(Cell move) {
    const TrialMove trial(board_, move);
    if (const std::optional<ForcedWin> win = quick_win(board_)) {
        return -win_in(1 + win->plies);
    }
    const std::optional<Finding> known = memory_.findings.find(board_.key(), 1);
    if (known && known->is_proof()) {
        return -known->score;
    }
    // The table has lost the proof's length.
    return is_attacking() ? -win_in(longest_proof) : win_in(longest_proof);
}

std::uint64_t Prover::key_of(std::uint64_t position) const {
    return position ^ attacker_keys[attacker_];
}

}  // namespace teahouse::ai::stones
