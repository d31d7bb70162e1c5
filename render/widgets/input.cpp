#include "render/widgets/input.h"

#include <array>
#include <cctype>
#include <string_view>

namespace teahouse::render {

std::optional<Pixel> KeyPress::arrow() const {
    if (is(Key::Up) || is(Key::Down)) {
        return Pixel{0, is(Key::Up) ? -1 : 1};
    }
    if (is(Key::Left) || is(Key::Right)) {
        return Pixel{is(Key::Left) ? -1 : 1, 0};
    }
    return std::nullopt;
}

std::optional<Pixel> pointer_of(const Input& input) {
    return std::visit(
        [](const auto& event) -> std::optional<Pixel> {
            if constexpr (requires { event.at; }) {
                return event.at;
            }
            return std::nullopt;
        },
        input);
}

bool is_key(const Input& input, Key key) {
    const auto* const press = std::get_if<KeyPress>(&input);
    return press != nullptr && press->is(key);
}

std::string name_of(Hotkey hotkey) {
    // In the order of the enumeration.
    constexpr std::array<std::string_view, 18> names{
        "",          "Up",  "Down", "Left", "Right", "Enter", "Esc", "Tab", "Space",
        "Backspace", "Del", "Home", "End",  "PgUp",  "PgDn",  "F1",  "F11", "F12"};
    std::string name;
    name += hotkey.ctrl ? "Ctrl+" : "";
    name += hotkey.alt ? "Alt+" : "";
    name += hotkey.shift ? "Shift+" : "";
    const auto code = static_cast<unsigned char>(hotkey.key);
    if (code < names.size()) {
        return name.append(names[code]);
    }
    return name + static_cast<char>(std::toupper(code));
}

}  // namespace teahouse::render
