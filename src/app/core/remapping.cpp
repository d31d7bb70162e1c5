#include "src/app/core/remapping.h"

#include <algorithm>
#include <vector>

namespace teahouse::app {
namespace {

using render::Hotkey;

Hotkey standard_key_for(render::PadButton button, const ini::Bindings& bindings) {
    for (const ini::ControlInfo& info : ini::all_controls()) {
        if (bindings.buttons[info.control] == button) {
            return info.key;
        }
    }
    return {};
}

Hotkey standard_key_for(Hotkey pressed, const ini::Bindings& bindings) {
    bool has_lost_its_job = false;
    for (const ini::ControlInfo& info : ini::all_controls()) {
        if (pressed.key != Key::Other && bindings.keys[info.control] == pressed) {
            return info.key;
        }
        has_lost_its_job = has_lost_its_job || (info.key == pressed && !info.is_essential());
    }
    return has_lost_its_job ? Hotkey{} : pressed;
}

/// A key that the player has chosen comes first, since that is the one that menus show.
std::vector<Hotkey> keys_that_reach(const std::vector<Hotkey>& keys,
                                    const ini::Bindings& bindings) {
    std::vector<Hotkey> reaching;
    for (const Hotkey key : keys) {
        if (standard_key_for(key, bindings) == key) {
            reaching.push_back(key);
        }
        for (const ini::ControlInfo& info : ini::all_controls()) {
            const Hotkey own = bindings.keys[info.control];
            if (info.key == key && own != key && own != Hotkey{}) {
                reaching.insert(info.is_essential() ? reaching.end() : reaching.begin(), own);
            }
        }
    }
    return reaching;
}

}  // namespace

KeyPress standardised(KeyPress press, const ini::Bindings& bindings) {
    if (press.button != render::PadButton::None) {
        press.hotkey = standard_key_for(press.button, bindings);
    } else if (!press.from_controller) {
        press.hotkey = standard_key_for(press.hotkey, bindings);
    }
    return press;
}

void show_remapped_keys(Menu& menu, const ini::Bindings& bindings) {
    for (Command& command : menu) {
        command.remapped_keys = keys_that_reach(command.keys, bindings);
        show_remapped_keys(command.submenu, bindings);
    }
}

}  // namespace teahouse::app
