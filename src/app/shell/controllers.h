#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include <SDL_events.h>

#include "render/widgets/input.h"

namespace teahouse::app {

/// Game controllers, plugged in at any time, as a source of key presses.
class Controllers {
public:
    std::optional<render::KeyPress> translate(const SDL_Event& event);
    /// A direction that is held repeats, as a key does.
    std::optional<render::KeyPress> tick();

private:
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    void open(int device);
    std::optional<render::KeyPress> press(render::Hotkey hotkey);
    void release(render::Hotkey hotkey);
    std::optional<render::KeyPress> lean(const SDL_ControllerAxisEvent& event);

    std::map<SDL_JoystickID, Handle> open_;
    std::optional<render::Hotkey> held_;
    int ticks_held_ = 0;
    /// The direction that the stick leans in, across and down.
    std::array<std::optional<render::Hotkey>, 2> leaning_;
};

}  // namespace teahouse::app
