#pragma once

#include "src/app/core/context.h"

/// What a locked cabinet keeps for its owner: the way out, and whatever reaches a file, the
/// clipboard, another program or the network. Everywhere else these change nothing.
namespace teahouse::app {

/// While the cabinet is locked it is in no menu, and is greyed as a button.
Command for_owner(Context& context, Command command);

/// Whether the cabinet is locked, which it then tells the player.
bool turns_away(Context& context);

}  // namespace teahouse::app
