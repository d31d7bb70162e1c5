#include "ai/dots/open_boxes.h"

namespace teahouse::ai::dots {

OpenBoxes::OpenBoxes(const rules::DotsPosition& position)
    : free_sides_(position.grid().box_count() + 1),
      boxes_beside_(position.grid().edge_count(), {outside(), outside()}) {
    const rules::DotsGrid& grid = position.grid();
    for (int box = 0; box < outside(); ++box) {
        for (const rules::Move side : grid.sides_of(grid.box_at(box))) {
            std::array<int, 2>& beside = boxes_beside_[side.index];
            beside = {box, beside[0]};
            if (!position.edge_owner(side)) {
                free_sides_[box].push_back(side);
            }
        }
    }
    for (int edge = 0; edge < grid.edge_count(); ++edge) {
        if (boxes_beside_[edge][1] == outside() && !position.edge_owner({edge})) {
            free_sides_[outside()].push_back({edge});
        }
    }
}

int OpenBoxes::draw(rules::Move edge) {
    int completed = 0;
    for (const int box : boxes_beside_[edge.index]) {
        completed += is_capturable(box) ? 1 : 0;
        std::erase(free_sides_[box], edge);
    }
    return completed;
}

OpenBoxes::Run OpenBoxes::run_from(int box, rules::Move side) const {
    Run run{.end = box};
    while (true) {
        run.edges.push_back(side);
        const auto [one, other] = boxes_beside_[side.index];
        run.end = one == run.end ? other : one;
        if (run.end == outside() || run.end == box || degree(run.end) != 2) {
            return run;
        }
        const std::vector<rules::Move>& sides = free_sides_[run.end];
        side = sides[0] == side ? sides[1] : sides[0];
    }
}

ChainGraph OpenBoxes::graph() const {
    ChainGraph graph;
    std::vector<Joint> joints(free_sides_.size(), nowhere);
    joints[outside()] = ground;
    for (int box = 0; box < outside(); ++box) {
        if (degree(box) > 2) {
            joints[box] = graph.add_joint();
        }
    }

    std::vector<bool> linked(boxes_beside_.size());
    const auto add_links_from = [&](int box) {
        for (const rules::Move side : free_sides_[box]) {
            if (linked[side.index]) {
                continue;
            }
            const Run run = run_from(box, side);
            for (const rules::Move edge : run.edges) {
                linked[edge.index] = true;
            }
            const std::size_t length = run.edges.size() - (joints[box] == nowhere ? 0 : 1);
            graph.add_link({joints[box], joints[run.end], static_cast<std::uint16_t>(length),
                            static_cast<std::uint16_t>(run.edges[length / 2].index)});
        }
    };
    // What cannot be reached from a joint or from outside is a loop.
    for (const bool loops : {false, true}) {
        for (int box = 0; box <= outside(); ++box) {
            if ((joints[box] == nowhere) == loops) {
                add_links_from(box);
            }
        }
    }
    return graph;
}

}  // namespace teahouse::ai::dots
