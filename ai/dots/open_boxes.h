#pragma once

#include <array>
#include <vector>

#include "ai/dots/chain_graph.h"
#include "rules/dots.h"

namespace teahouse::ai::dots {

/// A board seen as boxes that are tied to each other, and to the outside, by the free edges.
class OpenBoxes {
public:
    /// A walk from a box through boxes with two free sides.
    struct Run {
        std::vector<rules::Move> edges;
        int end = 0;  ///< The box that stopped it, or outside().
    };

    explicit OpenBoxes(const rules::DotsPosition& position);

    /// Boxes are numbered from 0, and this number follows the last.
    int outside() const { return static_cast<int>(free_sides_.size()) - 1; }
    int degree(int box) const { return static_cast<int>(free_sides_[box].size()); }
    bool is_capturable(int box) const { return box != outside() && degree(box) == 1; }
    /// The walk that starts at a box's first free side.
    Run run_from(int box) const { return run_from(box, free_sides_[box].front()); }

    /// Returns the number of boxes that the edge completes.
    int draw(rules::Move edge);

    /// No box may be capturable.
    ChainGraph graph() const;

private:
    Run run_from(int box, rules::Move side) const;

    std::vector<std::vector<rules::Move>> free_sides_;
    std::vector<std::array<int, 2>> boxes_beside_;
};

}  // namespace teahouse::ai::dots
