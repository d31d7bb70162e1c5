#pragma once

#include <memory>
#include <variant>

#include "ai/analysis.h"
#include "ai/levels.h"
#include "ai/regulars.h"
#include "ai/search_types.h"
#include "rules/position.h"

namespace teahouse::ai {

class FamilyEngine;

struct FullStrength {
    bool operator==(const FullStrength&) const = default;
};
using Strength = std::variant<FullStrength, Level, DotsStrength, Regular>;

/// The time that `strength` takes for a move when nobody says otherwise.
Milliseconds usual_budget(const Strength& strength);
/// Gives that time to limits that have neither a time nor a node limit.
Limits with_usual_budget(Limits limits, const Strength& strength);
/// For a move in `position`, where the top regular may get a usual node limit too.
Limits with_usual_budget(Limits limits, const Strength& strength, const rules::Position& position);

/// The one door to the engines of all games. It keeps hash tables from one search to the next,
/// and serves one thread at a time. Its searches throw InputError if the game is over.
class Engine {
public:
    Engine();
    ~Engine();

    /// Picks a move. With neither a time nor a node limit it takes usual_budget(strength).
    Report best(const rules::Position& position, const Strength& strength, Limits limits);

    /// Looks for a proof until it has one or a limit ends the search.
    Report solve(const rules::Position& position, const Limits& limits);
    /// The best `lines` moves at full strength, until all are proven or a limit ends the search.
    /// With neither a time nor a node limit it takes the usual budget.
    Analysis analyse(
        const rules::Position& position, int lines, Limits limits,
        const AnalysisListener& listener = [](const Analysis&) {});

private:
    FamilyEngine& engine_for(const rules::Position& position);

    rules::PerFamily<std::unique_ptr<FamilyEngine>> engines_;
};

}  // namespace teahouse::ai
