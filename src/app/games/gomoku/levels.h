#pragma once

#include "ai/levels.h"
#include "render/views.h"

namespace teahouse::app {

/// Kaiju plays only the standard game, and leaves the others to Fire.
inline ai::Level level_for(ai::Level chosen, const rules::StonesRules& rules) {
    return chosen == ai::Level::Kaiju && rules != rules::gomoku_rules() ? ai::Level::Fire : chosen;
}

inline render::Emblem emblem_of(ai::Level level) {
    switch (level) {
    case ai::Level::Earth:
        return render::Emblem::Earth;
    case ai::Level::Wind:
        return render::Emblem::Wind;
    case ai::Level::Fire:
        return render::Emblem::Fire;
    case ai::Level::Kaiju:
        return render::Emblem::Kaiju;
    default:
        return render::Emblem::None;
    }
}

}  // namespace teahouse::app
