#pragma once

/// How selective the search is. Depths are in plies, margins in Score, and gaps in logits of
/// appeal below the most appealing move.
namespace teahouse::ai::stones::selectivity {

// The depth that a move uses up. Blocking a four is free.
inline constexpr float cost_of_answering_three = 0.5F;
inline constexpr float cost_of_answering_combination = 0.9F;
inline constexpr float cost_of_making_four = 1.25F;
inline constexpr float cost_of_unknown_position = 0.5F;

// Positions whose estimate is far outside the bounds are not searched.
inline constexpr float futility_base = 20.0F;
inline constexpr float futility_per_ply = 110.0F;
inline constexpr float razor_base = 45.0F;
inline constexpr float razor_per_ply = 150.0F;
inline constexpr float hopeful_estimate = 500.0F;
// Nor is a win by fours looked for, this far below the bound.
inline constexpr int hopeless_for_fours = 450;

// Late and unappealing moves are not searched.
inline constexpr float moves_base = 1.5F;
inline constexpr float moves_per_ply = 1.15F;
inline constexpr float moves_when_losing = 10.0F;
inline constexpr float gap_base = 2.3F;
inline constexpr float gap_per_ply = 0.65F;

// Or they are searched less deeply at first.
inline constexpr float reduction_by_lateness = 0.45F;
inline constexpr float reduction_by_gap = 0.75F;
inline constexpr float reduction_off_main_line = 0.6F;
inline constexpr float least_reduced_depth = 0.9F;
// One that then does well is searched again: more deeply if it did very well, and else less.
inline constexpr int striking_gain = 60;
inline constexpr float second_look = 0.4F;

// A move far better than all others is searched more deeply, and one of several that will do, less.
inline constexpr float singular_depth = 5.0F;
inline constexpr float singular_margin_per_ply = 10.0F;
inline constexpr float singular_extension = 0.9F;
inline constexpr float reduction_among_equals = 1.0F;

// The appeal, in logits, that moves earn by having been best elsewhere.
inline constexpr float killer_appeal = 1.0F;
inline constexpr float history_appeal = 1.5F;

inline constexpr float aspiration_margin = 35.0F;

}  // namespace teahouse::ai::stones::selectivity
