#pragma once

#include <string>
#include <string_view>

#include "src/app/core/context.h"

/// The name of the key or button for a job, on whatever the player used last.
namespace teahouse::app {

std::string_view what_opens_the_menu(const Context& context);
std::string_view what_chooses(const Context& context);
/// A reminder that names a keyboard's keys, or nothing for a player who has none in hand.
std::string if_at_keyboard(const Context& context, std::string_view reminder);

}  // namespace teahouse::app
