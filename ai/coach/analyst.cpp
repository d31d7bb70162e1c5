#include "ai/coach/analyst.h"

#include <algorithm>
#include <cmath>
#include <stop_token>

#include "ai/coach/family_coach.h"
#include "ai/comparison.h"

namespace teahouse::ai::coach {
namespace {

Report report_of_finished(const Position& position) {
    Report report{.outcome = Outcome::Draw};
    if (position.winner()) {
        const bool won = position.winner() == position.to_move();
        report.outcome = won ? Outcome::Win : Outcome::Loss;
        report.opinion = won ? 1 : -1;
    }
    if (coach_of(position).solver().is_exact) {
        report.margin = 0;
    }
    return report;
}

std::vector<Move> defences_in_order(const Position& position, Move first, Move danger) {
    std::vector<Move> moves = coach_of(position).defences(position, danger);
    std::ranges::stable_partition(moves, [&](Move move) { return move == first; });
    return moves;
}

}  // namespace

Outcome outcome_for(Player player, const Position& position, const Report& report) {
    const bool decided = report.outcome == Outcome::Win || report.outcome == Outcome::Loss;
    if (player == position.to_move() || !decided) {
        return report.outcome;
    }
    return report.outcome == Outcome::Win ? Outcome::Loss : Outcome::Win;
}

Report through_move(const Position& before, Move move, const Report& next) {
    const Position after = before.after(move);
    Report report{.move = move,
                  .outcome = outcome_for(before.to_move(), after, next),
                  .opinion = after.to_move() == before.to_move() ? next.opinion : -next.opinion,
                  .line = {move}};
    report.line.insert(report.line.end(), next.line.begin(), next.line.end());
    return report;
}

Report Analyst::solve(const Position& position, double effort) {
    return position.is_over() ? report_of_finished(position)
                              : counting(engine_.solve(position, limits_for(effort)));
}

Outcome Analyst::outcome_of(const Position& position, double effort) {
    if (position.is_over()) {
        return report_of_finished(position).outcome;
    }
    Limits limits = limits_for(effort);
    std::stop_source enough;
    const std::stop_callback relay(clock_.limits().stop, [&] { enough.request_stop(); });
    limits.stop = enough.get_token();
    limits.progress = [&](const Report& so_far) {
        if (so_far.outcome != Outcome::Unknown) {
            enough.request_stop();
        }
    };
    return counting(engine_.solve(position, limits)).outcome;
}

Report Analyst::consider(const Position& position, double effort) {
    return counting(engine_.best(position, FullStrength{}, limits_for(effort)));
}

Report Analyst::resist(const Position& position, const Report& hunch, Move danger, double each,
                       double in_all) {
    const double deadline = spent() + in_all;
    Report longest;
    for (const Move move : defences_in_order(position, hunch.move, danger)) {
        if (!longest.line.empty() && (stopped() || spent() > deadline)) {
            longest.outcome = hunch.outcome;
            break;
        }
        Report tried = through_move(position, move, solve(position.after(move), each));
        if (tried.outcome == Outcome::Win) {
            return tried;
        }
        if (tried.outcome != Outcome::Loss) {
            // One move that draws does not prove that no other wins.
            tried.outcome = hunch.outcome;
            tried.opinion = hunch.opinion;
            return move == hunch.move ? hunch : tried;
        }
        if (tried.line.size() > longest.line.size()) {
            longest = std::move(tried);
        }
    }
    return longest;
}

std::vector<Move> Analyst::play_out(Position position, std::vector<Move> line, double effort) {
    for (std::size_t played = 0; !position.is_over(); ++played) {
        if (played == line.size()) {
            const Report rest = stopped() ? Report{} : solve(position, effort);
            if (rest.outcome == Outcome::Unknown) {
                break;
            }
            line.insert(line.end(), rest.line.begin(), rest.line.end());
        }
        position.play(line[played]);
    }
    return line;
}

std::vector<Move> Analyst::extend(Position position, std::vector<Move> line, int plies,
                                  double effort) {
    for (int played = 0; played < plies && !position.is_over(); ++played) {
        if (played == std::ssize(line)) {
            if (stopped()) {
                break;
            }
            const Report rest = consider(position, effort);
            line.insert(line.end(), rest.line.begin(), rest.line.end());
        }
        position.play(line[played]);
    }
    return line;
}

Move Analyst::best_among(const Position& position, const std::vector<Move>& moves, double effort) {
    Comparison comparison(engine_, FullStrength{}, limits_for(effort));
    const auto as_it_is = [](double opinion) { return opinion; };
    const Move best = comparison.best_of(position, moves, 1, as_it_is).front().move;
    nodes_ += comparison.nodes();
    return best;
}

double Analyst::spent() const {
    const Limits& unit = clock_.limits();
    const auto share = [](auto used, auto allowed) {
        return static_cast<double>(used) / std::max(1.0, static_cast<double>(allowed));
    };
    return std::max(unit.time ? share(clock_.elapsed().count(), unit.time->count()) : 0,
                    unit.nodes ? share(nodes_, *unit.nodes) : 0);
}

Limits Analyst::limits_for(double effort) const {
    const auto scaled = [&](auto amount) {
        return std::max(1LL, std::llround(static_cast<double>(amount) * effort));
    };
    Limits limits = clock_.limits();
    limits.progress = nullptr;  // It would hear of other positions than the one it asked about.
    if (limits.time) {
        limits.time = Milliseconds(scaled(limits.time->count()));
    }
    if (limits.nodes) {
        limits.nodes = scaled(*limits.nodes);
    }
    return limits;
}

Report Analyst::counting(Report report) {
    nodes_ += report.nodes;
    return report;
}

}  // namespace teahouse::ai::coach
