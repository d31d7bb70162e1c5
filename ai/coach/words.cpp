#include "ai/coach/words.h"

#include <array>

#include <fmt/format.h>

#include "ai/coach/chains.h"
#include "rules/notation.h"

namespace teahouse::ai::coach {
namespace {

std::string spelled(int number) {
    constexpr std::array<std::string_view, 10> words{"no",   "one", "two",   "three", "four",
                                                     "five", "six", "seven", "eight", "nine"};
    return number < std::ssize(words) ? std::string(words.at(number)) : std::to_string(number);
}

/// The games that have words of their own.
struct Dialect {
    GameKind game;
    std::string_view open_three;
    std::string_view four;
    std::string_view row;
};
constexpr std::array dialects{
    Dialect{GameKind::Quintette, "open trio", "quartette", "a quintette"}};

ShapeNames names_of_rows(const StonesRules& rules) {
    for (const auto& [game, open_three, four, row] : dialects) {
        if (game == rules.game) {
            return {std::string(open_three), std::string(four), std::string(row)};
        }
    }
    return {rules.row == rules::min_row ? "open stone" : "open " + spelled(rules.row - 2),
            spelled(rules.row - 1), spelled(rules.row) + " in a row"};
}

}  // namespace

ShapeNames shape_names(const StonesRules& rules) {
    ShapeNames names = names_of_rows(rules);
    if (rules.takes_trios) {
        names.capture = "stone";
        names.last_capture = "fifteenth stone";
    }
    return names;
}

std::string name_point(const StonesPosition& position, Move move) {
    std::string name = rules::format_move(position, move);
    std::erase(name, '*');
    return name;
}

std::string_view name_foul(rules::Foul foul) {
    return base::EnumArray<rules::Foul, std::string_view, 3>{
        {"an overline", "a double four", "a double three"}}[foul];
}

std::string counted(int count, std::string_view noun) {
    if (count == 1) {
        const bool vowel = std::string_view("aeiou").find(noun.front()) != std::string_view::npos;
        return fmt::format("{} {}", vowel ? "an" : "a", noun);
    }
    return fmt::format("{} {}{}", spelled(count), noun, noun.ends_with('x') ? "es" : "s");
}

std::string name_blow(const Blow& blow, const ShapeNames& names) {
    if (blow.wins()) {
        return blow.wins_by_row ? names.row : "the " + names.last_capture;
    }
    if (blow.open_four) {
        return "an open " + names.four;
    }
    if (blow.forces_foul) {
        return fmt::format("a {} whose only block is a foul", names.four);
    }
    std::string text;
    const auto add = [&](const std::string& part) { text += (text.empty() ? "" : " and ") + part; };
    if (blow.fours > 0) {
        add(counted(blow.fours, names.four));
    }
    if (blow.open_threes > 0) {
        add(counted(blow.open_threes, names.open_three));
    }
    if (blow.threatens_last_pair) {
        add("a threat to take the " + names.last_capture);
    }
    return blow.threats() > 1 ? text + " at once" : text;
}

std::optional<std::string> name_opening(const DotsPosition& before, Move move) {
    const int given = boxes_given(before, move);
    const std::optional<Chain> chain = chain_beside(before, move);
    if (!chain || given < shortest_long_chain || std::ssize(chain->boxes) != given) {
        return std::nullopt;
    }
    return fmt::format("opens a {} of {}", chain->loop ? "loop" : "chain", counted(given, "box"));
}

}  // namespace teahouse::ai::coach
