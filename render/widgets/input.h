#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "render/geometry.h"
#include "src/base/keys.h"

/// What a player does, as plain values in the canvas's coordinates.
namespace teahouse::render {

using base::ctrl;
using base::Hotkey;
using base::Key;
using base::key_of;
using base::name_of;
using base::PadButton;
using base::plain;

struct KeyPress {
    Hotkey hotkey{};
    bool repeated = false;
    bool from_controller = false;
    /// The button that it came from; none for a direction.
    PadButton button = PadButton::None;
    /// While two or more controllers are plugged in, they are 0 and 1 by turns.
    std::optional<int> pad{};
    /// From the buttons beside the game on a touch screen, which work as a controller's do.
    bool by_touch = false;

    /// With no modifier.
    bool is(Key key) const { return hotkey == Hotkey{key}; }
    /// One step, if this is an arrow key.
    std::optional<Pixel> arrow() const;
};

struct TextTyped {
    std::string text;
};

struct ShiftChanged {
    bool held = false;
};

/// The pointer may be off the canvas.
struct PointerMoved {
    Pixel at;
};

/// A finger hides what it is on, and points at nothing before it presses.
enum class Touch : std::uint8_t { None, Tap, Drag };

struct PointerPressed {
    Pixel at;
    bool twice = false;
    Touch touch = Touch::None;
};

struct PointerReleased {
    Pixel at;
};

struct WheelTurned {
    Pixel at;
    int rows = 0;  ///< Downwards.
};

using Input = std::variant<KeyPress, TextTyped, ShiftChanged, PointerMoved, PointerPressed,
                           PointerReleased, WheelTurned>;

/// Where the pointer is, if `input` comes from it.
std::optional<Pixel> pointer_of(const Input& input);

/// Whether `input` is that key with no modifier.
bool is_key(const Input& input, Key key);

}  // namespace teahouse::render
