#include "ai/dots/link_order.h"

#include <algorithm>

namespace teahouse::ai::dots {
namespace {

constexpr int capped(int length) {
    return std::min(length, long_chain);
}

/// The weights were tuned for the fewest nodes in proofs of random positions.
constexpr int cost_of_a_box = 160;
constexpr int burden_of_a_joint = 224;
/// How much a link adds to a search, by its length.
constexpr std::array<int, long_chain + 1> burdens{192, 64, 64, 0};

/// What a box that is down to two links takes off the search, by their lengths.
constexpr auto reliefs = [] {
    std::array<std::array<int, long_chain + 1>, long_chain + 1> table{};
    for (int one = 0; one <= long_chain; ++one) {
        for (int other = 0; other <= long_chain; ++other) {
            table[one][other] = burden_of_a_joint + burdens[one] + burdens[other] -
                                burdens[capped(one + 1 + other)];
        }
    }
    return table;
}();

int appeal_of_length(int length) {
    return burdens[capped(length)] - cost_of_a_box * length;
}

/// `left` is what a move leaves of a joint.
int relief_of(Arms left) {
    const int relief = reliefs[capped(left[0].length())][capped(left[1].length())];
    return left[2].exists() ? 0 : relief;
}

/// Whether `arm` is no better to open than `shorter`, which comes before it. That is so if the two
/// leave the same graph, but for the length of a long link or of a lone short one: a box more in
/// such a link changes the margin by one at most.
bool is_matched(Arm arm, Arm shorter, Arms left) {
    if (arm.end() != shorter.end()) {
        return false;
    }
    const int joined = left[0].length() + 1 + left[1].length();
    const bool stays_short_and_alone =
        left[1].end() == ground && joined + arm.length() - shorter.length() < long_chain;
    return arm == shorter || shorter.is_long() ||
           (!left[2].exists() && (joined >= long_chain || stays_short_and_alone));
}

/// Of each kind, only the shortest is worth opening: short chains, long chains and loops.
Candidate* list_lone_links(const PackedGraph& graph, Candidate* out) {
    std::array<Candidate*, 3> listed{};
    for (int index = 0; index < graph.lone_link_count(); ++index) {
        const Link link = graph.lone_link(index);
        Candidate*& rival = listed[link.gift().declinable / declined_of_chain];
        if (rival == nullptr || link.length < rival->link.length) {
            rival = rival == nullptr ? out++ : rival;
            *rival = {link, appeal_of_length(link.length)};
        }
    }
    return out;
}

}  // namespace

void LinkOrder::survey(const PackedGraph& root) {
    constexpr int worth_of_a_neighbour = 128;
    constexpr int worth_of_a_joint = 32;
    constexpr int rounds = 3;
    centrality_ = {};
    for (int round = 0; round < rounds; ++round) {
        std::array<int, joint_limit> next{};
        for (const Joint joint : root.joints()) {
            for (const Arm arm : root.arms(joint).all()) {
                if (arm.exists() && arm.end() != ground && !arm.is_long()) {
                    next[joint] += centrality_[arm.end()] + worth_of_a_neighbour;
                }
            }
            next[joint] /= Arms::size;
        }
        centrality_ = next;
    }
    for (const Joint joint : root.joints()) {
        // Its number breaks ties, always in the same way.
        centrality_[joint] += worth_of_a_joint + joint;
    }
}

[[gnu::flatten]] Candidate* LinkOrder::list(const PackedGraph& graph, Candidate* out) const {
    for (const Joint joint : graph.joints()) {
        out = list_at(graph, joint, out);
    }
    return list_lone_links(graph, out);
}

/// Those that lead to an earlier joint or to the ground.
Candidate* LinkOrder::list_at(const PackedGraph& graph, Joint joint, Candidate* out) const {
    const Arms arms = graph.arms(joint).sorted();
    Arm previous;
    for (int place = 0; place < Arms::size && arms[place].end() <= joint; ++place) {
        const Arm arm = arms[place];
        const Arms left = arms.without(place);
        const Arms there = graph.arms(arm.end());
        const Arms left_there = there.without(there.place_of({joint, arm.length()}));
        // The centre counts for more, the larger the graph is.
        *out = {{joint, arm.end(), arm.length()},
                appeal_of_length(arm.length()) + relief_of(left) + relief_of(left_there) +
                    (centrality_[joint] + centrality_[arm.end()]) * graph.link_count() / 16};
        out += is_matched(arm, previous, left) ? 0 : 1;
        previous = arm;
    }
    return out;
}

}  // namespace teahouse::ai::dots
