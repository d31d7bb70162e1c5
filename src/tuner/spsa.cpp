#include "src/tuner/spsa.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

namespace teahouse::tuner {
namespace {

struct Knob {
    std::string_view name;
    float Selectivity::*value;
    /// About what changes the strength by a few Elo.
    float step;
    float least;
};

/// In the order of the struct.
constexpr auto knobs = std::to_array<Knob>({
    {"cost_of_answering_three", &Selectivity::cost_of_answering_three, 0.2F, 0.1F},
    {"cost_of_answering_combination", &Selectivity::cost_of_answering_combination, 0.2F, 0.1F},
    {"cost_of_making_four", &Selectivity::cost_of_making_four, 0.35F, 0.1F},
    {"cost_of_unknown_position", &Selectivity::cost_of_unknown_position, 0.4F, 0},
    {"futility_base", &Selectivity::futility_base, 25, -100},
    {"futility_per_ply", &Selectivity::futility_per_ply, 30, 10},
    {"razor_base", &Selectivity::razor_base, 35, -100},
    {"razor_per_ply", &Selectivity::razor_per_ply, 45, 10},
    {"hopeful_estimate", &Selectivity::hopeful_estimate, 150, 0},
    {"hopeless_for_fours", &Selectivity::hopeless_for_fours, 200, 0},
    {"moves_base", &Selectivity::moves_base, 0.8F, 0},
    {"moves_per_ply", &Selectivity::moves_per_ply, 0.35F, 0.1F},
    {"moves_when_losing", &Selectivity::moves_when_losing, 4, 0},
    {"gap_base", &Selectivity::gap_base, 0.6F, 0},
    {"gap_per_ply", &Selectivity::gap_per_ply, 0.2F, 0.05F},
    {"reduction_by_lateness", &Selectivity::reduction_by_lateness, 0.2F, 0},
    {"reduction_by_gap", &Selectivity::reduction_by_gap, 0.2F, 0},
    {"reduction_off_main_line", &Selectivity::reduction_off_main_line, 0.35F, -2},
    {"least_reduced_depth", &Selectivity::least_reduced_depth, 0.35F, 0.05F},
    {"striking_gain", &Selectivity::striking_gain, 30, 0},
    {"second_look", &Selectivity::second_look, 0.3F, -1},
    {"singular_depth", &Selectivity::singular_depth, 1.2F, 2},
    {"singular_margin_per_ply", &Selectivity::singular_margin_per_ply, 4, 1},
    {"singular_extension", &Selectivity::singular_extension, 0.3F, 0},
    {"reduction_among_equals", &Selectivity::reduction_among_equals, 0.5F, 0},
    {"killer_appeal", &Selectivity::killer_appeal, 0.4F, 0},
    {"history_appeal", &Selectivity::history_appeal, 0.6F, 0},
    {"aspiration_margin", &Selectivity::aspiration_margin, 14, 5},
    {"reduction_at_cut_node", &Selectivity::reduction_at_cut_node, 0.5F, -2},
    {"reduction_after_gain", &Selectivity::reduction_after_gain, 0.4F, -2},
    {"reduction_by_deficit", &Selectivity::reduction_by_deficit, 0.3F, -2},
    {"reduction_under_attack", &Selectivity::reduction_under_attack, 0.4F, -2},
    {"counter_appeal", &Selectivity::counter_appeal, 0.35F, 0},
    {"trust_in_table", &Selectivity::trust_in_table, 0.3F, 0},
    {"discount_for_three", &Selectivity::discount_for_three, 0.15F, -1},
});
static_assert(knobs.size() * sizeof(float) == sizeof(Selectivity));

/// The share of a step that one more win is worth, at the start and at the end.
constexpr float first_gain = 0.02F;
constexpr float last_gain = 0.006F;

using Signs = std::array<float, knobs.size()>;

Selectivity moved(Selectivity selectivity, const Signs& signs, float steps) {
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        const Knob& knob = knobs[index];
        float& value = selectivity.*knob.value;
        value = std::max(value + steps * signs[index] * knob.step, knob.least);
    }
    return selectivity;
}

}  // namespace

Selectivity tune(Selectivity start, int pairs, base::Random& random,
                 const std::function<int(const Selectivity&, const Selectivity&)>& play_pair) {
    for (int pair = 0; pair < pairs; ++pair) {
        Signs signs{};
        std::ranges::generate(signs, [&] { return random.below(2) == 0 ? 1.0F : -1.0F; });
        const int lead = play_pair(moved(start, signs, 1), moved(start, signs, -1));
        const float gain =
            std::lerp(first_gain, last_gain, static_cast<float>(pair) / static_cast<float>(pairs));
        start = moved(start, signs, gain * static_cast<float>(lead));
    }
    return start;
}

std::string format_selectivity(const Selectivity& selectivity) {
    std::string lines;
    for (const Knob& knob : knobs) {
        lines += fmt::format("    .{} = {:.2f}F,\n", knob.name, selectivity.*knob.value);
    }
    return lines;
}

}  // namespace teahouse::tuner
