#pragma once

#include <string>

#include "ai/analysis.h"
#include "rules/position.h"

/// An analysis in the words that the window and the command line share.
namespace teahouse::ai {

/// Of 100, for whoever plays the move; a draw counts half. Only a proof reaches the ends.
int chance_of(const RankedMove& candidate);
/// By how many boxes the side to move ends ahead, if it gets `margin` from the open ones.
int final_lead(const rules::Position& position, int margin);
/// Such as "54%", "wins in 3", "loses by 2" or "draws".
std::string verdict_on(const rules::Position& position, const RankedMove& candidate);
/// "0", "*1", "*2" and so on, or "?".
std::string name_of(const Region& region);

}  // namespace teahouse::ai
