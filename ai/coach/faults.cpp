#include "ai/coach/faults.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "ai/coach/family_coach.h"
#include "ai/coach/reasons.h"

namespace teahouse::ai::coach {
namespace {

constexpr double smallest_slip = 0.5;
/// What must be left of that once both moves have had the same search.
constexpr double smallest_confirmed_slip = 0.3;
constexpr int slips_a_player = 3;
constexpr int doubts_a_player = 8;
/// A move in a lost game is still a slip if it leaves so short a win, of one so much longer.
constexpr std::size_t shortest_decent_loss = 4;
constexpr std::size_t plies_worth_fighting_for = 6;

constexpr double effort_to_play_out = 0.5;
constexpr double effort_to_confirm = 0.3;
constexpr double effort_to_extend = 0.05;
constexpr int plies_of_expected_line = 9;

/// A move that is not the engine's, and how the player's prospects changed with it.
struct Suspect {
    Mistake mistake;
    double lead_before = 0;
    double lead_after = 0;

    bool is_proven() const {
        return mistake.was != Outcome::Unknown && mistake.became != Outcome::Unknown;
    }
    /// Boxes that are proven lost outweigh any opinion.
    double harm() const { return mistake.boxes_lost.value_or(0) + (lead_before - lead_after) / 2; }
};

double lead_for(Player player, const Standing& standing) {
    return player == Player::One ? standing.lead : -standing.lead;
}

class FaultFinder {
public:
    FaultFinder(Analyst& analyst, const Game& game, const Findings& findings, Review& review)
        : analyst_(analyst), game_(game), findings_(findings), review_(review) {}

    void run(std::optional<int> last_stand) {
        std::vector<Suspect> doubts;
        for (int ply = review_.set_plies; ply < game_.ply(); ++ply) {
            note_who_is_lost(ply);
            std::optional<Suspect> suspect = suspect_at(ply);
            if (!suspect) {
                continue;
            }
            Mistake& fault = suspect->mistake;
            // Nobody loses a game twice, unless it was given back in between.
            const bool loses_again = is_lost_[fault.player] && fault.was == Outcome::Unknown;
            const bool is_grave = !loses_again && is_mistake(*suspect);
            if (ply == last_stand) {
                fault.better_is_tested = !fault.better_is_proven;
                fault.was_hopeless = false;
                review_.turning_point = explained(fault);
            }
            if (is_grave) {
                review_.mistakes.push_back(ply == last_stand ? *review_.turning_point
                                                             : explained(fault));
                is_lost_[opponent(fault.player)] = false;
            } else if (!loses_again && ply == last_stand) {
                review_.slips.push_back(*review_.turning_point);
            } else if (!loses_again && is_slip(*suspect)) {
                doubts.push_back(std::move(*suspect));
            }
        }
        add_worst_slips(std::move(doubts));
        if (!review_.turning_point && family().solver().is_exact) {
            turn_on_a_slip();
        }
    }

private:
    const FamilyCoach& family() const { return coach_of(game_.start()); }

    Outcome outcome_at(int ply, Player player) const {
        return findings_[ply] ? outcome_for(player, game_.position_at(ply), *findings_[ply])
                              : Outcome::Unknown;
    }

    void note_who_is_lost(int ply) {
        for (const Player player : rules::both_players) {
            if (const Outcome outcome = outcome_at(ply, player); outcome != Outcome::Unknown) {
                is_lost_[player] = outcome == Outcome::Loss;
            }
        }
    }

    std::optional<Suspect> suspect_at(int ply) const {
        const Move move = game_.moves()[ply];
        if (!findings_[ply] || findings_[ply]->line.empty() || findings_[ply]->move == move) {
            return std::nullopt;
        }
        const Position& before = game_.position_at(ply);
        const Player player = before.to_move();
        const Report& best = *findings_[ply];
        const Report& next = *findings_[ply + 1];
        Mistake mistake{
            .ply = ply + 1,
            .player = player,
            .played = move,
            .better = best.move,
            .was = best.outcome,
            .became = outcome_at(ply + 1, player),
            .proof = next.line,
            .better_line = best.line,
            .better_is_proven = best.outcome != Outcome::Unknown,
            .was_hopeless = !family().solver().is_exact && !has_hope(player, before, best)};
        const Standing possible = standing_of(before, best);
        const Standing reached = standing_of(game_.position_at(ply + 1), next);
        if (possible.final_lead && reached.final_lead) {
            // A box that changes hands moves the lead by two.
            mistake.boxes_lost = std::abs(*possible.final_lead - *reached.final_lead) / 2;
        }
        return Suspect{mistake, lead_for(player, possible), lead_for(player, reached)};
    }

    bool is_mistake(const Suspect& suspect) const {
        const Mistake& fault = suspect.mistake;
        if (suspect.is_proven()) {
            return suspect.lead_after < suspect.lead_before;
        }
        // The move at which an exact solver begins to see is no more to blame than any other.
        if (family().solver().is_exact) {
            return false;
        }
        return fault.became == Outcome::Loss ||
               (fault.was == Outcome::Win && comes_back(opponent(fault.player), fault.ply));
    }

    /// Whether `player` has hope again, from `ply` on, before being proven lost again. If not, the
    /// opponent has only chosen a slower win.
    bool comes_back(Player player, int ply) const {
        for (; ply <= game_.ply() && outcome_at(ply, player) != Outcome::Loss; ++ply) {
            if (has_hope(player, game_.position_at(ply), *findings_[ply])) {
                return true;
            }
        }
        return false;
    }

    bool is_slip(const Suspect& suspect) const {
        const Mistake& fault = suspect.mistake;
        if (fault.boxes_lost) {
            return *fault.boxes_lost > 0;
        }
        if (suspect.is_proven()) {
            return !family().solver().is_exact && gives_up_early(fault);
        }
        return suspect.lead_before - suspect.lead_after >= smallest_slip &&
               family().is_worth_doubting(game_.position_at(fault.ply - 1), fault.played,
                                          fault.better);
    }

    bool gives_up_early(const Mistake& fault) const {
        Position end = game_.position_at(fault.ply);
        for (const Move move : fault.proof) {
            end.play(move);
        }
        return fault.was == Outcome::Loss && end.is_over() &&
               fault.proof.size() < shortest_decent_loss &&
               fault.better_line.size() > fault.proof.size() + plies_worth_fighting_for;
    }

    /// An engine flatters the side to move, so a slip by opinion stands only if the other move
    /// still looks better once it has been made.
    bool confirm(Suspect& suspect) {
        Mistake& fault = suspect.mistake;
        if (fault.better_is_proven) {
            return true;
        }
        const Position after = game_.position_at(fault.ply - 1).after(fault.better);
        if (after.is_over() || analyst_.stopped()) {
            return false;
        }
        const Report reply = analyst_.consider(after, effort_to_confirm);
        fault.better_line =
            through_move(game_.position_at(fault.ply - 1), fault.better, reply).line;
        return lead_for(fault.player, standing_of(after, reply)) - suspect.lead_after >=
               smallest_confirmed_slip;
    }

    void add_worst_slips(std::vector<Suspect> doubts) {
        std::ranges::stable_sort(doubts, std::ranges::greater(), &Suspect::harm);
        PerPlayer<int> kept{};
        PerPlayer<int> heard{};
        for (Suspect& doubt : doubts) {
            const Player player = doubt.mistake.player;
            if (kept[player] < slips_a_player && ++heard[player] <= doubts_a_player &&
                confirm(doubt)) {
                ++kept[player];
                review_.slips.push_back(explained(doubt.mistake));
            }
        }
        std::ranges::sort(review_.slips, {}, &Mistake::ply);
    }

    /// A game that was lost before the proofs begin has only the loser's slips to point to.
    void turn_on_a_slip() {
        for (std::size_t index = review_.slips.size(); index > 0; --index) {
            Mistake& slip = review_.slips[index - 1];
            if (slip.was != Outcome::Unknown ||
                outcome_at(game_.ply(), slip.player) != Outcome::Loss || analyst_.stopped()) {
                continue;
            }
            const Position after = game_.position_at(slip.ply - 1).after(slip.better);
            const Report reply = analyst_.solve(after, family().solver().most_for_crisis);
            if (outcome_for(slip.player, after, reply) != Outcome::Loss) {
                slip.better_is_tested = true;
                review_.turning_point = slip;
                return;
            }
        }
    }

    std::vector<Move> completed(const Position& position, std::vector<Move> line, bool is_proven) {
        return is_proven ? analyst_.play_out(position, std::move(line), effort_to_play_out)
                         : analyst_.extend(position, std::move(line), plies_of_expected_line,
                                           effort_to_extend);
    }

    Mistake explained(Mistake fault) {
        const Position& before = game_.position_at(fault.ply - 1);
        fault.proof =
            completed(game_.position_at(fault.ply), fault.proof, fault.became != Outcome::Unknown);
        fault.better_line = completed(before, fault.better_line, fault.better_is_proven);
        fault.reason = reason_for(before, fault);
        return fault;
    }

    Analyst& analyst_;
    const Game& game_;
    const Findings& findings_;
    Review& review_;
    /// Proven lost at some earlier move, and not let off since.
    PerPlayer<bool> is_lost_{};
};

}  // namespace

void find_faults(Analyst& analyst, const Game& game, const Findings& findings,
                 std::optional<int> last_stand, Review& review) {
    FaultFinder(analyst, game, findings, review).run(last_stand);
}

}  // namespace teahouse::ai::coach
