#include "ai/dots/endgame.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "ai/dots/joint_sets.h"

namespace teahouse::ai::dots {
namespace {

/// Declining gives two boxes away instead of taking them, or four.
constexpr int chain_toll = 2 * declined_of_chain;
constexpr int loop_toll = 2 * declined_of_loop;

/// All that the closed form needs to know of a set of long chains and loops.
struct Census {
    int boxes = 0;
    int chains = 0;
    int loops = 0;
    int three_chains = 0;
    int four_loops = 0;

    explicit Census(const ChainGraph& graph) : boxes(graph.boxes()) {
        for (const Link& link : graph.links()) {
            ++(link.is_loop() ? loops : chains);
            three_chains += link.length == 3 ? 1 : 0;
            four_loops += link.is_loop() && link.length == 4 ? 1 : 0;
        }
    }

    /// The controller's lead from keeping control to the end, where no toll is due.
    int controlled_value() const {
        int last_toll = chain_toll;
        if (chains == 0) {
            last_toll = loop_toll;
        } else if (loops > 0 && chains == three_chains) {
            last_toll = (chain_toll + loop_toll) / 2;
        }
        return boxes - chains * chain_toll - loops * loop_toll + last_toll;
    }
};

/// With no 3-chain to spare, each loop of four takes the value v to |v - 4|.
int value_by_four_loops(const Census& census) {
    const int controlled = census.controlled_value();
    if (controlled + 4 * census.four_loops >= 2) {
        const int residue = std::abs(controlled) % 8;
        return std::min(residue, 8 - residue);
    }
    const bool odd_loops = census.four_loops % 2 == 1;
    if (census.boxes % 2 == 1) {
        return odd_loops ? 1 : 3;
    }
    if (census.boxes % 4 == 2) {
        return 2;
    }
    return odd_loops ? 0 : 4;
}

/// The controller's margin, by Allcock's closed form (2018).
int value_of_chains_and_loops(const Census& census) {
    const int controlled = census.controlled_value();
    if (controlled >= 2) {
        return controlled;
    }
    const bool loop_and_two_threes = census.boxes == 10 && census.three_chains == 2;
    if (controlled == 0 && census.four_loops > 0 && !loop_and_two_threes) {
        return 0;
    }
    if (census.three_chains == 0 || (census.three_chains == 1 && census.boxes % 4 == 3)) {
        return value_by_four_loops(census);
    }
    return census.boxes % 2 == 1 ? 1 : 2;
}

/// The least that the controller gets by keeping control. The number of chains to be opened is
/// fixed, and there cannot be more loops than there are independent cycles.
int assured_by_control(const ChainGraph& endgame) {
    JointSets sets(endgame);
    int chains = -endgame.joint_count();
    int cycles = 0;
    for (const Link& link : endgame.links()) {
        chains += link.is_loop() ? 0 : 1;
        cycles += !link.touches(ground) && !sets.unite(link.from, link.to) ? 1 : 0;
    }
    return endgame.boxes() - chains * chain_toll - cycles * loop_toll + chain_toll;
}

/// What the controller nets from a link, with a leaning that spares the cycles: each that lives
/// to be a loop costs the controller a toll.
int reluctance_to_open(const Link& link) {
    const int net = link.length - 2 * link.gift().declinable;
    if (link.is_alone() || link.touches(ground)) {
        return net;
    }
    return net + (link.from == link.to ? 100 * loop_toll : chain_toll);
}

}  // namespace

Bounds evident_bounds(const ChainGraph& graph) {
    if (graph.boxes() == 0 || !std::ranges::all_of(graph.links(), &Link::is_long)) {
        return Bounds::within(graph.boxes());
    }
    if (graph.joint_count() == 0) {
        return Bounds::exactly(-value_of_chains_and_loops(Census(graph)));
    }
    return Bounds::between(-graph.boxes(), -std::max(assured_by_control(graph), graph.boxes() % 2));
}

int likely_opening(const ChainGraph& endgame) {
    const std::span<const Link> links = endgame.links();
    return std::ranges::min_element(links, {}, reluctance_to_open) - links.begin();
}

int estimate_endgame(ChainGraph endgame, int turns) {
    std::vector<Gift> gifts;
    int margin = 0;
    for (; turns > 0; --turns) {
        if (endgame.joint_count() == 0 && endgame.link_count() <= turns) {
            margin = evident_bounds(endgame).low;
            break;
        }
        gifts.push_back(endgame.open(likely_opening(endgame)));
    }
    for (; !gifts.empty(); gifts.pop_back()) {
        margin = -receiving(gifts.back(), margin);
    }
    return margin;
}

}  // namespace teahouse::ai::dots
