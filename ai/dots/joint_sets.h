#pragma once

#include <numeric>

#include "ai/dots/chain_graph.h"

namespace teahouse::ai::dots {

/// Which joints of a graph have been connected (union-find).
class JointSets {
public:
    explicit JointSets(const ChainGraph& graph) {
        std::iota(parents_.begin(), parents_.begin() + graph.joint_end(), Joint{0});
    }

    /// The same joint for all members of a set.
    Joint leader(Joint joint) {
        while (parents_[joint] != joint) {
            joint = parents_[joint] = parents_[parents_[joint]];
        }
        return joint;
    }

    /// False if the two were connected already.
    bool unite(Joint one, Joint other) {
        one = leader(one);
        other = leader(other);
        parents_[one] = other;
        return one != other;
    }

private:
    PerJoint<Joint> parents_;
};

}  // namespace teahouse::ai::dots
