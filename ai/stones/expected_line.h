#pragma once

#include <vector>

#include "ai/stones/search.h"

namespace teahouse::ai::stones {

/// The play that a search expects after its verdict on `position`. After a proof it goes on to
/// the end of the game, as far as the table still holds the way.
std::vector<rules::Move> expected_line(const Tables& tables, rules::StonesPosition position,
                                       const HashTable& table, const Verdict& verdict);

}  // namespace teahouse::ai::stones
