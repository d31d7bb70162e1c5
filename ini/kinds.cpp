#include "ini/kinds.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <fmt/format.h>

#include "src/base/scanning.h"
#include "src/base/text.h"

namespace teahouse::ini {
namespace {

/// With a decimal point or comma.
std::optional<double> parse_number(std::string_view text, double least, double most) {
    std::string plain(text);
    std::ranges::replace(plain, ',', '.');
    const std::optional<double> number = base::parse_double(plain);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

bool means_none(std::string_view text) {
    const std::string word = bare_word(text);
    return text.empty() || word == "none" || word == "no" || word == "off";
}

/// "Ctrl + K" is one word.
std::string without_blanks_at_plus(std::string_view text) {
    std::string joined;
    for (const std::string_view word : base::split(text, " \t\u00A0,")) {
        joined += joined.ends_with('+') || word.starts_with('+') ? "" : " ";
        joined += word;
    }
    return joined;
}

/// A word that names no key is spelt out, a key for each of its letters.
bool add_keystrokes(std::string_view word, std::vector<Keystroke>& strokes) {
    if (base::take_prefix(word, "pad:")) {
        const std::optional<base::PadButton> button = base::button_named(word);
        strokes.push_back({.button = button.value_or(base::PadButton::None)});
        return button.has_value();
    }
    if (const std::optional<base::Hotkey> key = base::hotkey_named(word)) {
        strokes.push_back({*key});
        return true;
    }
    return std::ranges::all_of(word, [&strokes](char letter) {
        strokes.push_back({base::plain(letter)});
        return base::hotkey_named({&letter, 1}).has_value();
    });
}

}  // namespace

std::optional<bool> YesOrNo::parse(std::string_view text) {
    const std::string word = bare_word(text);
    if (word == "yes" || word == "on" || word == "true" || text == "1") {
        return true;
    }
    if (word == "no" || word == "off" || word == "false" || text == "0") {
        return false;
    }
    return std::nullopt;
}

std::string Whole::allowed() const {
    return fmt::format("a whole number from {} to {}", least, most);
}

std::optional<int> Whole::parse(std::string_view text) const {
    // "15.0" is 15, but "1,000" might be either 1 or 1000.
    const std::size_t point = text.find_first_of(".,");
    if (point != std::string_view::npos && text.size() - point > 3) {
        return std::nullopt;
    }
    const std::optional<double> number = parse_number(text, least, most);
    return number && *number == std::floor(*number) ? std::optional(static_cast<int>(*number))
                                                    : std::nullopt;
}

std::optional<std::optional<int>> WholeOrNothing::parse(std::string_view text) const {
    const std::optional<int> number = range.parse(text);
    if (!number && !text.empty()) {
        return std::nullopt;
    }
    return std::make_optional(number);
}

std::string Decimal::allowed() const {
    return fmt::format("a number from {} to {}", least, most);
}

std::optional<double> Decimal::parse(std::string_view text) const {
    return parse_number(text, least, most);
}

std::string bare_word(std::string_view text) {
    std::string word = base::lower_case(text);
    std::erase_if(word,
                  [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return word;
}

std::optional<std::string> Word::parse(std::string_view text) const {
    const auto found = std::ranges::find(words, bare_word(text), bare_word);
    return found == words.end() ? std::nullopt : std::optional(std::string(*found));
}

std::optional<rules::TimeControl> GameClock::parse(std::string_view text) {
    constexpr int most = 1000;
    if (bare_word(text) == "none" || bare_word(text) == "no" || text.empty()) {
        return rules::TimeControl{};
    }
    const int first = base::take_int(text).value_or(0);
    const bool is_per_move = base::take_prefix(text, "/move") || base::take_prefix(text, "/ move");
    const int increment =
        !is_per_move && base::take_prefix(text, "+") ? base::take_int(text).value_or(-1) : 0;
    if (first < 1 || first > most || increment < 0 || increment > most ||
        !base::trim(text).empty()) {
        return std::nullopt;
    }
    return is_per_move
               ? rules::TimeControl{.move = std::chrono::seconds(first)}
               : rules::TimeControl{std::chrono::minutes(first), std::chrono::seconds(increment)};
}

Value GameClock::show(const rules::TimeControl& control) {
    using namespace std::chrono_literals;
    if (control.game) {
        return fmt::format("{}+{}", *control.game / 1min, control.increment / 1s);
    }
    return control.move ? fmt::format("{}/move", *control.move / 1s) : "none";
}

std::optional<base::Hotkey> KeyName::parse(std::string_view text) {
    return means_none(text) ? base::Hotkey{} : base::hotkey_named(text);
}

Value KeyName::show(base::Hotkey key) {
    return key == base::Hotkey{} ? "none" : name_of(key);
}

std::optional<base::PadButton> ButtonName::parse(std::string_view text) {
    return means_none(text) ? base::PadButton::None : base::button_named(text);
}

Value ButtonName::show(base::PadButton button) {
    return std::string(button == base::PadButton::None ? "none" : name_of(button));
}

std::optional<std::vector<Keystroke>> Keystrokes::parse(std::string_view text) {
    constexpr std::size_t most = 16;
    std::vector<Keystroke> strokes;
    const std::string words =
        means_none(text) ? "" : without_blanks_at_plus(base::lower_case(text));
    for (const std::string_view word : base::split(words)) {
        if (!add_keystrokes(word, strokes) || strokes.size() > most) {
            return std::nullopt;
        }
    }
    return strokes;
}

Value Keystrokes::show(const std::vector<Keystroke>& strokes) {
    std::string text;
    for (const auto& [key, button] : strokes) {
        text += text.empty() ? "" : ", ";
        text +=
            button == base::PadButton::None ? name_of(key) : fmt::format("Pad:{}", name_of(button));
    }
    return text.empty() ? "none" : text;
}

std::string LevelOf::allowed() const {
    std::vector<std::string_view> names;
    for (const ai::LevelInfo& level : ai::levels_of(game)) {
        names.push_back(level.name);
    }
    return one_of(names);
}

std::optional<ai::Level> LevelOf::parse(std::string_view text) const {
    const std::optional<ai::Level> level = ai::level_named(bare_word(text));
    return level && ai::info_of(*level).game == game ? level : std::nullopt;
}

}  // namespace teahouse::ini
