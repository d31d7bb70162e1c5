#pragma once

#include <cmath>
#include <cstdlib>

#include "ai/search_types.h"

namespace teahouse::ai::stones {

/// For the side to move. There are three bands on either side of zero: estimates, likely wins
/// (some defences were not tried) and proven wins. Within the last two, sooner is higher.
using Score = int;

/// An estimate of this size stands for odds of e to 1.
inline constexpr Score score_per_logit = 200;
inline constexpr Score highest_estimate = 4000;
inline constexpr Score lowest_likely_win = 19000;
inline constexpr Score lowest_proven_win = 29000;
inline constexpr Score immediate_win = 30000;
inline constexpr Score unbounded = immediate_win + 1;

constexpr Score win_in(int plies) {
    return immediate_win - plies;
}

inline bool is_decisive(Score score) {
    return std::abs(score) >= lowest_likely_win;
}

inline bool is_proven(Score score) {
    return std::abs(score) >= lowest_proven_win;
}

/// What is left of a proven loss when some moves were not tried.
constexpr Score without_proof_of_loss(Score score) {
    return score <= -lowest_proven_win ? score + lowest_proven_win - lowest_likely_win : score;
}

inline Outcome outcome_of(Score score) {
    if (!is_proven(score)) {
        return Outcome::Unknown;
    }
    return score > 0 ? Outcome::Win : Outcome::Loss;
}

/// The expected result, from -1 to 1. Only a proof reaches the ends.
inline double opinion_of(Score score) {
    const double certainty = is_proven(score) ? 1 : 0.999;
    return certainty * std::tanh(score / (2.0 * score_per_logit));
}

/// The scores that a search has to tell apart: those above alpha and below beta.
struct Bounds {
    Score alpha = -unbounded;
    Score beta = unbounded;

    /// Asks only whether the score is above `score`.
    static constexpr Bounds just_above(Score score) { return {score, score + 1}; }
    constexpr bool is_wide() const { return beta - alpha > 1; }
    /// As the other side sees them.
    constexpr Bounds operator-() const { return {-beta, -alpha}; }
};

}  // namespace teahouse::ai::stones
