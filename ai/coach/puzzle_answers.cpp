#include "ai/coach/puzzle_answers.h"

#include <algorithm>
#include <cstddef>

#include "ai/coach/family_coach.h"

namespace teahouse::ai::coach {
namespace {

constexpr int most_winning_moves = 3;
/// A block that merely holds the game cannot be proven wrong, so a few such moves must pass.
constexpr int most_unproven_moves = 8;
constexpr double glance = 0.015;
constexpr double effort_on_each_move = 0.05;
constexpr double effort_on_unproven = 1;
/// From this opinion on, the engine expects a win that it cannot prove yet.
constexpr double looks_won = 0.5;
constexpr double looks_hopeless = -0.8;

/// For whoever plays `move`, which must not end the game.
double opinion_after(Analyst& analyst, const Position& position, Move move) {
    return through_move(position, move, analyst.consider(position.after(move), 0.2)).opinion;
}

/// Those of `moves` that `effort` does not prove to lose; none if there are more than `most`.
std::vector<Move> unrefuted(Analyst& analyst, const Position& position,
                            const std::vector<Move>& moves, int most, double effort) {
    std::vector<Move> left;
    for (const Move move : moves) {
        if (outcome_after(analyst, position, move, effort) != Outcome::Loss) {
            left.push_back(move);
        }
        if (std::ssize(left) > most || analyst.stopped()) {
            return {};
        }
    }
    return left;
}

}  // namespace

Outcome outcome_after(Analyst& analyst, const Position& position, Move move, double effort) {
    const Position after = position.after(move);
    return outcome_for(position.to_move(), after, {.outcome = analyst.outcome_of(after, effort)});
}

std::vector<Move> sharp_wins(Analyst& analyst, const Position& position, Move key) {
    const std::vector<Move> moves = coach_of(position).defences(position, key);
    const int most_wins = std::min(most_winning_moves, static_cast<int>(moves.size()) / 4);
    std::vector<Move> wins;
    std::vector<Move> unproven;
    const auto is_settled = [&](Move move, double effort) {
        const Outcome outcome =
            move == key ? Outcome::Win : outcome_after(analyst, position, move, effort);
        if (outcome == Outcome::Win) {
            wins.push_back(move);
        }
        return outcome != Outcome::Unknown;
    };
    for (const Move move : moves) {
        if (!is_settled(move, effort_on_each_move)) {
            unproven.push_back(move);
        }
        if (std::ssize(wins) > most_wins || std::ssize(unproven) > most_unproven_moves) {
            return {};
        }
    }
    // A move that looks like winning, but is not proven to, would be turned down unfairly.
    const auto is_clear = [&](Move move) {
        return (!coach_of(position).solver().is_exact &&
                opinion_after(analyst, position, move) < looks_won) ||
               (is_settled(move, effort_on_unproven) && std::ssize(wins) <= most_wins);
    };
    return std::ranges::all_of(unproven, is_clear) ? wins : std::vector<Move>{};
}

std::vector<Move> sharp_defences(Analyst& analyst, const Position& position, int most) {
    // A glance may leave a few too many, for the closer looks to refute.
    const auto sift = [&](const std::vector<Move>& moves) {
        return unrefuted(analyst, position, unrefuted(analyst, position, moves, most + 3, glance),
                         most + 1, 0.1);
    };
    const std::vector<Move> moves =
        coach_of(position).defences(position, analyst.consider(position, glance).move);
    // Nearly every position fails among the moves that are nearest to the danger.
    const auto nearest = std::min<std::ptrdiff_t>(std::ssize(moves), 48);
    if (sift({moves.begin(), moves.begin() + nearest}).empty()) {
        return {};
    }
    return unrefuted(analyst, position, sift(moves), most, 1);
}

std::vector<Move> lasting_defences(Analyst& analyst, const Position& position,
                                   const std::vector<Move>& defences, double effort) {
    const auto has_hope = [&](Move move) {
        return position.after(move).is_over() ||
               opinion_after(analyst, position, move) > looks_hopeless;
    };
    return std::ranges::any_of(defences, has_hope)
               ? unrefuted(analyst, position, defences, static_cast<int>(defences.size()), effort)
               : std::vector<Move>{};
}

}  // namespace teahouse::ai::coach
