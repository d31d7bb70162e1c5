#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ini/keys.h"
#include "src/base/text.h"

/// The kinds of value that a key can have. Each says what it allows, parses and shows it.
namespace teahouse::ini {

struct YesOrNo {
    static std::string allowed() { return "yes or no"; }
    static std::optional<bool> parse(std::string_view text);
    static Value show(bool value) { return value; }
};

struct Whole {
    int least;
    int most;

    std::string allowed() const;
    std::optional<int> parse(std::string_view text) const;
    static Value show(int value) { return value; }
};

struct WholeOrNothing {
    Whole range;

    std::string allowed() const { return range.allowed() + ", or nothing"; }
    std::optional<std::optional<int>> parse(std::string_view text) const;
    static Value show(std::optional<int> value) { return value ? Value(*value) : Value(); }
};

struct Decimal {
    double least;
    double most;

    std::string allowed() const;
    std::optional<double> parse(std::string_view text) const;
    static Value show(double value) { return value; }
};

struct FileName {
    static std::string allowed() { return "a file's path, or nothing"; }
    static std::optional<std::string> parse(std::string_view text) { return std::string(text); }
    static Value show(const std::string& value) { return value; }
};

/// In lower case and without blanks, dashes and underscores, so that "Novice 1" is "novice1".
std::string bare_word(std::string_view text);
using base::one_of;

/// One word for each enumerator, in their order.
template <typename Enum>
struct Choice {
    std::vector<std::string_view> words;

    std::string allowed() const { return one_of(words); }
    std::optional<Enum> parse(std::string_view text) const {
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (bare_word(words[index]) == bare_word(text)) {
                return static_cast<Enum>(index);
            }
        }
        return std::nullopt;
    }
    Value show(Enum value) const { return std::string(words.at(static_cast<std::size_t>(value))); }
};

struct HumanOrCpu : Choice<rules::Controller> {
    HumanOrCpu() : Choice{{"human", "cpu"}} {}

    std::optional<rules::Controller> parse(std::string_view text) const {
        return Choice::parse(bare_word(text) == "computer" ? "cpu" : text);
    }
};

/// One of some words, kept as it is spelt here.
struct Word {
    std::vector<std::string_view> words;

    std::string allowed() const { return one_of(words); }
    std::optional<std::string> parse(std::string_view text) const;
    static Value show(const std::string& value) { return value; }
};

struct Name : FileName {
    static std::string allowed() { return "a name, or nothing"; }
};

struct Address : FileName {
    static std::string allowed() { return "an address, or nothing"; }
};

struct GameClock {
    static std::string allowed() {
        return "none, minutes such as 10, minutes + seconds a move such as 5+3, or seconds such as "
               "30/move";
    }
    static std::optional<rules::TimeControl> parse(std::string_view text);
    static Value show(const rules::TimeControl& control);
};

struct KeyName {
    static std::string allowed() { return "a key such as U, F5 or Ctrl+K, or none"; }
    static std::optional<base::Hotkey> parse(std::string_view text);
    static Value show(base::Hotkey key);
};

struct ButtonName {
    static std::string allowed() {
        return "A, B, X, Y, LB, RB, LT, RT, Select, Start, LS, RS or none";
    }
    static std::optional<base::PadButton> parse(std::string_view text);
    static Value show(base::PadButton button);
};

struct Keystrokes {
    static std::string allowed() {
        return "up to 16 keys in turn, such as Ctrl+Alt+K, 4711 or Up Up Down Pad:X, or none";
    }
    static std::optional<std::vector<Keystroke>> parse(std::string_view text);
    static Value show(const std::vector<Keystroke>& strokes);
};

struct LevelOf {
    rules::GameKind game;

    std::string allowed() const;
    std::optional<ai::Level> parse(std::string_view text) const;
    static Value show(ai::Level level) { return std::string(ai::info_of(level).name); }
};

}  // namespace teahouse::ini
