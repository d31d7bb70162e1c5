#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>

#include <SDL_events.h>

#include "render/widgets/input.h"

namespace teahouse::app {

/// Game controllers, plugged in at any time, as a source of key presses. A button gives its
/// standard key, and says which button it is.
class Controllers {
public:
    std::optional<render::KeyPress> translate(const SDL_Event& event);
    /// A direction that is held repeats, as a key does.
    std::optional<render::KeyPress> tick();

private:
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    struct Device {
        Handle handle{nullptr, SDL_GameControllerClose};
        std::optional<render::Hotkey> held{};
        int ticks_held = 0;
        /// The direction that the stick leans in, across and down.
        std::array<std::optional<render::Hotkey>, 2> leaning{};
        std::array<bool, 2> triggers_pulled{};

        void release(render::Hotkey direction);
    };

    void open(int index);
    render::KeyPress press_of(SDL_JoystickID id, render::Hotkey hotkey) const;
    render::KeyPress press_button(SDL_JoystickID id, render::PadButton button) const;
    render::KeyPress press_direction(SDL_JoystickID id, render::Hotkey direction);
    std::optional<render::KeyPress> lean(const SDL_ControllerAxisEvent& event);
    std::optional<render::KeyPress> pull(const SDL_ControllerAxisEvent& event);

    /// SDL's numbers rise in the order of plugging in.
    std::map<SDL_JoystickID, Device> devices_;
};

}  // namespace teahouse::app
