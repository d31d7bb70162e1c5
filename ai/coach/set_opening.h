#pragma once

#include "rules/record.h"

namespace teahouse::ai::coach {

/// How many of the moves on the board the record marks as not chosen in free play: the stones of
/// an opening rule, which their player may never own, and an opening that a tournament has set.
int set_plies_of(const rules::Record& record);

}  // namespace teahouse::ai::coach
