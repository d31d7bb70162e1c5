#pragma once

#include <span>
#include <vector>

#include "ai/stones/traits.h"
#include "src/tuner/self_play.h"

namespace teahouse::tuner {

/// An empty point that counts in the estimate, or could be played.
struct SamplePoint {
    ai::stones::MoveTraits traits{};
    std::uint8_t x = 0;
    std::uint8_t y = 0;
};

/// One position, and what the search made of it.
struct Sample {
    /// The search's move comes first, then its rivals, then the rest.
    std::vector<SamplePoint> points;
    /// None in a lost position, where no move is worth learning.
    int move_count = 0;
    ai::stones::BothSides<int> pairs_taken{};
    /// Of the mover's winning. None where the search has no need of an estimate.
    std::optional<float> chance;
};

/// The mover's chance at each turn: its own opinion, blended with the later ones for as long as
/// the best moves were played.
std::vector<float> chances_in(const TrainingGame& game);

std::vector<Sample> samples_of(std::span<const TrainingGame> games);

}  // namespace teahouse::tuner
