#include "ai/dots/regions.h"

#include <algorithm>

#include "ai/dots/joint_sets.h"

namespace teahouse::ai::dots {
namespace {

constexpr int no_part = -1;

/// The links that meet at a joint.
struct Meeting {
    /// How many there are of each length, with all long ones in the last place.
    std::array<std::uint8_t, long_chain + 1> links;

    int long_links() const { return links[long_chain]; }
    /// Between two long links a joint never joins a short one to anything.
    bool acts_as_ground() const { return long_links() >= 2; }
    /// Whether a link of this length can be joined to another here and still be short.
    bool can_keep_short(int length) const {
        return long_links() == 0 &&
               (length == 0 ? links[0] + links[1] >= 2 : length == 1 && links[0] >= 1);
    }
};

void count_meetings(const ChainGraph& graph, PerJoint<Meeting>& meetings) {
    std::fill_n(meetings.begin(), graph.joint_end(), Meeting{});
    for (const Link& link : graph.links()) {
        const int length = std::min<int>(link.length, long_chain);
        ++meetings[link.from].links[length];
        ++meetings[link.to].links[length];
    }
    meetings[ground] = {{0, 0, 0, 2}};
}

/// A short link without the differences that do not matter, so that more regions are equal.
Link simplified(Link link, const PerJoint<Meeting>& meetings) {
    if (!meetings[link.from].can_keep_short(link.length) &&
        !meetings[link.to].can_keep_short(link.length)) {
        link.length = long_chain - 1;
    }
    link.from = meetings[link.from].acts_as_ground() ? ground : link.from;
    link.to = meetings[link.to].acts_as_ground() ? ground : link.to;
    return link;
}

JointSets joined_by_short_links(const ChainGraph& graph, const PerJoint<Meeting>& meetings) {
    JointSets sets(graph);
    for (const Link& link : graph.links()) {
        if (!link.is_long() && !meetings[link.from].acts_as_ground() &&
            !meetings[link.to].acts_as_ground()) {
            sets.unite(link.from, link.to);
        }
    }
    return sets;
}

}  // namespace

void Regions::split(const ChainGraph& graph) {
    count_ = 0;
    spare_turns_ = 0;
    PerJoint<Meeting> meetings;
    count_meetings(graph, meetings);
    JointSets sets = joined_by_short_links(graph, meetings);

    PerJoint<std::int16_t> part_of;
    std::fill_n(part_of.begin(), graph.joint_end(), no_part);
    PerJoint<Joint> renamed;
    renamed[ground] = ground;
    for (int joint = first_joint; joint < graph.joint_end(); ++joint) {
        if (meetings[joint].acts_as_ground()) {
            continue;
        }
        std::int16_t& part = part_of[sets.leader(joint)];
        part = part == no_part ? add_part() : part;
        part_of[joint] = part;
        renamed[joint] = parts_[part].add_joint();
        if (meetings[joint].long_links() == 1) {
            parts_[part].add_link({renamed[joint], ground, long_chain});
        }
    }

    for (const Link& original : graph.links()) {
        if (original.is_long()) {
            continue;
        }
        const Link link = simplified(original, meetings);
        if (link.is_alone()) {
            ++spare_turns_;
        } else {
            parts_[part_of[std::max(link.from, link.to)]].add_link(
                {renamed[link.from], renamed[link.to], link.length, link.edge});
        }
    }

    if (count_ > 1) {
        const auto parts = std::span(parts_).first(count_);
        std::swap(*std::ranges::max_element(parts, {}, &ChainGraph::link_count), parts.back());
    }
}

int Regions::add_part() {
    if (count_ == std::ssize(parts_)) {
        parts_.emplace_back();
    }
    parts_[count_].clear();
    return count_++;
}

}  // namespace teahouse::ai::dots
