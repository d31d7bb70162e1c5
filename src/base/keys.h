#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Keys and a controller's buttons, with the names that menus and the settings give them.
namespace teahouse::base {

/// Letters, digits and the full stop are their lower-case ASCII codes: see key_of().
enum class Key : std::uint8_t {
    Other,
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    Space,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11,
    F12,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    Insert,
};

constexpr Key key_of(char character) {
    return static_cast<Key>(character);
}

struct Hotkey {
    Key key = Key::Other;
    bool ctrl = false;  ///< Or Cmd.
    bool shift = false;
    bool alt = false;

    bool operator==(const Hotkey&) const = default;
};

constexpr Hotkey plain(char character) {
    return {key_of(character)};
}

constexpr Hotkey ctrl(char character) {
    return {.key = key_of(character), .ctrl = true};
}

/// Shift+N is still N; only Tab and the Ctrl keys tell the two apart.
constexpr bool heeds_shift(Hotkey hotkey) {
    return hotkey.key == Key::Tab || (hotkey.ctrl && hotkey.key != key_of('.'));
}

/// Such as "Ctrl+Z".
std::string name_of(Hotkey hotkey);
/// In either letter case. Nothing for what no keyboard here can send, such as Shift+N.
std::optional<Hotkey> hotkey_named(std::string_view name);

/// By their places on an Xbox pad. The directions are not among them.
enum class PadButton : std::uint8_t {
    None,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
};

/// Such as "LB".
std::string_view name_of(PadButton button);
/// By its name in either letter case, or its number from 1.
std::optional<PadButton> button_named(std::string_view name);

}  // namespace teahouse::base
