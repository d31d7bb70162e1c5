#include "src/base/keys.h"

#include <array>
#include <cctype>
#include <iterator>
#include <utility>
#include <vector>

#include "src/base/text.h"

namespace teahouse::base {
namespace {

// Both are in the order of their enumerations.
constexpr std::array<std::string_view, 28> key_names{
    "",    "Up",   "Down", "Left", "Right", "Enter", "Esc", "Tab", "Space", "Backspace",
    "Del", "Home", "End",  "PgUp", "PgDn",  "F1",    "F11", "F12", "F2",    "F3",
    "F4",  "F5",   "F6",   "F7",   "F8",    "F9",    "F10", "Ins"};
constexpr std::array<std::string_view, 13> button_names{
    "", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"};

constexpr std::array<std::pair<std::string_view, Key>, 6> long_key_names{{
    {"return", Key::Enter},
    {"escape", Key::Escape},
    {"delete", Key::Delete},
    {"pageup", Key::PageUp},
    {"pagedown", Key::PageDown},
    {"insert", Key::Insert},
}};

/// `word` is in lower case, and not empty.
std::optional<Key> key_named(const std::string& word) {
    for (int code = 0; code < std::ssize(key_names); ++code) {
        if (lower_case(key_names.at(code)) == word) {
            return static_cast<Key>(code);
        }
    }
    for (const auto& [name, key] : long_key_names) {
        if (name == word) {
            return key;
        }
    }
    const bool is_character =
        word.size() == 1 && word.find_first_of("abcdefghijklmnopqrstuvwxyz0123456789.") == 0;
    return is_character ? std::optional(key_of(word.front())) : std::nullopt;
}

}  // namespace

std::string name_of(Hotkey hotkey) {
    std::string name;
    name += hotkey.ctrl ? "Ctrl+" : "";
    name += hotkey.alt ? "Alt+" : "";
    name += hotkey.shift ? "Shift+" : "";
    const auto code = static_cast<unsigned char>(hotkey.key);
    if (code < key_names.size()) {
        return name.append(key_names.at(code));
    }
    return name + static_cast<char>(std::toupper(code));
}

std::optional<Hotkey> hotkey_named(std::string_view name) {
    const std::string lower = lower_case(name);
    Hotkey hotkey;
    std::string key;
    for (const std::string_view word : split(lower, "+- \t\u00A0")) {
        if (word == "ctrl" || word == "control" || word == "cmd") {
            hotkey.ctrl = true;
        } else if (word == "alt") {
            hotkey.alt = true;
        } else if (word == "shift") {
            hotkey.shift = true;
        } else {
            key += word;  // "Page Up" is one key.
        }
    }
    hotkey.key = key.empty() ? Key::Other : key_named(key).value_or(Key::Other);
    const bool can_be_sent = hotkey.key != Key::Other && (!hotkey.shift || heeds_shift(hotkey));
    return can_be_sent ? std::optional(hotkey) : std::nullopt;
}

std::string_view name_of(PadButton button) {
    return button_names.at(static_cast<std::size_t>(button));
}

std::optional<PadButton> button_named(std::string_view name) {
    for (int number = 1; number < std::ssize(button_names); ++number) {
        if (lower_case(button_names.at(number)) == lower_case(name) || parse_int(name) == number) {
            return static_cast<PadButton>(number);
        }
    }
    return std::nullopt;
}

}  // namespace teahouse::base
