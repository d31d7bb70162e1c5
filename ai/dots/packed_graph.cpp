#include "ai/dots/packed_graph.h"

#include <algorithm>

namespace teahouse::ai::dots {
void PackedGraph::assign(const ChainGraph& graph) {
    totals_ = {.boxes = graph.boxes()};
    std::fill_n(hubs_.begin(), graph.joint_end(), Hub{});
    hubs_[ground] = Hub::of_ground();
    const auto add_arm = [&](Joint joint, Arm arm) {
        if (joint != ground) {
            totals_.joints.add(joint);
            hubs_[joint].arms.replace(Arm(), arm);
            hubs_[joint].colour += colour_of(arm);
        }
    };
    for (const Link& link : graph.links()) {
        count(link.length, 1);
        if (link.is_alone()) {
            add_lone({link.to, link.length});
        } else {
            add_arm(link.from, {link.to, link.length});
            add_arm(link.to, {link.from, link.length});
        }
    }
    change_count_ = 0;
}

void PackedGraph::unpack(ChainGraph& graph) const {
    graph.clear();
    std::array<Joint, joint_limit> renamed{ground};
    for (const Joint joint : joints()) {
        renamed[joint] = graph.add_joint();
        int noose_ends = 0;
        for (const Arm arm : arms(joint).sorted().all()) {
            if (arm.end() < joint || (arm.end() == joint && ++noose_ends % 2 == 0)) {
                graph.add_link({renamed[joint], renamed[arm.end()], arm.length()});
            }
        }
    }
    for (int index = 0; index < lone_link_count(); ++index) {
        graph.add_link(lone_link(index));
    }
}

Link PackedGraph::lone_link(int index) const {
    const Arm arm = lone_arm(index);
    return {arm.end(), arm.end(), arm.length()};
}

[[gnu::flatten]] PackedGraph::Turn PackedGraph::open(const Link& link) {
    Turn turn{link.gift(), totals_, change_count_};
    count(link.length, -1);
    if (link.is_alone()) {
        remove_lone({link.to, link.length});
    } else {
        remove_arm(link.from, {link.to, link.length});
        remove_arm(link.to, {link.from, link.length});
        if (link.from != link.to) {
            dissolve_if_passage(link.from);
            dissolve_if_passage(link.to);
        } else if (arms(link.from)[1].exists()) {
            dissolve_if_passage(link.from);
        } else {
            // The link was a noose on a stem: the joint and the stem fall with it.
            const Arm stem = arms(link.from)[0];
            turn.gift.boxes += 1 + stem.length();
            totals_.joints.remove(link.from);
            count(stem.length(), -1);
            remove_arm(stem.end(), {link.from, stem.length()});
            dissolve_if_passage(stem.end());
        }
    }
    totals_.boxes -= turn.gift.boxes;
    return turn;
}

void PackedGraph::take_back(const Turn& turn) {
    for (int index = change_count_ - 1; index >= turn.changes; --index) {
        hubs_[changes_[index].place] = changes_[index].before;
    }
    change_count_ = turn.changes;
    totals_ = turn.totals;
}

Key PackedGraph::key() const {
    constexpr int links_of_a_tangle = 12;
    return totals_.key_of_lone_links +
           hasher_.key_of(joints(), hubs_.data(), link_count() >= links_of_a_tangle);
}

Hub& PackedGraph::change(int place) {
    changes_[change_count_++] = {place, hubs_[place]};
    return hubs_[place];
}

/// What is done to the ground goes to a hub that nobody reads, which is quicker than asking.
void PackedGraph::replace_arm(Joint joint, Arm before, Arm after) {
    Hub& hub = change(std::max(joint, nowhere));
    hub.arms.replace(before, after);
    hub.colour += colour_of(after) - colour_of(before);
}

void PackedGraph::remove_arm(Joint joint, Arm arm) {
    Hub& hub = change(std::max(joint, nowhere));
    hub.arms = hub.arms.without(hub.arms.place_of(arm));
    hub.colour -= colour_of(arm);
}

/// A box that is down to two free sides joins its two links into one.
void PackedGraph::dissolve_if_passage(Joint joint) {
    if (arms(joint)[2].exists()) {
        return;
    }
    totals_.joints.remove(joint);
    const Arm one = arms(joint)[0];
    const Arm other = arms(joint)[1];
    count(one.length(), -1);
    if (one.end() == joint) {
        leave_alone({nowhere, one.length() + 1});
        return;
    }
    count(other.length(), -1);
    const int length = one.length() + 1 + other.length();
    if (one.end() == ground && other.end() == ground) {
        leave_alone({ground, length});
        return;
    }
    count(length, 1);
    replace_arm(one.end(), {joint, one.length()}, {other.end(), length});
    replace_arm(other.end(), {joint, other.length()}, {one.end(), length});
}

void PackedGraph::count(int length, int links) {
    totals_.links += links;
    totals_.short_links += length < long_chain ? links : 0;
}

void PackedGraph::put_lone(int index, Arm arm) {
    change(joint_limit + index).arms.replace(lone_arm(index), arm);
}

void PackedGraph::add_lone(Arm arm) {
    put_lone(totals_.lone_links++, arm);
    totals_.key_of_lone_links += colour_of(arm);
}

/// False if there is no such link.
bool PackedGraph::remove_lone(Arm arm) {
    for (int index = 0; index < lone_link_count(); ++index) {
        if (lone_arm(index) == arm) {
            put_lone(index, lone_arm(--totals_.lone_links));
            totals_.key_of_lone_links -= colour_of(arm);
            return true;
        }
    }
    return false;
}

void PackedGraph::leave_alone(Arm arm) {
    if (!arm.is_long() && remove_lone(arm)) {
        count(arm.length(), -1);
        totals_.boxes -= 2 * arm.length();
    } else {
        count(arm.length(), 1);
        add_lone(arm);
    }
}

}  // namespace teahouse::ai::dots
