#include "ai/dots/graph_key.h"

#include <algorithm>
#include <bitset>

namespace teahouse::ai::dots {
namespace {

/// A number for each joint that depends only on what surrounds it.
using Colours = PerJoint<Key>;

constexpr int colouring_rounds = 2;
constexpr Key ground_colour = 0x9E3779B97F4A7C15;
constexpr Key loop_colour = 0xD6E8FEB86659FD93;
constexpr Key stirring_factor = 0xBF58476D1CE4E5B9;

constexpr Key stir(Key bits) {
    bits = (bits ^ (bits >> 32)) * stirring_factor;
    return bits ^ (bits >> 29);
}

void blend_with_neighbours(const ChainGraph& graph, Colours& colours) {
    Colours around;
    std::fill_n(around.begin(), graph.joint_end(), 0);
    for (const Link& link : graph.links()) {
        const Key weight = stirring_factor + 2 * Key{link.length};
        around[link.from] += (colours[link.to] ^ weight) * weight;
        around[link.to] += (colours[link.from] ^ weight) * weight;
    }
    for (int joint = first_joint; joint < graph.joint_end(); ++joint) {
        colours[joint] = stir(colours[joint] + around[joint]);
    }
}

/// Joints that look alike need not be alike. Once no two have the same colour, the coloured links
/// describe the graph in full.
void separate_equals(const ChainGraph& graph, Colours& colours) {
    struct Family {
        Key first_colour;
        Key last_colour;
    };
    // A hash table, as hundreds of joints look alike on a large, empty board.
    constexpr std::size_t slot_count = 512;
    static_assert(std::tuple_size_v<Colours> < slot_count);
    std::bitset<slot_count> taken;
    std::array<Family, slot_count> families;
    for (int joint = first_joint; joint < graph.joint_end(); ++joint) {
        Key& colour = colours[joint];
        std::size_t slot = colour % slot_count;
        while (taken[slot] && families[slot].first_colour != colour) {
            slot = (slot + 1) % slot_count;
        }
        if (taken[slot]) {
            colour = stir(families[slot].last_colour + ground_colour);
            families[slot].last_colour = colour;
        } else {
            taken[slot] = true;
            families[slot] = {colour, colour};
        }
    }
}

}  // namespace

Key key_of(const ChainGraph& graph) {
    Colours colours;
    colours[ground] = ground_colour;
    colours[nowhere] = loop_colour;
    for (int joint = first_joint; joint < graph.joint_end(); ++joint) {
        colours[joint] = loop_colour * graph.degree(joint);
    }
    for (int round = 0; round < colouring_rounds; ++round) {
        blend_with_neighbours(graph, colours);
    }
    separate_equals(graph, colours);

    Key key = 0;
    for (const Link& link : graph.links()) {
        key += stir(stir(colours[link.from] + colours[link.to]) + link.length * ground_colour);
    }
    return key;
}

}  // namespace teahouse::ai::dots
