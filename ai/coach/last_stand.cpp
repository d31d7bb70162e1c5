#include "ai/coach/last_stand.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ai/coach/family_coach.h"

namespace teahouse::ai::coach {
namespace {

/// Efforts, in units of the time for one move. A short game's turning point is no easier to find.
constexpr double least_allowance = 20;
constexpr double effort_to_choose = 1.5;
/// Most bad advice is found out by the first, and only what is left needs the second.
constexpr double effort_to_screen = 2;
constexpr double effort_to_test = 6;
constexpr double effort_to_convict = 6;

constexpr int most_candidates = 3;
/// How many moves, nearest to the danger first, are compared when the engine has no new idea.
constexpr std::size_t most_alternatives = 24;
/// A move that the engine likes hardly more than the one played is no advice.
constexpr double least_gain = 0.15;
constexpr double faintest_hope = -0.92;

class LastStand {
public:
    LastStand(Analyst& analyst, const Game& game, Findings& findings, Player loser)
        : analyst_(analyst), game_(game), findings_(findings), loser_(loser) {}

    std::optional<int> find(int set_plies, const std::function<void(double)>& progress) {
        for (int ply = game_.ply() - 1; ply >= set_plies && !analyst_.stopped(); --ply) {
            if (game_.position_at(ply).to_move() != loser_) {
                back_up(ply);
            } else if (can_hold(ply)) {
                convict(ply + 1);
                return ply;
            }
            progress(std::min(share_spent(), 1.0));
        }
        return analyst_.stopped() ? std::nullopt : nearest_miss(set_plies);
    }

private:
    /// A side that was behind from its first move gets its least bad position, if that stands a
    /// whole test against a lower bar.
    std::optional<int> nearest_miss(int set_plies) {
        std::optional<int> best;
        for (int ply = set_plies; ply < game_.ply(); ++ply) {
            const Report& finding = *findings_[ply];
            if (game_.position_at(ply).to_move() == loser_ && finding.move != game_.moves()[ply] &&
                finding.opinion > std::max(faintest_hope, as_played(ply).opinion) &&
                (!best || finding.opinion > findings_[*best]->opinion)) {
                best = ply;
            }
        }
        if (!best) {
            return std::nullopt;
        }
        Report tested = try_move(*best, findings_[*best]->move, effort_to_screen + effort_to_test);
        if (analyst_.stopped() || tested.opinion <= faintest_hope) {
            return std::nullopt;
        }
        findings_[*best] = of_whole_position(std::move(tested));
        return best;
    }

    double share_spent() const { return (analyst_.spent() - start_) / allowance_; }

    Report as_played(int ply) const {
        return through_move(game_.position_at(ply), game_.moves()[ply], *findings_[ply + 1]);
    }

    /// The winner's position is at least as good as what the game made of it.
    void back_up(int ply) {
        Report& finding = *findings_[ply];
        if (Report played = as_played(ply);
            finding.outcome == Outcome::Unknown && played.opinion > finding.opinion) {
            finding = std::move(played);
        }
    }

    bool is_hopeful(int ply, const Report& report) const {
        return has_hope(loser_, game_.position_at(ply), report);
    }

    bool can_hold(int ply) {
        Report& finding = *findings_[ply];
        // Past the allowance only a promising position is worth a search, and then none.
        const double spent = share_spent();
        if (finding.outcome == Outcome::Unknown &&
            (spent < 0.5 || (spent < 3 && is_hopeful(ply, finding)))) {
            finding = best_defence(ply);
        } else if (finding.outcome == Outcome::Unknown) {
            return false;
        }
        return !analyst_.stopped() && is_hopeful(ply, finding) &&
               finding.move != game_.moves()[ply] &&
               finding.opinion >= as_played(ply).opinion + least_gain;
    }

    /// The first candidate that stands its test, or else the least bad move known.
    Report best_defence(int ply) {
        const Position& position = game_.position_at(ply);
        std::vector<Move> tried{game_.moves()[ply]};
        std::optional<Report> least_bad;
        for (int round = 0; round < most_candidates && !analyst_.stopped(); ++round) {
            // The engine's table remembers how the earlier candidates failed.
            Report hunch = analyst_.solve(position, effort_to_choose);
            const bool is_new = std::ranges::count(tried, hunch.move) == 0;
            if (hunch.outcome != Outcome::Unknown || (is_new && !is_hopeful(ply, hunch))) {
                return hunch;
            }
            const std::optional<Move> candidate = is_new ? hunch.move : alternative(ply, tried);
            if (!candidate) {
                break;
            }
            tried.push_back(*candidate);
            Report tested = test(ply, *candidate);
            if (is_hopeful(ply, tested)) {
                return of_whole_position(std::move(tested));
            }
            if (!least_bad || tested.opinion > least_bad->opinion) {
                least_bad = std::move(tested);
            }
            if (!is_hopeful(ply, hunch) || share_spent() > 1) {
                break;
            }
        }
        return of_whole_position(least_bad.value_or(as_played(ply)));
    }

    /// That one move loses or draws does not prove that all do.
    static Report of_whole_position(Report of_one_move) {
        if (of_one_move.outcome != Outcome::Win) {
            of_one_move.outcome = Outcome::Unknown;
        }
        return of_one_move;
    }

    std::optional<Move> alternative(int ply, const std::vector<Move>& tried) {
        const Position& position = game_.position_at(ply);
        const Report& reply = *findings_[ply + 1];
        const Move danger = reply.line.empty() ? game_.moves()[ply] : reply.move;
        std::vector<Move> moves;
        for (const Move move : coach_of(position).defences(position, danger)) {
            if (moves.size() < most_alternatives && std::ranges::count(tried, move) == 0 &&
                !position.after(move).is_over()) {
                moves.push_back(move);
            }
        }
        return moves.empty()
                   ? std::nullopt
                   : std::optional(analyst_.best_among(position, moves, effort_to_choose));
    }

    /// Sets the engine to refute `move`, which it does far sooner than it sees the flaw from
    /// the position before.
    Report try_move(int ply, Move move, double effort) {
        const Position& position = game_.position_at(ply);
        return through_move(position, move, analyst_.solve(position.after(move), effort));
    }

    Report test(int ply, Move move) {
        Report report;
        for (const double effort : {effort_to_screen, effort_to_test}) {
            report = try_move(ply, move, effort);
            if (report.outcome != Outcome::Unknown || !is_hopeful(ply, report)) {
                break;
            }
        }
        return report;
    }

    /// A proof against the move played gives a better reason than an opinion does.
    void convict(int ply) {
        if (findings_[ply]->outcome == Outcome::Unknown) {
            Report deeper = analyst_.solve(game_.position_at(ply), effort_to_convict);
            if (deeper.outcome != Outcome::Unknown || deeper.opinion > findings_[ply]->opinion) {
                findings_[ply] = std::move(deeper);
            }
        }
    }

    Analyst& analyst_;
    const Game& game_;
    Findings& findings_;
    Player loser_;
    double start_ = analyst_.spent();
    double allowance_ = std::max(least_allowance, game_.ply() + 1 - start_);
};

/// An exact solver's opinion is no guide, so only a proof shows that a position could be held.
std::optional<int> last_proven_stand(const Game& game, const Findings& findings, Player loser,
                                     int set_plies) {
    for (int ply = game.ply(); ply >= set_plies; --ply) {
        const Outcome outcome = outcome_for(loser, game.position_at(ply), *findings[ply]);
        if (outcome != Outcome::Loss) {
            return outcome == Outcome::Unknown ? std::nullopt : std::optional(ply);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> find_last_stand(Analyst& analyst, const Game& game, Findings& findings,
                                   int set_plies,
                                   const std::function<void(double done)>& progress) {
    for (const Player loser : rules::both_players) {
        if (!has_hope(loser, game.position(), *findings.back())) {
            return coach_of(game.start()).solver().is_exact
                       ? last_proven_stand(game, findings, loser, set_plies)
                       : LastStand(analyst, game, findings, loser).find(set_plies, progress);
        }
    }
    return std::nullopt;
}

}  // namespace teahouse::ai::coach
