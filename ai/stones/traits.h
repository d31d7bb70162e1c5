#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ai/stones/grid.h"

/// What the network is told about an empty point.
namespace teahouse::ai::stones {

/// Something of the mover's and the same of the other side's, in that order.
template <typename Value>
using BothSides = std::array<Value, 2>;

/// One fact about a point. The facts of all kinds are numbered in one run.
using Trait = std::uint16_t;

/// Each side's pattern and each side's pair play: all that counts towards an estimate.
using Prospects = std::array<Trait, 4>;
/// The prospects, then the point's place next to each side's last stone, and its ring.
using MoveTraits = std::array<Trait, 7>;

/// How many rings there are, if turned and mirrored ones count as one.
inline constexpr int ring_count = 954;

/// Where each kind starts.
namespace traits {
inline constexpr int pair_plays = 2 * pattern_count;
inline constexpr int nearnesses = pair_plays + 2 * PairPlay::count;
inline constexpr int rings = nearnesses + 2 * Grid::nearness_count;
}  // namespace traits
inline constexpr int prospect_count = traits::nearnesses;
inline constexpr int trait_count = traits::rings + ring_count;

inline Prospects prospects_of(BothSides<Pattern> patterns, BothSides<PairPlay> plays) {
    return {static_cast<Trait>(patterns[0].index()),
            static_cast<Trait>(pattern_count + patterns[1].index()),
            static_cast<Trait>(traits::pair_plays + plays[0].index()),
            static_cast<Trait>(traits::pair_plays + PairPlay::count + plays[1].index())};
}

inline Trait nearness_trait(int side, int nearness) {
    return static_cast<Trait>(traits::nearnesses + side * Grid::nearness_count + nearness);
}

/// Numbers the arrangements of the eight points round a point.
class RingTable {
public:
    static const RingTable& shared();

    /// Each side's stones, as bits in the order of Grid::ring.
    Trait trait(BothSides<std::uint8_t> stones) const { return traits_[index_of(stones)]; }

private:
    RingTable();
    static unsigned index_of(BothSides<std::uint8_t> stones) { return stones[0] | stones[1] << 8; }

    std::array<Trait, 1 << 16> traits_{};
};

/// A trait's weights are the sum of those of its features. A pattern has one for each shape, each
/// two shapes, and its threat, so that rare patterns learn from common ones. Any other trait is a
/// feature by itself.
std::span<const int> features_of(Trait trait);
inline constexpr int features_a_side =
    shape_count + shape_count * (shape_count + 1) / 2 + threat_count;
inline constexpr int prospect_feature_count = 2 * features_a_side + 2 * PairPlay::count;
inline constexpr int feature_count = prospect_feature_count + trait_count - prospect_count;

/// A point with nothing on its lines adds nothing to an estimate, so the board's size does not.
bool counts_in_estimate(Trait trait);

}  // namespace teahouse::ai::stones
