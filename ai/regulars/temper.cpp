#include "ai/regulars/temper.h"

#include <array>

namespace teahouse::ai::regulars {
namespace {

struct StonesRung {
    std::uint64_t nodes;
    double lapses;
    int depth;  ///< 0 is instinct.
    stones::Score blur;
    double temperature;
};

struct DotsRung {
    std::uint64_t nodes;
    double lapses;
    int move_depth;
    int region_depth;
};

template <typename Rung>
using Rungs = std::array<Rung, regular_count - 1>;

constexpr int any_depth = stones::deepest_search;
/// From here up, a search tries fours at the end of each line, and solves endings.
constexpr int thorough_depth = 4;

constexpr Rungs<StonesRung> rungs_with_rows{{
    {1000, 0, 0, 200, 0.5},
    {1000, 0, 0, 200, 0.9},
    {1000, 0.05, 2, 300, 0},
    {1000, 0, 2, 130, 0},
    {1000, 0, 4, 125, 0},
    {3000, 0, any_depth, 72, 0},
    {7500, 0, any_depth, 51, 0},
    {22'000, 0, any_depth, 32, 0},
    {160'000, 0, any_depth, 4, 0},
}};

constexpr Rungs<StonesRung> rungs_with_captures{{
    {1000, 0.6, 0, 200, 2.2},
    {1000, 0.1, 0, 200, 2.2},
    {1000, 0, 0, 200, 0.55},
    {1000, 0.06, 2, 200, 0},
    {1000, 0, 2, 140, 0},
    {1000, 0, 4, 110, 0},
    {1800, 0, any_depth, 80, 0},
    {7000, 0, any_depth, 50, 0},
    {55'000, 0, any_depth, 15, 0},
}};

constexpr Rungs<DotsRung> rungs_with_dots{{
    {200, 0.25, 1, 0},
    {200, 0.175, 2, 0},
    {1000, 0.05, 4, 6},
    {2000, 0, 7, 10},
    {4000, 0, 11, 14},
    {8000, 0, 15, 20},
    {2500, 0, 999, 999},
    {18'000, 0, 999, 999},
    {75'000, 0, 999, 999},
}};

/// The part of a Temper that gives it a style.
struct Leaning {
    double fondness;
    int temptations;
    double indulgence;
    double reflexes = Temper{}.reflexes;
};

/// The strong see more that is wrong with a move, so they must think of more to find one.
constexpr Rungs<Leaning> leanings_with_rows{{
    {0.7, 2, 0.6},
    {0.7, 2, 0.5},
    {0.9, 2, 0.6},
    {0.7, 2, 0.3},
    {0.7, 2, 0.25},
    {1, 6, 0.3},
    {1, 6, 0.25},
    {1, 8, 0.3},
    {1, 8, 0.15},
}};

constexpr Rungs<Leaning> leanings_with_captures{{
    {1, 2, 0.6, 0.6},
    {0.7, 2, 0.5},
    {0.7, 2, 0.4},
    {0.7, 2, 0.3},
    {1, 6, 0.35},
    {0.7, 2, 0.2},
    {1, 6, 0.3},
    {1, 6, 0.25},
    {1, 6, 0.25},
}};

/// Boxes that were given away at every chance would be no trick, but a rout.
constexpr Rungs<Leaning> leanings_with_dots{{
    {0.7, 2, 0.6},
    {0.7, 2, 0.5},
    {0.7, 2, 0.4},
    {0.1, 2, 0.55},
    {0.7, 2, 0.25},
    {0.7, 2, 0.2},
    {0.06, 2, 0.15},
    {1, 2, 0.12},
    {1, 2, 0.1},
}};

Temper leaning(Temper temper, const Leaning& by) {
    temper.fondness = by.fondness;
    temper.temptations = by.temptations;
    temper.indulgence = by.indulgence;
    temper.reflexes = by.reflexes;
    return temper;
}

Temper temper_for(const StonesRung& rung, std::optional<Habit> habit) {
    const bool thorough = rung.depth >= thorough_depth;
    return {.nodes = rung.nodes,
            .lapses = rung.lapses,
            .habit = habit,
            .stones = {.depth = rung.depth,
                       .nodes = rung.nodes,
                       .four_tries = thorough ? stones::Style{}.four_tries : 0,
                       .solves_endings = thorough,
                       .blur = rung.blur,
                       .temperature = rung.temperature,
                       .network = stones::NetworkSize::Small}};
}

Temper temper_for(const DotsRung& rung, std::optional<Habit> habit) {
    return {.nodes = rung.nodes,
            .lapses = rung.lapses,
            .habit = habit,
            .dots = {.max_move_depth = rung.move_depth, .max_rg_depth = rung.region_depth}};
}

}  // namespace

std::optional<Temper> temper_of(Regular regular, const rules::Position& position) {
    const auto index = static_cast<std::size_t>(regular);
    if (index >= rungs_with_rows.size()) {
        return std::nullopt;
    }
    const std::optional<Habit> habit = info_of(regular).habit;
    return position.visit(
        [&](const rules::StonesPosition& board) {
            const bool captures = board.rules().captures;
            return leaning(
                temper_for((captures ? rungs_with_captures : rungs_with_rows)[index], habit),
                (captures ? leanings_with_captures : leanings_with_rows)[index]);
        },
        [&](const rules::DotsPosition& /*board*/) {
            return leaning(temper_for(rungs_with_dots[index], habit), leanings_with_dots[index]);
        });
}

std::optional<std::uint64_t> usual_nodes_at_the_top(const rules::Position& position) {
    using Nodes = std::optional<std::uint64_t>;
    return position.visit(
        [](const rules::StonesPosition& board) {
            return Nodes(board.rules().captures ? 200'000 : 80'000);
        },
        [](const rules::DotsPosition& /*board*/) { return Nodes(); });
}

}  // namespace teahouse::ai::regulars
