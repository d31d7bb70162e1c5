#pragma once

#include <string_view>

#include "src/app/core/context.h"

/// The name of the key or button for a job, on whatever the player used last.
namespace teahouse::app {

std::string_view what_opens_the_menu(const Context& context);
std::string_view what_chooses(const Context& context);

}  // namespace teahouse::app
