#pragma once

#include <optional>

#include "ai/levels.h"
#include "rules/position.h"

namespace teahouse::ai::stones {

/// Placeholder behind the engine facade: it plays the middle one of the legal moves.
class StonesEngine {
public:
    /// With no level, at full strength.
    Report best(const rules::StonesPosition& position, std::optional<Level> /*level*/,
                const Limits& limits) {
        return solve(position, limits);
    }
    Report solve(const rules::StonesPosition& position, const Limits& /*limits*/) {
        const auto moves = rules::Position(position).legal_moves();
        return {.move = moves[moves.size() / 2], .line = {moves[moves.size() / 2]}};
    }
};

}  // namespace teahouse::ai::stones
