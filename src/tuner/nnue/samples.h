#pragma once

#include <span>
#include <vector>

#include "ai/stones/nnue/layout.h"
#include "src/tuner/self_play.h"

namespace teahouse::tuner::nnue {

/// An empty point that counts in the evaluation, or could be played.
struct SamplePoint {
    ai::stones::nnue::PointTraits traits;
    ai::stones::nnue::Surroundings surroundings{};
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    bool counts = false;
};

/// One position, and what the search made of it.
struct Sample {
    /// The search's move comes first, then its rivals, then the rest.
    std::vector<SamplePoint> points;
    /// None where no move is worth learning: in a lost position, or with no choice.
    int move_count = 0;
    ai::stones::nnue::Setting setting{};
    std::array<int, 3> bias_rows{};
    /// Of the mover's winning.
    float chance = 0;
};

/// Of the positions in which a search would ask the network.
std::vector<Sample> samples_of(std::span<const TrainingGame> games);

}  // namespace teahouse::tuner::nnue
