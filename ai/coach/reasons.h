#pragma once

#include <string>

#include "ai/coach/family_coach.h"
#include "ai/coach/review.h"

/// Says in plain words what was wrong with a move. Every clause is read off the board or off the
/// lines of the mistake, so it is as true as they are.
namespace teahouse::ai::coach {

std::string stones_reason(const StonesPosition& before, const Mistake& mistake);
/// For a move that only the engine's opinion condemns.
std::string stones_slip_reason(const StonesPosition& before, const Mistake& mistake);
std::string dots_reason(const DotsPosition& before, const Mistake& mistake);

inline std::string reason_for(const Position& before, const Mistake& mistake) {
    return coach_of(before).reason(before, mistake);
}

}  // namespace teahouse::ai::coach
