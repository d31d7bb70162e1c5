#pragma once

#include <optional>
#include <span>

#include "ai/coach/shapes.h"

namespace teahouse::ai::coach {

/// The story of a winning line, up to the blow that wins it: the first that one block cannot
/// answer, and that the rest of the line bears out.
struct Attack {
    Blow opening;                ///< What its first move does.
    std::optional<Blow> climax;  ///< Nothing if the line ends before one.
    int moves_before_climax = 0;
    bool only_fours = true;    ///< Each move before the climax makes a four.
    bool only_threats = true;  ///< Each move before the climax threatens or captures something.
    bool captures = false;     ///< Some move up to the climax captures.
};

/// The attacker is to move in `position`, and `line` is legal from it.
Attack attack_in(StonesPosition position, std::span<const Move> line);

/// Whether the second move of `line` captures a stone of a four or a three that the first made.
bool is_broken_at_once(const StonesPosition& position, std::span<const Move> line);

}  // namespace teahouse::ai::coach
