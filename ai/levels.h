#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "ai/search_types.h"

namespace teahouse::ai {

enum class Level : std::uint8_t {
    Novice1,
    Novice2,
    Intermediate1,
    Intermediate2,
    Intermediate3,
    Advanced1,
    Advanced2,
    Overnight,
    Earth,
    Wind,
    Fire,
    Kaiju,
    Easy,
    Medium,
    Hard,
    Master,
};

/// What players see of a level. How strongly it plays is its engine's business.
struct LevelInfo {
    Level level;
    rules::GameKind game;
    std::string_view name;   ///< As flags and files spell it.
    std::string_view title;  ///< As menus show it.
    Milliseconds longest;    ///< It answers within this time.
    /// Quintette's levels took between these two times on a Macintosh.
    Milliseconds original_shortest{};
    Milliseconds original_longest{};

    /// The time to give a search so that the answer is on the board within `longest`.
    Milliseconds budget() const { return longest * 17 / 20; }
};

const LevelInfo& info_of(Level level);
/// Weakest first.
std::span<const LevelInfo> levels_of(rules::GameKind game);
/// In either letter case; "gozilla" is Kaiju.
std::optional<Level> level_named(std::string_view name);

/// The three settings that make a Dots and Boxes opponent. Larger is stronger.
struct DotsStrength {
    int max_move_depth = 0;  ///< How many turns the search looks ahead.
    int max_rg_depth = 0;    ///< How large a region, in moves, is analysed for control.
    double max_time = 0;     ///< Seconds a move.

    bool operator==(const DotsStrength&) const = default;
};

inline constexpr DotsStrength weakest_dots_strength{1, 0, 0.001};
inline constexpr DotsStrength strongest_dots_strength{999, 999, 3600};

/// The preset behind Easy, Medium, Hard or Master.
DotsStrength dots_preset(Level level);

}  // namespace teahouse::ai
