#pragma once

#include "src/app/core/context.h"

namespace teahouse::app {

/// Opens the list of a game's puzzles, on the first that is not solved.
Command puzzles_command(Context& context, GameKind game);

}  // namespace teahouse::app
