#include "ai/regulars.h"

#include <algorithm>
#include <array>

#include "src/base/text.h"

namespace teahouse::ai {
namespace {

/// In the order of the enumeration. The ratings are for Quintette, GoMoku and Dots and Boxes.
constexpr std::array<RegularInfo, regular_count> regular_table{{
    {Regular::Suzume, "rung1", "Suzume", "the sparrow", Habit::Capture, {{600, 600, 600}}},
    {Regular::Usagi, "rung2", "Usagi", "the moon rabbit", Habit::Attack, {{850, 890, 880}}},
    {Regular::Kame, "rung3", "Kame", "the tortoise", Habit::Block, {{1030, 1040, 1160}}},
    {Regular::Tanuki, "rung4", "Tanuki", "the raccoon dog", Habit::Sacrifice, {{1240, 1250, 1380}}},
    {Regular::Kappa, "rung5", "Kappa", "the river imp", Habit::Capture, {{1510, 1460, 1570}}},
    {Regular::Oni, "rung6", "Oni", "the blue ogre", Habit::Attack, {{1670, 1680, 1810}}},
    {Regular::Tsuru, "rung7", "Tsuru", "the crane", Habit::Sacrifice, {{1890, 1950, 1920}}},
    {Regular::Tengu, "rung8", "Tengu", "the mountain goblin", Habit::Block, {{2130, 2150, 2070}}},
    {Regular::Kitsune, "rung9", "Kitsune", "the white fox", Habit::Attack, {{2400, 2390, 2160}}},
    {Regular::Ryujin, "rung10", "Ryujin", "the dragon king", std::nullopt, {{2700, 2630, 2310}}},
}};

}  // namespace

const RegularInfo& info_of(Regular regular) {
    return regular_table.at(static_cast<std::size_t>(regular));
}

std::span<const RegularInfo> all_regulars() {
    return regular_table;
}

std::optional<Regular> regular_named(std::string_view name) {
    const auto found = std::ranges::find(regular_table, base::lower_case(name), &RegularInfo::name);
    return found == regular_table.end() ? std::nullopt : std::optional(found->regular);
}

}  // namespace teahouse::ai
