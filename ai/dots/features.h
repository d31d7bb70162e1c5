#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "ai/dots/packed_graph.h"

namespace teahouse::ai::dots {

/// The number of a row of weights.
using Feature = std::uint16_t;

inline constexpr int feature_count = 819;

/// A graph as the network sees it, with the question whether its margin reaches a target: the arms
/// of each joint, the length and the ends of each link, and some counts.
class Features {
public:
    Features(const PackedGraph& graph, int target);

    std::span<const Feature> all() const { return std::span(features_).first(count_); }
    /// Of the turns before the endgame, if no more long chains formed or met. Control hangs on it.
    int parity() const { return parity_; }

private:
    void add(int feature) { features_[count_++] = feature; }
    void add_joint(Joint joint, Arms arms);
    void add_links_at(Joint joint, Arms arms);

    /// A noose is seen from both its ends.
    std::array<Feature, 2 * (PackedGraph::most_links + joint_limit)> features_;
    std::array<std::uint8_t, joint_limit> classes_;
    int count_ = 0;
    int parity_ = 0;
};

}  // namespace teahouse::ai::dots
