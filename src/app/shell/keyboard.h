#pragma once

#include <SDL_keyboard.h>

#include "render/widgets/input.h"

namespace teahouse::app {

/// Its key is Key::Other if the game has no use for it.
render::Hotkey hotkey_of(const SDL_Keysym& keysym);

}  // namespace teahouse::app
