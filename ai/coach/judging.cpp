#include "ai/coach/analyst.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/puzzles.h"
#include "ai/coach/reasons.h"

namespace teahouse::ai::coach {
namespace {

/// The solver's word on a position, or failing that the best defence that it cannot break.
Report settle(Analyst& analyst, const Position& position) {
    Report report = analyst.solve(position, 0.4);
    if (report.outcome != Outcome::Unknown) {
        return report;
    }
    report = analyst.consider(position, 0.1);
    return coach_of(position).solver().is_exact || report.outcome != Outcome::Unknown
               ? report
               : analyst.resist(position, report, report.move, 0.2, 0.2);
}

}  // namespace

Judgement judge_move(Engine& engine, const Position& before, Move move, const Limits& limits) {
    Analyst analyst(engine, with_usual_budget(limits, FullStrength{}));
    const Position after = before.after(move);
    const Report reply = settle(analyst, after);
    const Outcome became = outcome_for(before.to_move(), after, reply);
    if (became == Outcome::Win) {
        return {.kind = Judgement::Kind::Wins};
    }
    if (became == Outcome::Unknown) {
        return {Judgement::Kind::Unproven,
                "allows a defence that the coach cannot break",
                {reply.move}};
    }
    Mistake mistake{.player = before.to_move(),
                    .played = move,
                    .became = became,
                    .proof = analyst.play_out(after, reply.line, 0.2)};
    // An edge is wrong only beside a better one. A stone's fault is told without giving that away.
    if (coach_of(before).solver().is_exact) {
        const Report best = analyst.solve(before, 0.3);
        const bool had_draw = best.outcome == Outcome::Draw && became == Outcome::Loss;
        if (best.outcome != Outcome::Win && !had_draw) {
            return {Judgement::Kind::Fails, "does not win", mistake.proof};
        }
        mistake.better = best.move;
        mistake.better_line = analyst.play_out(before, best.line, 0.1);
    }
    return {Judgement::Kind::Fails, reason_for(before, mistake), mistake.proof};
}

Move longest_defence(Engine& engine, const Position& position, const Limits& limits) {
    Analyst analyst(engine, with_usual_budget(limits, FullStrength{}));
    Report report = position.is_over() ? Report{} : analyst.solve(position, 0.4);
    if (report.outcome == Outcome::Unknown) {
        return analyst.consider(position, 0.5).move;
    }
    if (coach_of(position).solver().is_exact || report.outcome != Outcome::Loss) {
        return report.move;
    }
    // Where every move loses as fast, a block at least looks like a defence.
    report.move = coach_of(position).block(position).value_or(report.move);
    return analyst.resist(position, report, report.move, 0.2, 0.4).move;
}

}  // namespace teahouse::ai::coach
