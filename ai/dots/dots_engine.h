#pragma once

#include <memory>

#include "ai/analysis.h"
#include "ai/levels.h"
#include "rules/dots.h"

namespace teahouse::ai::dots {

struct Memory;

/// Plays and solves Dots and Boxes. Only proofs use more than one thread. The game must not be
/// over.
class DotsEngine {
public:
    DotsEngine();
    ~DotsEngine();

    /// The time comes from `limits`, not from `strength`.
    Report best(const rules::DotsPosition& position, const DotsStrength& strength,
                const Limits& limits);
    Report solve(const rules::DotsPosition& position, const Limits& limits);
    Analysis analyse(const rules::DotsPosition& position, int lines, const Limits& limits,
                     const AnalysisListener& listener);

private:
    Memory& memory_for(const Limits& limits);

    std::unique_ptr<Memory> memory_;
};

}  // namespace teahouse::ai::dots
