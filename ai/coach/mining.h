#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "ai/coach/puzzles.h"

/// Finds puzzles in games that the engine plays against itself.
namespace teahouse::ai::coach {

struct MiningPlan {
    GameKind game = GameKind::Gomoku;
    int per_grade = 20;
    int most_games = 5000;
    /// Searches are limited by nodes, so a seed gives the same puzzles on every machine.
    std::uint64_t seed = 1;
    std::vector<Puzzle> known{};  ///< These and their reflections are passed over.
    /// In place of the usual one of `game`.
    const rules::Variant* variant = nullptr;
    int defences = 0;  ///< How many to find the only defence in, of any grade.
};

/// Easiest first; fewer than planned if the games run out. `progress` is told after each game.
std::vector<Puzzle> mine_puzzles(const MiningPlan& plan,
                                 const std::function<void(int games, int puzzles)>& progress);

/// The puzzle with its difficulty and grade measured anew, and a first move found if it had none.
/// Throws InputError if it should be a win and none is proven.
Puzzle remeasured(Engine& engine, Puzzle puzzle);

}  // namespace teahouse::ai::coach
