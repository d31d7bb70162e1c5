#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/base/enum_array.h"
#include "src/base/keys.h"

/// What can be given another key or button, and the rules that keep the menu within reach.
namespace teahouse::ini {

enum class Control : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Menu,
    Undo,
    Redo,
    Suggest,
    New,
    Pause,
    Hurry,
    Player1,
    Player2,
    Review,
    Puzzles,
    Threats,
    Open,
    Save,
    Music,
    Help,
    Title,
    Fullscreen,
    Boss,
};
template <typename Value>
using PerControl = base::EnumArray<Control, Value, static_cast<int>(Control::Boss) + 1>;

struct ControlInfo {
    Control control;
    std::string_view name;  ///< In the file.
    std::string_view title;
    /// The standard ones. Screens know a control only by this key.
    base::Hotkey key;
    base::PadButton button = base::PadButton::None;

    /// The pad and the stick always steer, so these take no button.
    bool is_direction() const { return control <= Control::Right; }
    /// Its standard key always works, and it never goes without a button.
    bool is_essential() const { return control <= Control::Menu; }
};

std::span<const ControlInfo> all_controls();
const ControlInfo& info_of(Control control);

/// Key::Other and PadButton::None stand for none.
struct Bindings {
    PerControl<base::Hotkey> keys;
    PerControl<base::PadButton> buttons;

    bool operator==(const Bindings&) const = default;
};

Bindings standard_bindings();

/// Whether `key` is Tab, or the standard key of another control that is essential.
bool is_reserved(base::Hotkey key, Control control);

struct UsableBindings {
    Bindings bindings;
    std::vector<std::string> remarks{};  ///< On what was not followed.
};

/// Makes of any bindings ones in which nothing does two things, and the essential controls work.
UsableBindings usable(const Bindings& wanted);

/// Whichever control had the key or the button gets this one's in exchange, if it may have that.
/// False, and nothing changes, for a reserved key or if an essential control would have no button.
bool bind(Bindings& bindings, Control control, base::Hotkey key);
bool bind(Bindings& bindings, Control control, base::PadButton button);

}  // namespace teahouse::ini
