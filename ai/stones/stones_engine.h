#pragma once

#include <memory>
#include <optional>

#include "ai/analysis.h"
#include "ai/levels.h"
#include "ai/stones/score.h"
#include "rules/position.h"

namespace teahouse::ai::stones {

namespace nnue {
struct Network;
struct Weights;
}  // namespace nnue

struct Memory;
struct Style;
struct Tables;
struct Weights;

/// Plays every game with stones. It builds its tables when they are first needed, and keeps them
/// for as long as the rules stay the same.
class StonesEngine {
public:
    StonesEngine();
    /// With a small network of these weights, under all rules and at all levels.
    explicit StonesEngine(const Weights& weights);
    /// With these in place of the built-in large network's.
    explicit StonesEngine(const nnue::Weights& weights);
    ~StonesEngine();

    /// With no level, at full strength. The game must not be over.
    Report best(const rules::StonesPosition& position, std::optional<Level> level,
                const Limits& limits);
    Report best_in_style(const rules::StonesPosition& position, const Style& style,
                         const Limits& limits);
    Report solve(const rules::StonesPosition& position, const Limits& limits);
    Analysis analyse(const rules::StonesPosition& position, int lines, const Limits& limits,
                     const AnalysisListener& listener);

private:
    /// Unless it `is_playing`, it looks long even at an only move.
    Report think(const rules::StonesPosition& position, const Style& full_style, bool is_playing,
                 const Limits& limits);
    const Tables& tables_for(const rules::StonesRules& rules);
    /// Null for the small one. It is for the rules of the latest tables.
    const nnue::Network* network_for(const Style& style);
    Memory& memory_of(std::size_t bytes, const Style& style);

    std::unique_ptr<Weights> weights_;
    std::unique_ptr<nnue::Weights> large_weights_;
    std::unique_ptr<nnue::Network> large_network_;
    std::unique_ptr<Tables> tables_;
    std::unique_ptr<Memory> memory_;
    /// That of a weakened level, which a hint neither uses nor clears.
    std::unique_ptr<Memory> weakened_memory_;
};

}  // namespace teahouse::ai::stones
