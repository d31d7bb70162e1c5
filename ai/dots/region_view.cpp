#include "ai/dots/region_view.h"

#include <algorithm>

namespace teahouse::ai::dots {

void RegionView::look_at(const PackedGraph& graph, JointMask joints) {
    unseen_ = {};
    aliases_ = {};
    for (const Joint joint : joints& graph.joints()) {
        note_meeting(joint, graph.arms(joint));
    }
    for (const Joint joint : unseen_) {
        simplify(joint, graph.arms(joint));
    }
}

RegionView::Region RegionView::next() {
    Region region;
    JointMask reached;
    int half_links = 0;
    for (reached.add(unseen_.first()); !reached.empty(); reached = reached - region.joints) {
        const Joint joint = reached.first();
        region.joints.add(joint);
        reached = reached | neighbours_[joint];
        half_links += half_links_[joint];
    }
    unseen_ = unseen_ - region.joints;
    region.short_links = half_links / 2;
    region.key = hasher_.key_of(region.joints, hubs_.data(), true);
    return region;
}

void RegionView::note_meeting(Joint joint, Arms arms) {
    // Counts the arms of each length in a digit of its own.
    constexpr int digit_bits = 4;
    int tally = arms[3].exists() ? 0 : -1;
    for (const Arm arm : arms.all()) {
        tally += 1 << (digit_bits * std::min<int>(arm.length(), long_chain));
    }
    const auto count = [&](int length) { return tally >> (digit_bits * length) & 7; };
    const unsigned keeps = (count(0) + count(1) >= 2 ? 1U : 0U) | (count(0) >= 1 ? 2U : 0U);
    keeps_short_[joint] = count(long_chain) == 0 ? keeps : 0;
    aliases_[joint] = count(long_chain) < 2 ? joint : ground;
    unseen_.add(joint, count(long_chain) < 2);
}

/// Drops the differences that do not matter, so that more regions are equal.
void RegionView::simplify(Joint joint, Arms arms) {
    // By the bits of keeps_short_ at both ends, and by the true length.
    static constexpr std::array<std::array<std::uint8_t, long_chain + 1>, 4> lengths{
        {{2, 2, 2, 3}, {0, 2, 2, 3}, {2, 1, 2, 3}, {0, 1, 2, 3}}};
    std::array<Arm, Arms::size> simple;
    JointMask neighbours;
    Key colour = 0;
    int half_links = 0;
    for (int place = 0; place < Arms::size && arms[place].exists(); ++place) {
        const Arm arm = arms[place];
        const int length = std::min<int>(arm.length(), long_chain);
        const int is_short = 1 - length / long_chain;
        const int end = aliases_[arm.end()] * is_short;
        simple[place] = {end, lengths[keeps_short_[joint] | keeps_short_[end]][length]};
        colour += colour_of(simple[place]);
        half_links += is_short + (end == ground ? is_short : 0);
        neighbours.add(end);
    }
    neighbours.remove(ground);
    hubs_[joint] = {Arms(simple), colour};
    neighbours_[joint] = neighbours;
    half_links_[joint] = half_links;
}

}  // namespace teahouse::ai::dots
