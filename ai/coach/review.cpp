#include "ai/coach/review.h"

#include <algorithm>

#include "ai/coach/family_coach.h"
#include "ai/coach/faults.h"
#include "ai/coach/findings.h"
#include "ai/coach/last_stand.h"

namespace teahouse::ai::coach {
namespace {

/// Only a proof reaches the edge of the graph.
constexpr double strongest_opinion = 0.9;
constexpr double effort_for_a_line = 0.1;
/// Of all the lines together, for each move of the game.
constexpr double effort_for_lines = 0.25;
constexpr double share_of_searching = 0.95;

double lead_of(Outcome outcome, double opinion) {
    switch (outcome) {
    case Outcome::Win:
        return 1;
    case Outcome::Loss:
        return -1;
    case Outcome::Draw:
        return 0;
    case Outcome::Unknown:
        break;
    }
    return std::clamp(opinion, -strongest_opinion, strongest_opinion);
}

/// An exact solver's opinion swings to whoever is to move, so each is blended with those beside it.
std::vector<Standing> steadied(const std::vector<Standing>& standings) {
    std::vector<Standing> steady = standings;
    for (std::size_t ply = 0; ply < standings.size(); ++ply) {
        double beside = 0;
        int neighbours = 0;
        for (const std::size_t other : {ply - 1, ply + 1}) {
            if (other < standings.size() && !standings[other].proven) {
                beside += standings[other].lead;
                ++neighbours;
            }
        }
        if (!standings[ply].proven && neighbours > 0) {
            steady[ply].lead = (standings[ply].lead + beside / neighbours) / 2;
        }
    }
    return steady;
}

std::vector<Standing> standings_of(const Game& game, const Findings& findings) {
    std::vector<Standing> standings;
    for (int ply = 0; ply <= game.ply(); ++ply) {
        standings.push_back(findings[ply] ? standing_of(game.position_at(ply), *findings[ply])
                                          : Standing{});
    }
    return coach_of(game.start()).solver().is_exact ? steadied(standings) : standings;
}

/// From the end, where the lines are short and an earlier one can often run into a later.
std::vector<std::vector<Move>> lines_of(Analyst& analyst, const Game& game,
                                        const Findings& findings) {
    const double deadline = analyst.spent() + effort_for_lines * (game.ply() + 1);
    std::vector<std::vector<Move>> lines(findings.size());
    for (int ply = game.ply(); ply >= 0 && findings[ply]; --ply) {
        const Report& finding = *findings[ply];
        const bool is_proven = finding.outcome != Outcome::Unknown;
        if (is_proven && ply < game.ply() && finding.move == game.moves()[ply] &&
            findings[ply + 1]->outcome != Outcome::Unknown) {
            lines[ply] = {finding.move};
            lines[ply].insert(lines[ply].end(), lines[ply + 1].begin(), lines[ply + 1].end());
        } else if (is_proven && analyst.spent() < deadline) {
            lines[ply] = analyst.play_out(game.position_at(ply), finding.line, effort_for_a_line);
        } else {
            lines[ply] = finding.line;
        }
    }
    return lines;
}

}  // namespace

Standing standing_of(const Position& position, const Report& report) {
    const int sign = position.to_move() == Player::One ? 1 : -1;
    const double lead = lead_of(report.outcome, report.opinion);
    Standing standing{lead == 0 ? 0 : sign * lead, report.outcome != Outcome::Unknown};
    if (report.margin) {
        standing.final_lead =
            position.score()[Player::One] - position.score()[Player::Two] + sign * *report.margin;
    }
    return standing;
}

Review review_game(Engine& engine, const Game& game, const Limits& each_move,
                   const std::function<void(double done)>& progress) {
    return review_game(engine, game, 0, each_move, progress);
}

Review review_game(Engine& engine, const Game& game, int set_plies, const Limits& each_move,
                   const std::function<void(double done)>& progress) {
    const auto stage = [&](double from, double to) {
        return [&progress, from, to](double done) {
            if (progress) {
                progress(from + done * (to - from));
            }
        };
    };
    Limits unit = each_move;
    if (!unit.time && !unit.nodes) {
        unit.time = review_time_a_move(game);
    }
    Analyst analyst(engine, unit);
    Review review{.set_plies = std::clamp(set_plies, 0, game.ply())};

    // With an exact solver the first pass finds all that there is.
    const double halfway = share_of_searching / (coach_of(game.start()).solver().is_exact ? 1 : 2);
    Findings findings = examine_backwards(analyst, game, stage(0, halfway), review.set_plies);
    spread_proofs(analyst, game, findings);
    std::optional<int> last_stand;
    if (findings.front()) {
        last_stand = find_last_stand(analyst, game, findings, review.set_plies,
                                     stage(halfway, share_of_searching));
        spread_proofs(analyst, game, findings);
    }
    review.complete = findings.front() && !analyst.stopped();
    review.standings = standings_of(game, findings);
    find_faults(analyst, game, findings, last_stand, review);
    review.lines = lines_of(analyst, game, findings);
    if (review.complete && progress) {
        progress(1);
    }
    return review;
}

std::vector<Mistake> faults_of(const Review& review) {
    std::vector<Mistake> faults = review.mistakes;
    faults.insert(faults.end(), review.slips.begin(), review.slips.end());
    if (review.turning_point &&
        std::ranges::count(faults, review.turning_point->ply, &Mistake::ply) == 0) {
        faults.push_back(*review.turning_point);
    }
    std::ranges::sort(faults, {}, &Mistake::ply);
    return faults;
}

Milliseconds review_time_a_move(const Game& game) {
    constexpr Milliseconds usual{250};
    constexpr Milliseconds longest_review{30'000};
    return std::min(usual, longest_review / (game.ply() + 1));
}

std::optional<Mistake> losing_move(const Review& review, Player player) {
    std::optional<Mistake> last;
    for (const std::vector<Mistake>* const faults : {&review.mistakes, &review.slips}) {
        for (const Mistake& fault : *faults) {
            const bool loses = fault.became == Outcome::Loss && fault.was != Outcome::Loss;
            if (fault.player == player && loses && (!last || fault.ply > last->ply)) {
                last = fault;
            }
        }
    }
    return last;
}

}  // namespace teahouse::ai::coach
