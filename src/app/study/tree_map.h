#pragma once

#include <optional>
#include <vector>

#include "render/study_view.h"
#include "src/app/study/study.h"

namespace teahouse::app {

/// A study's tree on a grid: a column for each move number, and a row for each variation.
class TreeMap {
public:
    /// Catches up with the study.
    void follow(const Study& study);

    /// The part round the study's place.
    const std::vector<render::TreeBead>& beads() const { return beads_; }
    std::optional<NodeId> node_at(Pixel pixel) const;
    /// The move of the same number in the variation above (-1) or below (1).
    std::optional<NodeId> neighbour(int way) const;

private:
    struct Spot {
        NodeId node = NodeId::Root;
        int row = 0;
        int parent_row = 0;
    };

    void lay_out(const rules::Tree& tree);
    void look_round(const Study& study);

    /// Each from the top down.
    std::vector<std::vector<Spot>> columns_;
    std::optional<int> revision_;
    std::vector<NodeId> line_;
    /// The study's place, as a column and an index into it.
    Point place_{-1, 0};
    Point corner_{};
    std::vector<render::TreeBead> beads_;
};

}  // namespace teahouse::app
