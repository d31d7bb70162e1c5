#pragma once

#include "ai/stones/search_constants.h"
#include "rules/stones.h"

namespace teahouse::ai::stones {

/// The search's constants as values, since each network has its own and the tuner varies them.
/// The defaults are the small network's, and search_constants.h says what they mean.
struct Selectivity {
    float cost_of_answering_three = selectivity::cost_of_answering_three;
    float cost_of_answering_combination = selectivity::cost_of_answering_combination;
    float cost_of_making_four = selectivity::cost_of_making_four;
    float cost_of_unknown_position = selectivity::cost_of_unknown_position;
    float futility_base = selectivity::futility_base;
    float futility_per_ply = selectivity::futility_per_ply;
    float razor_base = selectivity::razor_base;
    float razor_per_ply = selectivity::razor_per_ply;
    float hopeful_estimate = selectivity::hopeful_estimate;
    float hopeless_for_fours = selectivity::hopeless_for_fours;
    float moves_base = selectivity::moves_base;
    float moves_per_ply = selectivity::moves_per_ply;
    float moves_when_losing = selectivity::moves_when_losing;
    float gap_base = selectivity::gap_base;
    float gap_per_ply = selectivity::gap_per_ply;
    float reduction_by_lateness = selectivity::reduction_by_lateness;
    float reduction_by_gap = selectivity::reduction_by_gap;
    float reduction_off_main_line = selectivity::reduction_off_main_line;
    float least_reduced_depth = selectivity::least_reduced_depth;
    float striking_gain = selectivity::striking_gain;
    float second_look = selectivity::second_look;
    float singular_depth = selectivity::singular_depth;
    float singular_margin_per_ply = selectivity::singular_margin_per_ply;
    float singular_extension = selectivity::singular_extension;
    float reduction_among_equals = selectivity::reduction_among_equals;
    float killer_appeal = selectivity::killer_appeal;
    float history_appeal = selectivity::history_appeal;
    float aspiration_margin = selectivity::aspiration_margin;

    // The small network's search does without the rest.
    /// Where the first move was expected to cut off, the others are unlikely to.
    float reduction_at_cut_node = 0;
    /// Once a move on the main line has raised alpha.
    float reduction_after_gain = 0;
    /// For each logit that the evaluation is below alpha, up to two.
    float reduction_by_deficit = 0;
    /// Among the answers to an open three.
    float reduction_under_attack = 0;
    /// The appeal of the last good answer to the same move.
    float counter_appeal = 0;
    /// How far a bound from the table corrects the evaluation before pruning, from 0 to 1.
    float trust_in_table = 0;
    /// The depth that a move saves if it makes an open three.
    float discount_for_three = 0;
};

/// The large network's, as `teahouse-tuner tune` left them.
inline constexpr Selectivity selectivity_for_rows{
    .cost_of_answering_three = 0.54F,
    .cost_of_answering_combination = 0.68F,
    .cost_of_making_four = 0.85F,
    .cost_of_unknown_position = 0.69F,
    .futility_base = -0.83F,
    .futility_per_ply = 74.77F,
    .razor_base = 56.85F,
    .razor_per_ply = 176.99F,
    .hopeful_estimate = 220.40F,
    .hopeless_for_fours = 621.95F,
    .moves_base = 0.91F,
    .moves_per_ply = 1.13F,
    .moves_when_losing = 6.38F,
    .gap_base = 2.61F,
    .gap_per_ply = 0.49F,
    .reduction_by_lateness = 0.27F,
    .reduction_by_gap = 0.56F,
    .reduction_off_main_line = 0.50F,
    .least_reduced_depth = 0.83F,
    .striking_gain = 8.61F,
    .second_look = 0.41F,
    .singular_depth = 6.62F,
    .singular_margin_per_ply = 6.53F,
    .singular_extension = 1.37F,
    .reduction_among_equals = 1.06F,
    .killer_appeal = 0.73F,
    .history_appeal = 1.97F,
    .aspiration_margin = 32.27F,
    .reduction_at_cut_node = -0.69F,
    .reduction_after_gain = 0.34F,
    .reduction_by_deficit = 0.32F,
    .reduction_under_attack = -0.13F,
    .counter_appeal = 1.04F,
    .trust_in_table = 0.53F,
    .discount_for_three = 0.23F,
};

inline constexpr Selectivity selectivity_for_captures{
    .cost_of_answering_three = 0.47F,
    .cost_of_answering_combination = 0.78F,
    .cost_of_making_four = 1.05F,
    .cost_of_unknown_position = 0.66F,
    .futility_base = -25.57F,
    .futility_per_ply = 115.59F,
    .razor_base = 73.12F,
    .razor_per_ply = 179.38F,
    .hopeful_estimate = 355.79F,
    .hopeless_for_fours = 397.52F,
    .moves_base = 1.22F,
    .moves_per_ply = 1.07F,
    .moves_when_losing = 6.33F,
    .gap_base = 2.63F,
    .gap_per_ply = 0.65F,
    .reduction_by_lateness = 0.04F,
    .reduction_by_gap = 0.53F,
    .reduction_off_main_line = 0.49F,
    .least_reduced_depth = 0.97F,
    .striking_gain = 3.99F,
    .second_look = 0.21F,
    .singular_depth = 5.29F,
    .singular_margin_per_ply = 8.21F,
    .singular_extension = 1.22F,
    .reduction_among_equals = 1.66F,
    .killer_appeal = 0.65F,
    .history_appeal = 1.27F,
    .aspiration_margin = 29.25F,
    .reduction_at_cut_node = -0.48F,
    .reduction_after_gain = 0.07F,
    .reduction_by_deficit = 0.18F,
    .reduction_under_attack = -0.33F,
    .counter_appeal = 0.94F,
    .trust_in_table = 0.59F,
    .discount_for_three = 0.23F,
};

inline const Selectivity& large_network_selectivity(const rules::StonesRules& rules) {
    return rules.captures ? selectivity_for_captures : selectivity_for_rows;
}

}  // namespace teahouse::ai::stones
