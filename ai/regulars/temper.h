#pragma once

#include <cstdint>
#include <optional>

#include "ai/levels.h"
#include "ai/regulars.h"
#include "ai/stones/style.h"
#include "rules/position.h"

namespace teahouse::ai::regulars {

/// How a regular below the top plays one game.
struct Temper {
    /// For one search, whatever time it is given.
    std::uint64_t nodes = 0;
    /// The share of its moves that it makes without thinking.
    double lapses = 0;
    std::optional<Habit> habit{};
    /// The share of its moves at which it looks for one that suits its habit.
    double fondness = 0;
    /// How much worse an opinion it accepts for the sake of its habit.
    double indulgence = 0;
    stones::Style stones{};
    DotsStrength dots{};
    /// How many moves that suit its habit come to its mind.
    int temptations = 2;
    /// The share of its lapses in which one that never forgets its habit falls into it.
    double reflexes = 0.25;
};

/// Nothing for the one that plays at full strength.
std::optional<Temper> temper_of(Regular regular, const rules::Position& position);

/// Where that one stops if it is given no limits, so that the step up to it can be climbed.
std::optional<std::uint64_t> usual_nodes_at_the_top(const rules::Position& position);

}  // namespace teahouse::ai::regulars
