#include "ai/coach/findings.h"

#include <algorithm>

#include "ai/coach/family_coach.h"

namespace teahouse::ai::coach {
namespace {

/// Efforts, in units of the time for one move.
constexpr double least_effort = 0.1;
constexpr double kept_for_each_ply = 0.3;
/// An opinion gains little from more, and the turning point can use what is saved.
constexpr double effort_for_opinion = 0.3;
/// A proof that the engine has just found is mostly still in its table.
constexpr double effort_to_recall = 2;

/// What `proof`, which is about `before`, says of the position after its own first move.
Report after_own_move(const Position& before, const Report& proof) {
    const Player next = before.after(proof.move).to_move();
    Report rest{.outcome = outcome_for(next, before, proof),
                .opinion = next == before.to_move() ? proof.opinion : -proof.opinion,
                .line = {proof.line.begin() + 1, proof.line.end()}};
    rest.move = rest.line.empty() ? Move{} : rest.line.front();
    return rest;
}

class Examiner {
public:
    Examiner(Analyst& analyst, const Game& game, int set_plies)
        : analyst_(analyst), game_(game), set_plies_(set_plies), findings_(game.ply() + 1) {}

    Findings run(const std::function<void(double)>& progress) {
        for (int ply = game_.ply(); ply >= 0 && !analyst_.stopped(); --ply) {
            Report report = ply < set_plies_ ? first_look(ply, least_effort) : examine(ply);
            if (analyst_.stopped()) {
                break;
            }
            findings_[ply] = std::move(report);
            progress(std::min(1.0, std::max(allowance() - ply, analyst_.spent()) / allowance()));
        }
        return std::move(findings_);
    }

private:
    double allowance() const { return game_.ply() + 1; }

    double plain_effort(int ply) const {
        return std::clamp((allowance() - analyst_.spent()) / (ply + 1), least_effort,
                          solver_.is_exact ? 1.0 : effort_for_opinion);
    }

    double crisis_effort(int ply) const {
        const double spare = allowance() - analyst_.spent() - kept_for_each_ply * ply;
        return std::clamp(spare / 2, plain_effort(ply), solver_.most_for_crisis);
    }

    /// An exact solver that fails has no opinion worth keeping, so the engine is asked for one.
    Report first_look(int ply, double effort) {
        const Position& position = game_.position_at(ply);
        Report report = analyst_.solve(position, effort);
        const bool is_mute = solver_.is_exact && report.outcome == Outcome::Unknown;
        return is_mute ? analyst_.consider(position, std::min(effort, effort_for_opinion)) : report;
    }

    Report examine(int ply) {
        Report played;
        if (ply < game_.ply()) {
            played = through_move(game_.position_at(ply), game_.moves()[ply], *findings_[ply + 1]);
        }
        // Where the move played is proven to lose, everything hangs on whether another would not.
        const bool crisis = played.outcome == Outcome::Loss || played.outcome == Outcome::Draw ||
                            (solver_.is_exact && played.outcome == Outcome::Win);
        // A game that was given up has no later position to settle its last.
        const bool is_last = ply == game_.ply();
        Report report = first_look(ply, crisis || is_last ? crisis_effort(ply) : plain_effort(ply));
        if (report.outcome == Outcome::Unknown && played.outcome == Outcome::Win) {
            return played;
        }
        if (report.outcome == Outcome::Unknown && played.outcome == Outcome::Loss) {
            return look_for_defence(ply, report, played.line[played.line.size() > 1 ? 1 : 0]);
        }
        if (report.outcome == Outcome::Win && !is_last && played.outcome == Outcome::Unknown) {
            look_again(ply + 1, report);
        }
        return report;
    }

    /// The engine's move may lose like the one played, and must not be offered as better then.
    Report look_for_defence(int ply, const Report& hunch, Move danger) {
        if (solver_.is_exact) {
            return hunch;
        }
        const double effort = crisis_effort(ply);
        return analyst_.resist(game_.position_at(ply), hunch, danger, effort / 2, effort * 2);
    }

    /// Before saying that the move to `ply` let `win` slip, makes sure that there is a defence.
    void look_again(int ply, const Report& win) {
        Report& finding = *findings_[ply];
        const Position& position = game_.position_at(ply);
        if (game_.moves()[ply - 1] == win.move) {
            finding = after_own_move(game_.position_at(ply - 1), win);
            return;
        }
        const Report deeper = analyst_.solve(position, crisis_effort(ply) / 2);
        finding =
            deeper.outcome != Outcome::Unknown ? deeper : look_for_defence(ply, finding, win.move);
    }

    Analyst& analyst_;
    const Game& game_;
    int set_plies_;
    FamilyCoach::Solver solver_ = coach_of(game_.start()).solver();
    Findings findings_;
};

}  // namespace

Findings examine_backwards(Analyst& analyst, const Game& game,
                           const std::function<void(double done)>& progress, int set_plies) {
    return Examiner(analyst, game, set_plies).run(progress);
}

void spread_proofs(Analyst& analyst, const Game& game, Findings& findings) {
    const auto is_open = [&](int ply) {
        return findings[ply] && findings[ply]->outcome == Outcome::Unknown;
    };
    for (int ply = 0; ply < game.ply(); ++ply) {
        if (!findings[ply] || is_open(ply) || !is_open(ply + 1)) {
            continue;
        }
        const Report& proof = *findings[ply];
        if (proof.line.size() > 1 && proof.move == game.moves()[ply]) {
            findings[ply + 1] = after_own_move(game.position_at(ply), proof);
        } else if (proof.outcome == Outcome::Loss && !analyst.stopped()) {
            Report recalled = analyst.solve(game.position_at(ply + 1), effort_to_recall);
            if (recalled.outcome != Outcome::Unknown) {
                findings[ply + 1] = std::move(recalled);
            }
        }
    }
    for (int ply = game.ply() - 1; ply >= 0 && findings[ply]; --ply) {
        Report played = through_move(game.position_at(ply), game.moves()[ply], *findings[ply + 1]);
        if (is_open(ply) && played.outcome == Outcome::Win) {
            findings[ply] = std::move(played);
        }
    }
}

bool has_hope(Player player, const Position& position, const Report& finding) {
    if (finding.outcome != Outcome::Unknown) {
        return outcome_for(player, position, finding) != Outcome::Loss;
    }
    return (player == position.to_move() ? finding.opinion : -finding.opinion) > least_hope;
}

}  // namespace teahouse::ai::coach
