#pragma once

#include <span>
#include <vector>

#include "ai/dots/chain_graph.h"

namespace teahouse::ai::dots {

/// The parts of a graph that are independent in the fight for control.
///
/// Nobody who wants control opens a long link, so the two ends of one never affect each other:
/// it is cut, and each end is tied to the ground. That parts a board long before its boxes do.
class Regions {
public:
    /// Forgets the last graph, but keeps its memory.
    void split(const ChainGraph& graph);

    /// The largest comes last.
    std::span<const ChainGraph> parts() const { return std::span(parts_).first(count_); }
    /// Short links that affect no other. Each is one spare turn; they are not among the parts.
    int spare_turns() const { return spare_turns_; }

private:
    int add_part();

    std::vector<ChainGraph> parts_;
    int count_ = 0;
    int spare_turns_ = 0;
};

}  // namespace teahouse::ai::dots
