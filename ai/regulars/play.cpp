#include "ai/regulars/play.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "ai/budget.h"
#include "ai/regulars/habits.h"
#include "ai/regulars/whims.h"

namespace teahouse::ai::regulars {
namespace {

/// So many tempting moves are searched, and share as many nodes as the best move had.
constexpr int second_looks = 2;
/// A glance at one gets this small a part of them.
constexpr int glances_a_search = 24;

/// The work on one move.
class Pondering {
public:
    Pondering(const Temper& temper, const rules::Position& position, const Limits& limits,
              FamilyEngine& engine)
        : temper_(temper),
          position_(position),
          engine_(engine),
          clock_(limits),
          // One seed serves a whole game, and must not make every move a lapse.
          random_(base::Random(limits.seed).next() + position.legal_moves().size()) {}

    Report decide() {
        Report report = search(position_, temper_.nodes);
        if (random_.fraction() < temper_.lapses) {
            report = lapse(report);
        } else if (temper_.habit == Habit::Sacrifice && report.outcome == Outcome::Win &&
                   report.margin) {
            report = show_off(report);
        } else if (random_.fraction() < temper_.fondness) {
            report = indulge(report);
        }
        report.nodes = nodes_;
        report.time = clock_.elapsed();
        return report;
    }

private:
    std::uint64_t nodes_left() const {
        const std::uint64_t allowed = clock_.limits().nodes.value_or(UINT64_MAX);
        return allowed - std::min(allowed, nodes_);
    }

    Report search(const rules::Position& position, std::uint64_t nodes) {
        Limits limits = clock_.limits();
        limits.nodes = std::min(nodes, nodes_left());
        if (position != position_) {
            limits.progress = {};
        }
        if (limits.time) {
            *limits.time -= clock_.elapsed();
        }
        Report report = engine_.best_in_temper(position, temper_, limits);
        nodes_ += report.nodes;
        return report;
    }

    /// What was proven of the best move does not hold for another.
    static Report instead(const Report& best, rules::Move move, double opinion) {
        return {.move = move, .opinion = opinion, .depth = best.depth, .line = {move}};
    }

    /// One that never forgets its habit may fall into it when it does not think.
    Report lapse(const Report& best) {
        if (temper_.habit && temper_.fondness >= 1 && random_.fraction() < temper_.reflexes) {
            const std::vector<rules::Move> moves =
                tempting_moves(position_, *temper_.habit, 1, random_);
            if (!moves.empty()) {
                return instead(best, moves.front(), best.opinion);
            }
        }
        const std::optional<rules::Move> move = careless_move(position_, random_);
        return move ? instead(best, *move, best.opinion) : best;
    }

    Report indulge(const Report& best) {
        if (!temper_.habit || best.outcome != Outcome::Unknown ||
            shows_habit(position_, best.move, *temper_.habit)) {
            return best;
        }
        for (const rules::Move move : shortlist()) {
            if (is_too_early_to_matter(position_, move)) {
                return instead(best, move, best.opinion);
            }
            const std::optional<double> opinion = opinion_after(move, temper_.nodes / second_looks);
            if (opinion && *opinion >= best.opinion - temper_.indulgence) {
                return instead(best, move, *opinion);
            }
        }
        return best;
    }

    /// Boxes are too dear to give away often, unless it has counted that it wins without them.
    Report show_off(const Report& best) {
        for (const rules::Move move :
             tempting_moves(position_, Habit::Sacrifice, second_looks, random_)) {
            const rules::Position next = position_.after(move);
            if (move != best.move && next.to_move() != position_.to_move() && nodes_left() > 0 &&
                search(next, temper_.nodes / second_looks).outcome == Outcome::Loss) {
                return {.move = move, .outcome = Outcome::Win, .opinion = 1, .line = {move}};
            }
        }
        return best;
    }

    /// The tempting moves that look best at a glance.
    std::vector<rules::Move> shortlist() {
        std::vector<rules::Move> moves =
            tempting_moves(position_, *temper_.habit, temper_.temptations, random_);
        if (std::ssize(moves) <= second_looks) {
            return moves;
        }
        std::map<int, double> opinions;
        for (const rules::Move move : moves) {
            opinions[move.index] =
                opinion_after(move, temper_.nodes / glances_a_search).value_or(-1);
        }
        std::ranges::stable_sort(moves, std::greater{},
                                 [&](rules::Move move) { return opinions[move.index]; });
        moves.resize(second_looks);
        return moves;
    }

    /// For the mover. Nothing if the move loses, or the limits leave no room to judge it.
    std::optional<double> opinion_after(rules::Move move, std::uint64_t nodes) {
        const rules::Position next = position_.after(move);
        if (next.is_over() || nodes_left() < nodes || clock_.check()) {
            return std::nullopt;
        }
        const Report reply = search(next, nodes);
        const bool moves_again = next.to_move() == position_.to_move();
        if (clock_.check() || reply.outcome == (moves_again ? Outcome::Loss : Outcome::Win)) {
            return std::nullopt;
        }
        return moves_again ? reply.opinion : -reply.opinion;
    }

    const Temper& temper_;
    const rules::Position& position_;
    FamilyEngine& engine_;
    Budget clock_;
    base::Random random_;
    std::uint64_t nodes_ = 0;
};

}  // namespace

Report play(const Temper& temper, const rules::Position& position, const Limits& limits,
            FamilyEngine& engine) {
    return Pondering(temper, position, limits, engine).decide();
}

}  // namespace teahouse::ai::regulars
