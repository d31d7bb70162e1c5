#include "src/app/shell/controllers.h"

#include <cstdlib>
#include <utility>

namespace teahouse::app {
namespace {

using render::Hotkey;
using render::Key;

Hotkey key_for_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return {Key::Up};
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return {Key::Down};
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return {Key::Left};
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return {Key::Right};
    case SDL_CONTROLLER_BUTTON_A:
        return {Key::Enter};
    case SDL_CONTROLLER_BUTTON_B:
        return {Key::Escape};
    case SDL_CONTROLLER_BUTTON_Y:
        return render::plain('s');
    case SDL_CONTROLLER_BUTTON_START:
        return {Key::F1};
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return render::ctrl('z');
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return render::ctrl('y');
    default:
        return {};
    }
}

}  // namespace

std::optional<render::KeyPress> Controllers::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        open(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        open_.erase(event.cdevice.which);
        held_.reset();
        leaning_ = {};
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        return press(key_for_button(event.cbutton.button));
    case SDL_CONTROLLERBUTTONUP:
        release(key_for_button(event.cbutton.button));
        break;
    case SDL_CONTROLLERAXISMOTION:
        return lean(event.caxis);
    default:
        break;
    }
    return std::nullopt;
}

std::optional<render::KeyPress> Controllers::tick() {
    constexpr int ticks_before_repeat = 22;
    constexpr int ticks_between_repeats = 5;
    if (!held_ || ++ticks_held_ < ticks_before_repeat) {
        return std::nullopt;
    }
    ticks_held_ -= ticks_between_repeats;
    return render::KeyPress{.hotkey = *held_, .repeated = true, .from_controller = true};
}

void Controllers::open(int device) {
    if (SDL_GameController* const controller = SDL_GameControllerOpen(device)) {
        open_.insert_or_assign(SDL_JoystickGetDeviceInstanceID(device),
                               Handle(controller, SDL_GameControllerClose));
    }
}

std::optional<render::KeyPress> Controllers::press(Hotkey hotkey) {
    const render::KeyPress pressed{.hotkey = hotkey, .from_controller = true};
    held_ = pressed.arrow() ? std::optional(hotkey) : std::nullopt;
    ticks_held_ = 0;
    return pressed;
}

void Controllers::release(Hotkey hotkey) {
    if (held_ == hotkey) {
        held_.reset();
    }
}

/// A stick must come well back before it counts again, or it would chatter at the threshold.
std::optional<render::KeyPress> Controllers::lean(const SDL_ControllerAxisEvent& event) {
    constexpr int leaning = 20'000;
    constexpr int upright = 10'000;
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return std::nullopt;
    }
    constexpr std::array<std::array<Key, 2>, 2> ways{
        {{Key::Left, Key::Right}, {Key::Up, Key::Down}}};
    const Hotkey way{ways.at(event.axis)[event.value > 0 ? 1 : 0]};
    std::optional<Hotkey>& state = leaning_.at(event.axis);
    if (std::abs(event.value) >= leaning && state != way) {
        state = way;
        return press(way);
    }
    if (state && (std::abs(event.value) <= upright || state != way)) {
        release(*std::exchange(state, std::nullopt));
    }
    return std::nullopt;
}

}  // namespace teahouse::app
