#pragma once

#include <memory>
#include <optional>

#include "ai/analysis.h"
#include "ai/levels.h"
#include "ai/stones/score.h"
#include "rules/position.h"

namespace teahouse::ai::stones {

struct Memory;
struct Style;
struct Tables;
struct Weights;

/// Plays every game with stones. It builds its tables when they are first needed, and keeps them
/// for as long as the rules stay the same.
class StonesEngine {
public:
    StonesEngine();
    /// With other weights than the built-in ones, under all rules.
    explicit StonesEngine(const Weights& weights);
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
    /// Nothing for `played_style` is full strength, which looks long even at an only move.
    Report think(const rules::StonesPosition& position, const std::optional<Style>& played_style,
                 const Limits& limits);
    const Tables& tables_for(const rules::StonesRules& rules);
    Memory& memory_of(std::size_t bytes, Score blur);

    std::unique_ptr<Weights> weights_;
    std::unique_ptr<Tables> tables_;
    std::unique_ptr<Memory> memory_;
    /// That of a level whose judgement is blurred, which a hint neither uses nor clears.
    std::unique_ptr<Memory> blurred_memory_;
};

}  // namespace teahouse::ai::stones
