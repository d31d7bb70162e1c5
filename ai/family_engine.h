#pragma once

#include <memory>

#include "ai/engine.h"
#include "ai/regulars/temper.h"

namespace teahouse::ai {

/// What a family of games brings to the Engine. Its positions are of that family and not over,
/// and its levels are that family's.
class FamilyEngine {
public:
    FamilyEngine() = default;
    FamilyEngine(const FamilyEngine&) = delete;
    FamilyEngine& operator=(const FamilyEngine&) = delete;
    virtual ~FamilyEngine() = default;

    virtual Milliseconds usual_budget(Level level) const = 0;
    /// `limits` have a time or a node limit.
    virtual Report best(const rules::Position& position, const Strength& strength,
                        const Limits& limits) = 0;
    /// The search behind one of the regulars' moves.
    virtual Report best_in_temper(const rules::Position& position, const regulars::Temper& temper,
                                  const Limits& limits) = 0;
    virtual Report solve(const rules::Position& position, const Limits& limits) = 0;
    /// An engine that knows no more than its best move gives that one line.
    virtual Analysis analyse(const rules::Position& position, int lines, const Limits& limits,
                             const AnalysisListener& listener);
};

/// It costs nothing until it first searches.
std::unique_ptr<FamilyEngine> make_engine(rules::Family family);

}  // namespace teahouse::ai
