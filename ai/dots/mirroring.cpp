#include "ai/dots/mirroring.h"

namespace teahouse::ai::dots {

/// Turning the board half round reverses the run of horizontal edges, and that of vertical ones.
rules::Move opposite_edge(const rules::DotsGrid& grid, rules::Move edge) {
    const int horizontals = grid.horizontal_count();
    return {horizontals - 1 - edge.index + (edge.index < horizontals ? 0 : grid.edge_count())};
}

bool is_being_mirrored(const rules::DotsPosition& position) {
    constexpr int edges_beyond_chance = 6;
    int drawn = 0;
    for (int index = 0; index < position.move_count(); ++index) {
        const bool is_drawn = position.edge_owner({index}).has_value();
        if (is_drawn != position.edge_owner(opposite_edge(position.grid(), {index})).has_value()) {
            return false;
        }
        drawn += is_drawn ? 1 : 0;
    }
    return drawn >= edges_beyond_chance;
}

}  // namespace teahouse::ai::dots
