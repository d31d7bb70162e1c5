#include "src/app/shell/controllers.h"

#include <cstdlib>
#include <iterator>
#include <utility>

#include "ini/controls.h"
#include "src/app/core/remapping.h"

namespace teahouse::app {
namespace {

using render::Hotkey;
using render::PadButton;

/// An axis must come well back before it counts again, or it would chatter at the threshold.
constexpr int axis_pressed = 20'000;
constexpr int axis_released = 10'000;

constexpr std::array<std::pair<int, Key>, 4> pad_directions{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::Right},
}};

constexpr std::array<std::pair<int, PadButton>, 10> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_A, PadButton::A},
    {SDL_CONTROLLER_BUTTON_B, PadButton::B},
    {SDL_CONTROLLER_BUTTON_X, PadButton::X},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::Select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::LeftStick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::RightStick},
}};

/// The enumeration's first value for a code that is not in `table`.
template <typename Meaning, std::size_t Count>
Meaning meaning_of(int code, const std::array<std::pair<int, Meaning>, Count>& table) {
    for (const auto& [known, meaning] : table) {
        if (known == code) {
            return meaning;
        }
    }
    return {};
}

}  // namespace

std::optional<KeyPress> Controllers::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        open(event.cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        devices_.erase(event.cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (const Key way = meaning_of(event.cbutton.button, pad_directions); way != Key::Other) {
            return press_direction(event.cbutton.which, {way});
        }
        return press_button(event.cbutton.which, meaning_of(event.cbutton.button, pad_buttons));
    case SDL_CONTROLLERBUTTONUP:
        devices_[event.cbutton.which].release({meaning_of(event.cbutton.button, pad_directions)});
        break;
    case SDL_CONTROLLERAXISMOTION:
        return event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? pull(event.caxis)
                                                                   : lean(event.caxis);
    default:
        break;
    }
    return std::nullopt;
}

std::optional<KeyPress> Controllers::tick() {
    constexpr int ticks_before_repeat = 22;
    constexpr int ticks_between_repeats = 5;
    for (auto& [id, device] : devices_) {
        if (device.held && ++device.ticks_held >= ticks_before_repeat) {
            device.ticks_held -= ticks_between_repeats;
            KeyPress press = press_of(id, *device.held);
            press.repeated = true;
            return press;
        }
    }
    return std::nullopt;
}

void Controllers::Device::release(Hotkey direction) {
    if (held == direction) {
        held.reset();
    }
}

void Controllers::open(int index) {
    if (SDL_GameController* const controller = SDL_GameControllerOpen(index)) {
        devices_[SDL_JoystickGetDeviceInstanceID(index)].handle.reset(controller);
    }
}

KeyPress Controllers::press_of(SDL_JoystickID id, Hotkey hotkey) const {
    KeyPress press{.hotkey = hotkey, .from_controller = true};
    if (devices_.size() > 1) {
        press.pad = static_cast<int>(std::distance(devices_.begin(), devices_.lower_bound(id)) % 2);
    }
    return press;
}

KeyPress Controllers::press_button(SDL_JoystickID id, PadButton button) const {
    KeyPress press = press_of(id, {});
    press.button = button;
    return standardised(press, ini::standard_bindings());
}

KeyPress Controllers::press_direction(SDL_JoystickID id, Hotkey direction) {
    devices_[id].held = direction;
    devices_[id].ticks_held = 0;
    return press_of(id, direction);
}

std::optional<KeyPress> Controllers::lean(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return std::nullopt;
    }
    constexpr std::array<std::array<Key, 2>, 2> ways{
        {{Key::Left, Key::Right}, {Key::Up, Key::Down}}};
    const Hotkey way{ways.at(event.axis)[event.value > 0 ? 1 : 0]};
    Device& device = devices_[event.which];
    std::optional<Hotkey>& state = device.leaning.at(event.axis);
    if (std::abs(event.value) >= axis_pressed && state != way) {
        state = way;
        return press_direction(event.which, way);
    }
    if (state && (std::abs(event.value) <= axis_released || state != way)) {
        device.release(*std::exchange(state, std::nullopt));
    }
    return std::nullopt;
}

std::optional<KeyPress> Controllers::pull(const SDL_ControllerAxisEvent& event) {
    const bool is_left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool& pulled = devices_[event.which].triggers_pulled.at(is_left ? 0 : 1);
    const bool was_pulled =
        std::exchange(pulled, event.value >= (pulled ? axis_released : axis_pressed));
    if (was_pulled || !pulled) {
        return std::nullopt;
    }
    return press_button(event.which, is_left ? PadButton::LeftTrigger : PadButton::RightTrigger);
}

}  // namespace teahouse::app
