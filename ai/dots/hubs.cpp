#include "ai/dots/hubs.h"

#include <algorithm>
#include <tuple>

#include "src/base/random.h"

namespace teahouse::ai::dots {
namespace {

constexpr std::size_t length_limit = std::tuple_size_v<PerJoint<int>>;

/// Random odd numbers for each length of a link.
struct LengthKeys {
    /// By the far end of an arm: the ground, nowhere or a joint.
    std::array<Key, first_joint + 1> of_arm;
    Key factor;
};

constexpr auto length_keys = [] {
    base::Random random(1);
    std::array<LengthKeys, length_limit> keys{};
    for (LengthKeys& of_length : keys) {
        for (Key& key : of_length.of_arm) {
            key = random.next() | 1;
        }
        of_length.factor = random.next() | 1;
    }
    return keys;
}();

constexpr Key colour_of_ground = 0x9E3779B97F4A7C15;

Key scrambled(Key bits) {
    bits = (bits ^ (bits >> 32)) * 0xBF58476D1CE4E5B9;
    return bits ^ (bits >> 29);
}

/// A joint's colour together with those that its arms reach.
template <typename ColourAt>
Key blended(Joint joint, Arms arms, ColourAt colour_at) {
    Key sum = colour_at(joint);
    for (const Arm arm : arms.all()) {
        sum += colour_at(arm.end()) * length_keys[arm.length()].factor;
    }
    return scrambled(sum);
}

}  // namespace

Key colour_of(Arm arm) {
    return length_keys[arm.length()].of_arm[std::min(arm.end(), first_joint)];
}

Hub Hub::of_ground() {
    const Arm arm(ground, 0);
    return {Arms({arm, arm, arm, Arm()}), colour_of_ground};
}

/// Joints that look alike need not be alike, so each gets a colour of its own. Then the coloured
/// arms describe the graph in full.
Key HubHasher::key_of(JointMask joints, const Hub* hubs, bool is_tangled) {
    std::array<Key, joint_limit> colours;
    std::array<std::uint8_t, joint_limit> shades;
    colours[ground] = colour_of_ground;
    colours[Arm::missing] = 0;
    for (const Joint joint : joints) {
        const Key look =
            is_tangled ? blended(joint, hubs[joint].arms, [&](Joint at) { return hubs[at].colour; })
                       : hubs[joint].colour;
        // Joints of one shade are told apart by their order, so that no colour comes twice.
        shades[joint] = look >> 56;
        colours[joint] = scrambled(look + joints_of_shade_[shades[joint]]++);
    }
    Key key = 0;
    for (const Joint joint : joints) {
        key += blended(joint, hubs[joint].arms, [&](Joint at) { return colours[at]; });
        joints_of_shade_[shades[joint]] = 0;
    }
    return key;
}

}  // namespace teahouse::ai::dots
