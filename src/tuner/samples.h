#pragma once

#include <span>
#include <vector>

#include "ai/stones/network.h"
#include "src/tuner/self_play.h"

namespace teahouse::tuner {

using ai::stones::BothSides;

/// What one empty point adds to a side's lanes: a pattern by its index, or a pair play by its
/// index counted on from the last pattern.
using LaneSource = std::uint16_t;
inline constexpr int lane_source_count = ai::stones::pattern_count + ai::stones::PairPlay::count;

/// A position whose estimate is to be fitted.
struct EstimateSample {
    BothSides<std::vector<LaneSource>> sources;
    BothSides<int> pairs_taken{};
    float chance = 0;  ///< Of the mover's winning.
};

/// The moves of one position, the best of them first.
using AppealSample = std::vector<ai::stones::MoveTraits>;

struct Samples {
    std::vector<EstimateSample> estimates;
    std::vector<AppealSample> appeals;
};

Samples samples_of(std::span<const TrainingGame> games);

}  // namespace teahouse::tuner
