#pragma once

#include <array>
#include <cstdint>

#include "ai/dots/packed_graph.h"

namespace teahouse::ai::dots {

/// Does for some joints of a PackedGraph what Regions does for a ChainGraph, and builds no graphs:
/// a region is a set of joints.
class RegionView {
public:
    struct Region {
        JointMask joints;
        Key key = 0;
        int short_links = 0;
    };

    RegionView() { hubs_[ground] = Hub::of_ground(); }

    /// Looks at those of `joints` that are still in the graph.
    void look_at(const PackedGraph& graph, JointMask joints);
    bool has_more() const { return !unseen_.empty(); }
    Region next();

private:
    void note_meeting(Joint joint, Arms arms);
    void simplify(Joint joint, Arms arms);

    /// The joints that do not act as ground, and are in no region yet.
    JointMask unseen_;
    /// The ground for a joint that acts as it, and else the joint itself.
    std::array<std::uint8_t, joint_limit> aliases_{};
    /// A bit each for links of 0 and 1 boxes: whether one can be joined to another here, and
    /// still be short.
    std::array<std::uint8_t, joint_limit> keeps_short_{};
    std::array<Hub, joint_limit> hubs_;
    std::array<JointMask, joint_limit> neighbours_;
    /// A link between two of the joints counts as a half at each.
    std::array<int, joint_limit> half_links_{};
    HubHasher hasher_;
};

}  // namespace teahouse::ai::dots
