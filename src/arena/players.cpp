#include "src/arena/players.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "ai/regulars/temper.h"
#include "ini/keys.h"
#include "rules/notation.h"
#include "rules/variants.h"
#include "src/base/encoding.h"
#include "src/base/text.h"
#include "src/seats/baselines.h"
#include "src/seats/engine_seat.h"
#include "src/seats/programs.h"

namespace teahouse::arena {
namespace {

using base::InputError;

constexpr std::string_view gomocup_prefix = "gomocup:";
constexpr std::string_view line_prefix = "lines:";
/// Without a clock nobody loses on time: a match gives up only on a program that hangs. A line
/// program is often a wrapper that keeps its own time.
constexpr std::chrono::seconds gomocup_patience{30};
constexpr std::chrono::minutes line_patience{5};

/// The three strength keys are read as the INI file reads them.
void set_dots_strength(ai::Strength& strength, std::string_view key, std::string_view value) {
    ini::Settings settings;
    if (const auto* const level = std::get_if<ai::Level>(&strength)) {
        settings.dots.strength = ai::dots_preset(*level);
    } else if (const auto* const custom = std::get_if<ai::DotsStrength>(&strength)) {
        settings.dots.strength = *custom;
    } else {
        settings.dots.strength = ai::dots_preset(ai::Level::Master);
    }
    const std::vector<ini::Key> keys = ini::keys_of(settings);
    const auto found = std::ranges::find(keys, key, &ini::Key::name);
    if (found == keys.end() || !found->set(value)) {
        throw InputError(fmt::format("{}={} is not a strength setting", key, base::excerpt(value)));
    }
    strength = settings.dots.strength;
}

void apply_option(std::string_view option, ai::Strength& strength, ai::Limits& limits,
                  bool takes_strength_keys) {
    const std::vector<std::string_view> parts = base::split(option, "=");
    const std::string_view key = parts.size() == 2 ? parts[0] : "";
    const int number = key.empty() ? 0 : base::parse_int(parts[1]).value_or(0);
    if (takes_strength_keys && key.starts_with("max_")) {
        set_dots_strength(strength, key, parts[1]);
    } else if (key == "time_ms" && number > 0) {
        limits.time = ai::Milliseconds(number);
    } else if (key == "nodes" && number > 0) {
        limits.nodes = number;
    } else if (key == "threads" && number > 0 && number <= ai::most_threads) {
        limits.threads = number;
    } else {
        throw InputError(fmt::format("'{}' is not an option of a player", base::excerpt(option)));
    }
}

std::optional<ai::Strength> strength_named(std::string_view name, rules::Family family) {
    if (name == "full") {
        return ai::FullStrength{};
    }
    const std::optional<ai::Level> level = ai::level_named(name);
    if (level && rules::info_of(info_of(*level).game).family == family) {
        return *level;
    }
    return ai::regular_named(name);
}

struct OwnPlayer {
    std::string name;
    /// None for a baseline, or a name that means nothing.
    std::optional<ai::Strength> strength;
    ai::Limits limits;
};

OwnPlayer parse_own_player(std::string_view text, const rules::Position& start, ai::Limits limits) {
    const std::string lower = base::lower_case(text);
    const std::string name = lower.substr(0, lower.find(','));
    const std::optional<ai::Strength> named = strength_named(name, start.family());
    ai::Strength strength = named.value_or(ai::FullStrength{});
    for (const std::string_view option :
         base::split(std::string_view(lower).substr(name.size()), ",")) {
        apply_option(option, strength, limits, named && start.as<rules::DotsPosition>() != nullptr);
    }
    return {name, named ? std::optional(strength) : std::nullopt, limits};
}

std::optional<std::uint64_t> own_node_limit(const ai::Strength& strength,
                                            const rules::Position& start) {
    if (const auto* const level = std::get_if<ai::Level>(&strength)) {
        return ai::stones::style_of(*level).nodes;
    }
    const auto* const regular = std::get_if<ai::Regular>(&strength);
    const auto temper =
        regular != nullptr ? ai::regulars::temper_of(*regular, start) : std::nullopt;
    return temper ? std::optional(temper->nodes) : std::nullopt;
}

std::unique_ptr<seats::Seat> make_own_player(std::string_view name, const rules::Position& start,
                                             const ai::Limits& limits) {
    const OwnPlayer player = parse_own_player(name, start, limits);
    if (player.strength) {
        return seats::make_engine_seat(*player.strength, player.limits);
    }
    if (auto baseline = seats::make_baseline_seat(player.name, start.family(), player.limits)) {
        return baseline;
    }
    throw InputError(fmt::format("'{}' is not a player of {}", base::excerpt(name),
                                 rules::title_of(start.kind())));
}

}  // namespace

std::unique_ptr<seats::Seat> make_player(std::string_view name, const rules::Position& start,
                                         const ai::Limits& limits) {
    if (name.starts_with(gomocup_prefix)) {
        seats::require_gomocup_game(start);
        return seats::make_gomocup_seat(
            {std::string(name.substr(gomocup_prefix.size())), limits.time, gomocup_patience});
    }
    if (name.starts_with(line_prefix)) {
        return seats::make_line_seat(
            {std::string(name.substr(line_prefix.size())), limits.time, line_patience});
    }
    return make_own_player(name, start, limits);
}

std::uint64_t foresight_of(std::string_view name, const rules::Position& start,
                           const ai::Limits& limits) {
    constexpr std::uint64_t nodes_a_millisecond = 400;
    const bool is_program = name.starts_with(gomocup_prefix) || name.starts_with(line_prefix);
    const OwnPlayer player = parse_own_player(is_program ? "full" : name, start, limits);
    if (!player.strength) {
        return 0;
    }
    const ai::Limits allowed = ai::with_usual_budget(player.limits, *player.strength, start);
    return std::min<std::uint64_t>(
        {allowed.time ? allowed.time->count() * nodes_a_millisecond : UINT64_MAX,
         allowed.nodes.value_or(UINT64_MAX),
         own_node_limit(*player.strength, start).value_or(UINT64_MAX)});
}

}  // namespace teahouse::arena
