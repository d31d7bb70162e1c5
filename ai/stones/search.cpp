#include "ai/stones/search.h"

#include <algorithm>
#include <climits>
#include <cmath>

#include "ai/stones/fours.h"
#include "src/base/check.h"

namespace teahouse::ai::stones {
namespace {

/// An attempt at a proof files what it fails to prove apart from the findings of ordinary play.
constexpr PerPlayer<std::uint64_t> proof_keys{{0x5851F42D4C957F2D, 0x14057B7EF767814F}};

/// Where checks are on, one position in so many is set up afresh.
constexpr std::uint64_t positions_a_check = 1024;

/// The natural logarithm, to within 0.06: a float's bits are nearly its logarithm already.
float rough_log(float value) {
    constexpr float log_of_two = 0.693F;
    return static_cast<float>(std::bit_cast<int>(value) - std::bit_cast<int>(1.0F)) *
           (log_of_two / (1 << 23));
}

}  // namespace

Search::Search(Board& board, const SearchContext& context)
    : board_(board),
      network_(context.network),
      evaluator_(make_evaluator(board, network_, context.memory)),
      memory_(context.memory),
      budget_(context.budget),
      style_(context.style),
      tuned_(style_.selectivity.value_or(
          network_ != nullptr ? large_network_selectivity(board.rules()) : Selectivity{})),
      seed_(context.seed) {
    killers_.fill(no_cell);
    for (const Player player : rules::both_players) {
        history_[player][pass_cell] = appeal_of_passing;
        counters_[player].fill(no_cell);
    }
}

Verdict Search::run(Bounds bounds, int depth, Cell first_move, std::optional<Player> defender) {
    defender_ = defender;
    Node root{
        .bounds = bounds, .depth = static_cast<float>(depth), .known = Finding{.move = first_move}};
    if (root_moves_) {
        root.choices.cells = *root_moves_;
        try_moves(root);
    } else {
        expand(root);
    }
    return {root.best_move, root.best_score, depth};
}

Score Search::visit(Bounds bounds, float depth, int ply, bool is_cut_node) {
    if (is_cut_short()) {
        return 0;
    }
    budget_.spend_node();
    if (board_.is_drawn()) {
        return 0;
    }
    if (base::checks_are_on && board_.key() % positions_a_check == 0) {
        check_against_fresh_board();
    }
    if (const std::optional<ForcedWin> win = quick_win(board_)) {
        return win_in(ply + win->plies);
    }
    const bool is_forced = must_block(board_);
    if (ply >= max_ply || (depth <= 0 && !is_forced)) {
        return leaf_score(evaluate_board(), bounds.beta, ply);
    }
    // Neither side can win sooner than this, so there is no use in looking for better.
    if (const Score soonest_win = win_in(ply + 3); soonest_win <= bounds.alpha) {
        return soonest_win;
    }
    if (const Score soonest_loss = -win_in(ply + 2); soonest_loss >= bounds.beta) {
        return soonest_loss;
    }

    Node node{.bounds = bounds,
              .depth = std::max(depth, 0.0F),
              .ply = ply,
              .is_cut_node = is_cut_node,
              .known = recall(ply)};
    if (!bounds.is_wide() && node.known && node.known->settles(bounds, node.depth)) {
        return node.known->score;
    }
    if (!bounds.is_wide() && !is_forced) {
        if (const std::optional<Score> score = score_without_search(node)) {
            return *score;
        }
    }
    expand(node);
    return node.best_score;
}

void Search::check_against_fresh_board() {
    const Board fresh(board_.tables(), board_.position());
    base::check(board_.agrees_with(fresh), "the board after moves is the board set up afresh");
    Memory blank(0, style_.blur, memory_.network);
    base::check(evaluator_->evaluate() == make_evaluator(fresh, network_, blank)->evaluate(),
                "the evaluator has caught up with the board");
}

Score Search::evaluate_board() {
    return evaluator_->evaluate() + blur_of(style_, board_.key(), seed_);
}

Score Search::evaluate(Node& node) {
    if (!node.evaluation) {
        node.evaluation = evaluate_board();
    }
    return *node.evaluation;
}

/// The evaluation, drawn towards what an earlier search has found.
Score Search::guess_at(Node& node) {
    const Score evaluation = evaluate(node);
    if (!node.known || is_decisive(node.known->score) ||
        !(node.known->is_at_least(evaluation) || node.known->is_at_most(evaluation))) {
        return evaluation;
    }
    const auto correction = static_cast<float>(node.known->score - evaluation);
    return evaluation + static_cast<Score>(tuned_.trust_in_table * correction);
}

Score Search::leaf_score(Score estimate, Score beta, int ply) {
    if (estimate >= beta ||
        (!is_decisive(beta) && static_cast<float>(beta - estimate) > tuned_.hopeless_for_fours)) {
        return estimate;
    }
    const std::optional<ForcedWin> win = win_by_fours(board_, budget_, style_.four_tries);
    return win ? win_in(ply + win->plies) : estimate;
}

/// Futility pruning and razoring. No estimate comes near a bound that asks about a win, so such
/// a bound counts as a hopeful estimate.
std::optional<Score> Search::score_without_search(Node& node) {
    const Score guess = guess_at(node);
    const auto clamped = [this](Score bound) {
        return is_decisive(bound)
                   ? std::copysign(tuned_.hopeful_estimate, static_cast<float>(bound))
                   : static_cast<float>(bound);
    };
    const float lead = static_cast<float>(guess) - clamped(node.bounds.beta);
    if (lead >= tuned_.futility_base + tuned_.futility_per_ply * node.depth &&
        guess >= node.bounds.beta) {
        return guess;
    }
    if (-lead >= tuned_.razor_base + tuned_.razor_per_ply * node.depth &&
        guess <= node.bounds.alpha) {
        return leaf_score(guess, node.bounds.beta, node.ply);
    }
    return std::nullopt;
}

void Search::expand(Node& node) {
    node.choices = choices_of(board_);
    if (!node.choices.complete && defender_ == board_.to_move()) {
        node.choices.cells = board_.legal_cells();
        node.choices.complete = true;
    }
    try_moves(node);
    if (is_cut_short()) {
        return;
    }
    if (!node.choices.complete && !node.is_cut_off()) {
        node.best_score = without_proof_of_loss(node.best_score);
    }
    if (node.is_cut_off() && node.choices.pressure != Pressure::Four) {
        reward(node);
    }
    remember(node);
}

/// The move that was best before comes first, and often spares rating the others.
void Search::try_moves(Node& node) {
    CellSet others = node.choices.cells;
    if (node.known && others.contains(node.known->move)) {
        others.erase(node.known->move);
        try_move(node, node.known->move, others.any() ? extension_for_known_move(node) : 0, 0);
    } else if (node.depth >= 3 && node.choices.pressure == Pressure::None) {
        node.depth -= tuned_.cost_of_unknown_position;
    }
    if (!node.is_cut_off()) {
        try_other_moves(node, others);
    }
}

void Search::try_other_moves(Node& node, const CellSet& cells) {
    if (node.choices.pressure == Pressure::Four && cells.count() <= 1) {
        if (cells.any()) {
            try_move(node, cells.first(), 0, 0);
        }
        return;
    }
    MoveList moves = order(node, cells);
    int top_rating = node.best_move == no_cell ? INT_MIN : rating_of(node.best_move);
    while (!moves.empty() && !node.is_cut_off() && !is_cut_short()) {
        const RatedMove move = moves.take_best();
        top_rating = std::max(top_rating, move.rating);
        const float gap = static_cast<float>(top_rating - move.rating) / appeal_per_logit;
        if (may_skip_rest(node, gap)) {
            node.choices.complete = false;
            return;
        }
        try_move(node, move.cell, 0, reduction_for(node, gap));
    }
}

/// It rates all of the node's choices, which the cache is likely to have been asked about before.
MoveList Search::order(const Node& node, const CellSet& cells) {
    const CellSet& rated = node.choices.cells;
    evaluator_->rate(rated, ratings_);
    const auto favour = [&](Cell move, float logits) {
        ratings_[move] += rated.contains(move) ? static_cast<int>(logits * appeal_per_logit) : 0;
    };
    favour(killers_[node.ply], tuned_.killer_appeal);
    favour(counter_move(), tuned_.counter_appeal);
    return {cells, [this](Cell cell) { return rating_of(cell); }};
}

float Search::cost_of(const Node& node, Cell move) const {
    const Threat made = board_.threat(board_.to_move(), move);
    switch (node.choices.pressure) {
    case Pressure::Four:
        return 0;
    case Pressure::OpenThree:
        return tuned_.cost_of_answering_three;
    case Pressure::Combination:
        return tuned_.cost_of_answering_combination;
    default:
        if (made >= Threat::Four) {
            return tuned_.cost_of_making_four;
        }
        return made >= Threat::OpenThree ? 1 - tuned_.discount_for_three : 1;
    }
}

/// The change in depth for a move that was searched less deeply, and still scored above alpha.
float Search::second_look_at(Score score, Score alpha) const {
    if (is_decisive(score) || is_decisive(alpha)) {
        return 0;
    }
    return static_cast<float>(score - alpha) > tuned_.striking_gain ? tuned_.second_look
                                                                    : -tuned_.second_look;
}

void Search::try_move(Node& node, Cell move, float extension, float reduction) {
    const float depth = node.depth + extension - cost_of(node, move);
    const Bounds bounds{node.alpha(), node.bounds.beta};
    const bool is_first = node.moves_tried++ == 0;
    memory_.prefetch(board_.key_after(move));
    const TrialMove trial(board_, move);
    const auto score_within = [&](Bounds within, float plies, bool is_cut_node) {
        return -visit(-within, plies, node.ply + 1, is_cut_node);
    };

    Score score = unbounded;
    float second_look = 0;
    if (reduction > 0 && depth > 0) {
        score = score_within(Bounds::just_above(bounds.alpha), depth - reduction, true);
        second_look = second_look_at(score, bounds.alpha);
    }
    if (score > bounds.alpha && !(is_first && bounds.is_wide())) {
        score =
            score_within(Bounds::just_above(bounds.alpha), depth + second_look, !node.is_cut_node);
    }
    if (score > bounds.alpha && bounds.is_wide() && (is_first || score < bounds.beta)) {
        score = score_within(bounds, depth, false);
    }
    if (score > node.best_score && !is_cut_short()) {
        node.best_score = score;
        node.best_move = move;
    }
}

/// A shallow search tells how the other moves compare with the one that was best before.
float Search::extension_for_known_move(const Node& node) {
    const Finding& known = *node.known;
    if (node.depth < tuned_.singular_depth || known.depth < node.depth - 3 ||
        known.kind == Finding::Kind::AtMost || is_decisive(known.score) ||
        node.choices.pressure != Pressure::None) {
        return 0;
    }
    const auto margin = static_cast<Score>(tuned_.singular_margin_per_ply * node.depth);
    Node rivals{.bounds = Bounds::just_above(known.score - margin),
                .depth = node.depth / 2,
                .ply = node.ply,
                .is_cut_node = node.is_cut_node,
                .evaluation = node.evaluation,
                .choices = node.choices};
    CellSet others = node.choices.cells;
    others.erase(known.move);
    try_other_moves(rivals, others);
    if (!rivals.is_cut_off()) {
        return tuned_.singular_extension;
    }
    return rivals.best_score >= node.bounds.beta ? -tuned_.reduction_among_equals : 0;
}

bool Search::may_skip_rest(const Node& node, float gap) const {
    if (node.ply == 0 || node.moves_tried == 0 || node.choices.pressure == Pressure::Four) {
        return false;
    }
    const float spare_moves = tuned_.moves_base + tuned_.moves_per_ply * node.depth -
                              static_cast<float>(node.moves_tried);
    if (node.best_score > -lowest_likely_win) {
        return spare_moves <= 0 || gap > tuned_.gap_base + tuned_.gap_per_ply * node.depth;
    }
    const bool must_try_all = defender_ == board_.to_move() ||
                              (node.choices.complete && node.choices.pressure != Pressure::None);
    return !must_try_all && spare_moves + tuned_.moves_when_losing <= 0;
}

float Search::reduction_for(const Node& node, float gap) const {
    if (node.moves_tried == 0 || node.depth < tuned_.least_reduced_depth + 0.5F ||
        node.choices.pressure == Pressure::Four) {
        return 0;
    }
    const float lateness =
        rough_log(node.depth) * rough_log(static_cast<float>(node.moves_tried + 1));
    const float reduction =
        tuned_.reduction_by_lateness * lateness + tuned_.reduction_by_gap * gap +
        (node.bounds.is_wide() ? 0 : tuned_.reduction_off_main_line) + reduction_by_outlook(node);
    return reduction < 0.5F ? 0 : std::min(reduction, node.depth - tuned_.least_reduced_depth);
}

/// The part that is the same for all of a position's late moves.
float Search::reduction_by_outlook(const Node& node) const {
    float reduction = node.is_cut_node ? tuned_.reduction_at_cut_node : 0;
    if (node.best_score > node.bounds.alpha) {
        reduction += tuned_.reduction_after_gain;
    }
    if (node.choices.pressure == Pressure::OpenThree) {
        reduction += tuned_.reduction_under_attack;
    }
    if (node.evaluation && !is_decisive(node.bounds.alpha)) {
        const float deficit =
            static_cast<float>(node.bounds.alpha - *node.evaluation) / score_per_logit;
        reduction += tuned_.reduction_by_deficit * std::clamp(deficit, -2.0F, 2.0F);
    }
    return reduction;
}

/// A move that was good once is likely to be good in the positions nearby.
void Search::reward(const Node& node) {
    killers_[node.ply] = node.best_move;
    counter_move() = node.best_move;
    int& earned = history_[board_.to_move()][node.best_move];
    const float room = tuned_.history_appeal * appeal_per_logit - static_cast<float>(earned);
    earned += static_cast<int>(room * std::min(node.depth * node.depth / 512, 0.25F));
}

std::optional<Finding> Search::recall(int ply) const {
    const std::optional<Finding> known = memory_.findings.find(board_.key(), ply);
    if (!defender_ || (known && known->is_proof())) {
        return known;
    }
    std::optional<Finding> attempt =
        memory_.findings.find(board_.key() ^ proof_keys[*defender_], ply);
    if (known && (!attempt || attempt->move == no_cell)) {
        // Ordinary play lends its move, but not its score.
        attempt = attempt.value_or(Finding{.score = unbounded, .kind = Finding::Kind::AtMost});
        attempt->move = known->move;
    }
    return attempt;
}

void Search::remember(const Node& node) {
    Finding finding{node.best_move, node.best_score, node.depth,
                    Finding::kind_of(node.best_score, node.bounds)};
    // Where every move failed, none is known to be the best; but a loss keeps its longest defence.
    if (finding.kind == Finding::Kind::AtMost && !finding.is_proof()) {
        finding.move = no_cell;
    }
    const std::uint64_t shelf = defender_ && !finding.is_proof() ? proof_keys[*defender_] : 0;
    memory_.findings.store(board_.key() ^ shelf, node.ply, finding);
}

}  // namespace teahouse::ai::stones
