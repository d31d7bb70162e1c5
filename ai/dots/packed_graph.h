#pragma once

#include <array>

#include "ai/dots/hubs.h"

namespace teahouse::ai::dots {

/// A ChainGraph for searches that must be fast. Each joint holds its own links, so a turn changes
/// a few words, and is taken back by restoring them.
class PackedGraph {
public:
    static constexpr int most_links = 128;

    /// All that a turn changes beside the joints.
    struct Totals {
        JointMask joints;
        Key key_of_lone_links = 0;
        int boxes = 0;
        int links = 0;
        int short_links = 0;
        int lone_links = 0;
    };

    /// A turn that has been played, and how to take it back.
    struct Turn {
        Gift gift;
        Totals totals;
        int changes = 0;
    };

    /// A graph that does not fit is far too large to be searched.
    static bool can_hold(const ChainGraph& graph) {
        return graph.link_count() <= most_links && graph.joint_end() <= Arm::missing;
    }

    /// The joints keep their numbers.
    void assign(const ChainGraph& graph);
    void unpack(ChainGraph& graph) const;

    int boxes() const { return totals_.boxes; }
    int link_count() const { return totals_.links; }
    int short_link_count() const { return totals_.short_links; }
    JointMask joints() const { return totals_.joints; }
    Arms arms(int joint) const { return hubs_[joint].arms; }
    /// The chains and loops that touch no joint.
    int lone_link_count() const { return totals_.lone_links; }
    Link lone_link(int index) const;

    /// Plays a link, known by its ends and length. A short chain that this leaves alone cancels
    /// its twin, as in ChainGraph::cancel_twins.
    Turn open(const Link& link);
    void take_back(const Turn& turn);

    /// As key_of, but not the same number.
    Key key() const;

private:
    struct Change {
        int place;
        Hub before;
    };

    /// A noose and its stem change the most, together with a twin.
    static constexpr int most_changes_a_turn = 10;

    Hub& change(int place);
    void put_lone(int index, Arm arm);
    void replace_arm(Joint joint, Arm before, Arm after);
    void remove_arm(Joint joint, Arm arm);
    void dissolve_if_passage(Joint joint);
    void count(int length, int links);
    Arm lone_arm(int index) const { return hubs_[joint_limit + index].arms[0]; }
    void add_lone(Arm arm);
    bool remove_lone(Arm arm);
    void leave_alone(Arm arm);

    Totals totals_;
    int change_count_ = 0;
    mutable HubHasher hasher_;
    /// After the joints come the lone links, each as the first arm of a hub.
    std::array<Hub, joint_limit + most_links> hubs_;
    std::array<Change, most_links * most_changes_a_turn> changes_;
};

}  // namespace teahouse::ai::dots
