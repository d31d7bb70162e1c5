#include "ai/dots/features.h"

#include <algorithm>

namespace teahouse::ai::dots {
namespace {

/// What can still become of a joint.
enum JointClass : std::uint8_t { Ground, TwoLong, OneLong, ThreeShort, FourShort, JointClasses };

/// An arm is known by its length, and by whether it reaches the ground.
constexpr int arm_lengths = long_chain + 1;
constexpr int arm_kinds = 2 * arm_lengths;

/// How many ways there are to pick `count` of so many `kinds`, with repeats and in no order.
constexpr int multisets(int kinds, int count) {
    return count == 0 ? 1 : multisets(kinds + 1, count - 1) * kinds / count;
}

/// The same in order.
constexpr int sequences(int kinds, int count) {
    return count == 0 ? 1 : kinds * sequences(kinds, count - 1);
}

/// Numbers the multisets from 0.
template <int Kinds, int Count>
class MultisetNumbers {
public:
    MultisetNumbers() noexcept {
        for (int index = 0; index < sequences(Kinds, Count); ++index) {
            std::array<int, Kinds> picked{};
            for (int rest = index, place = 0; place < Count; ++place, rest /= Kinds) {
                ++picked[rest % Kinds];
            }
            for (int kind = 0, place = 0; place < Count; ++kind) {
                for (; picked[kind] > 0; --picked[kind]) {
                    numbers_[index] += multisets(kind, ++place);
                }
            }
        }
    }

    template <typename... Kind>
    int of(Kind... kinds) const {
        int index = 0;
        ((index = index * Kinds + kinds), ...);
        return numbers_[index];
    }

private:
    std::array<Feature, sequences(Kinds, Count)> numbers_{};
};

const MultisetNumbers<arm_kinds, 4> four_arms;
const MultisetNumbers<arm_kinds, 3> three_arms;
const MultisetNumbers<JointClasses, 2> class_pairs;

/// A link is known by the classes of its ends, or as one of these, and by its length.
enum LinkShape : std::uint8_t {
    Loop = multisets(JointClasses, 2),
    Noose,
    Doubled,
    Chain,
    LinkShapes
};
constexpr int link_lengths = 8;
constexpr int link_kinds = LinkShapes * link_lengths;

constexpr std::array<std::uint8_t, 9> rounded_lengths{0, 1, 2, 3, 4, 5, 6, 6, 7};

int kind_of_link(int shape, int length) {
    return shape * link_lengths +
           rounded_lengths[std::min<int>(length, rounded_lengths.size() - 1)];
}

constexpr int farthest_target = 24;
constexpr int targets = 2 * farthest_target + 1;
constexpr int counts = 43;
/// Larger graphs are too rare in a fit for their counts to be learnt.
constexpr int most_short_links = 32;

/// Where each group of features begins. The links come first.
constexpr int first_four_arms = link_kinds;
constexpr int first_three_arms = first_four_arms + multisets(arm_kinds, 4);
constexpr int first_target = first_three_arms + multisets(arm_kinds, 3);
constexpr int first_box_count = first_target + 2 * targets;
constexpr int first_short_count = first_box_count + 2 * counts;
static_assert(first_short_count + most_short_links + 1 == feature_count);

}  // namespace

Features::Features(const PackedGraph& graph, int target) {
    classes_[ground] = Ground;
    int turns = graph.short_link_count();
    for (const Joint joint : graph.joints()) {
        const Arms arms = graph.arms(joint).sorted();
        add_joint(joint, arms);
        add_links_at(joint, arms);
        turns -= classes_[joint] == TwoLong ? 0 : 1;
    }
    for (int index = 0; index < graph.lone_link_count(); ++index) {
        const Link link = graph.lone_link(index);
        add(kind_of_link(link.is_loop() ? Loop : Chain, link.length));
    }
    parity_ = turns & 1;
    add(first_target + parity_ * targets + farthest_target +
        std::clamp(target, -farthest_target, farthest_target));
    add(first_box_count + parity_ * counts + std::min(graph.boxes(), counts - 1));
    add(first_short_count + std::min(graph.short_link_count(), most_short_links));
}

void Features::add_joint(Joint joint, Arms arms) {
    static constexpr std::array<std::array<JointClass, Arms::size + 1>, 2> by_long_arms{
        {{ThreeShort, OneLong, TwoLong, TwoLong}, {FourShort, OneLong, TwoLong, TwoLong, TwoLong}}};
    int long_arms = 0;
    std::array<int, Arms::size> kinds{};
    for (int place = 0; place < Arms::size; ++place) {
        const Arm arm = arms[place];
        long_arms += arm.is_long() ? 1 : 0;
        kinds[place] =
            std::min<int>(arm.length(), long_chain) + (arm.end() == ground ? arm_lengths : 0);
    }
    const int of_three = first_three_arms + three_arms.of(kinds[0], kinds[1], kinds[2]);
    const int of_four = first_four_arms + four_arms.of(kinds[0], kinds[1], kinds[2], kinds[3]);
    add(arms[3].exists() ? of_four : of_three);
    classes_[joint] = by_long_arms[arms[3].exists() ? 1 : 0][long_arms];
}

/// Those that lead to an earlier joint or to the ground. The arms are sorted.
void Features::add_links_at(Joint joint, Arms arms) {
    Joint previous_end = ground;
    for (const Arm arm : arms.all()) {
        const Joint end = std::min(arm.end(), joint);
        int shape = class_pairs.of(classes_[joint], classes_[end]);
        shape = end == previous_end && end != ground ? int{Doubled} : shape;
        shape = end == joint ? int{Noose} : shape;
        // Written whether or not it counts, since a branch here would be guessed wrong too often.
        features_[count_] = kind_of_link(shape, arm.length());
        count_ += arm.end() <= joint ? 1 : 0;
        previous_end = end;
    }
}

}  // namespace teahouse::ai::dots
