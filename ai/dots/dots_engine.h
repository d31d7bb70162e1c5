#pragma once

#include <optional>

#include "ai/levels.h"
#include "rules/position.h"

namespace teahouse::ai::dots {

/// Placeholder behind the engine facade: it plays the middle one of the legal moves.
class DotsEngine {
public:
    Report best(const rules::DotsPosition& position, const DotsStrength& /*strength*/,
                const Limits& limits) {
        return solve(position, limits);
    }
    Report solve(const rules::DotsPosition& position, const Limits& /*limits*/) {
        const auto moves = rules::Position(position).legal_moves();
        return {.move = moves[moves.size() / 2], .line = {moves[moves.size() / 2]}};
    }
};

}  // namespace teahouse::ai::dots
