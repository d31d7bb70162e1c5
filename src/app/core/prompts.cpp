#include "src/app/core/prompts.h"

#include "ini/controls.h"

namespace teahouse::app {
namespace {

/// An essential control's standard key always works, but its button may have been changed.
std::string_view name_on_device(const Context& context, ini::Control control, std::string_view key,
                                std::string_view touched) {
    switch (context.device) {
    case Device::Controller:
        return name_of(usable(context.settings.controls).bindings.buttons[control]);
    case Device::Finger:
    case Device::TouchButtons:
        return touched;
    case Device::Mouse:
    case Device::Keyboard:
        break;
    }
    return key;
}

}  // namespace

std::string_view what_opens_the_menu(const Context& context) {
    return name_on_device(context, ini::Control::Menu, "F1", "Tap");
}

std::string_view what_chooses(const Context& context) {
    return name_on_device(context, ini::Control::Choose, "Enter", "OK");
}

std::string if_at_keyboard(const Context& context, std::string_view reminder) {
    const bool has_keys = context.device == Device::Mouse || context.device == Device::Keyboard;
    return std::string(has_keys ? reminder : "");
}

}  // namespace teahouse::app
