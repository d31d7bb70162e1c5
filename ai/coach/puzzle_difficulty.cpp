#include "ai/coach/puzzle_difficulty.h"

#include <cmath>
#include <cstdint>
#include <map>

#include "ai/coach/puzzle_answers.h"

namespace teahouse::ai::coach {
namespace {

constexpr int tries_a_turn = 16;
constexpr std::uint64_t nodes_a_try = 400;
constexpr double points_a_halving = 10;
constexpr int points_an_answered_turn = 2;

/// The difficulties at which medium and hard begin.
struct GradeSteps {
    int medium;
    int hard;
};
constexpr rules::PerFamily<GradeSteps> grade_steps{{{{22, 40}, {14, 26}}}};

int things_to_look_at(const Position& position) {
    return position.visit([](const StonesPosition& board) { return board.stone_count(); },
                          [&](const DotsPosition& /*board*/) {
                              return static_cast<int>(position.legal_moves().size());
                          });
}

/// How often the weak levels choose each move, by its index.
std::map<int, int> guesses_at(Engine& engine, const Position& position) {
    std::map<int, int> guesses;
    for (std::uint64_t seed = 0; seed < tries_a_turn; ++seed) {
        const Level level = levels_of(position.kind())[seed % 2].level;
        ++guesses[engine.best(position, level, {.nodes = nodes_a_try, .seed = seed}).move.index];
    }
    return guesses;
}

}  // namespace

int measure_difficulty(Engine& engine, Analyst& analyst, const Puzzle& puzzle,
                       std::span<const Move> line) {
    const Player solver = puzzle.position.to_move();
    Position position = puzzle.position;
    const auto is_right = [&](Move guess) {
        return puzzle.goal == Goal::Defend
                   ? puzzle.is_answer(guess)
                   : outcome_after(analyst, position, guess, 0.05) == Outcome::Win;
    };
    double points = things_to_look_at(position) / 2.0;
    for (const Move move : line) {
        if (position.to_move() == solver) {
            int right = 0;
            for (const auto& [index, count] : guesses_at(engine, position)) {
                right += index == move.index || is_right({index}) ? count : 0;
            }
            // The line's own move counts as one more try, so that the share is never nothing.
            points += points_a_halving * std::log2((tries_a_turn + 1.0) / (right + 1.0));
        } else {
            points += position.after(move).to_move() == solver ? points_an_answered_turn : 0;
        }
        position.play(move);
    }
    return static_cast<int>(std::lround(points));
}

Grade grade_of_difficulty(rules::Family family, int difficulty) {
    const GradeSteps steps = grade_steps[family];
    return difficulty >= steps.hard     ? Grade::Hard
           : difficulty >= steps.medium ? Grade::Medium
                                        : Grade::Easy;
}

}  // namespace teahouse::ai::coach
