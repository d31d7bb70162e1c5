#pragma once

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "rules/position.h"

namespace teahouse::ai {

/// The margin of every set of free edges, by trying them all.
class PlainMargins {
public:
    explicit PlainMargins(const rules::DotsGrid& grid) : boxes_at_(grid.edge_count()) {
        for (int box = 0; box < grid.box_count(); ++box) {
            std::uint64_t sides = 0;
            for (const rules::Move side : grid.sides_of(grid.box_at(box))) {
                sides |= std::uint64_t{1} << side.index;
            }
            for (const rules::Move side : grid.sides_of(grid.box_at(box))) {
                boxes_at_[side.index].push_back(sides);
            }
        }
    }

    static std::uint64_t free_edges(const rules::Position& position) {
        std::uint64_t free = 0;
        for (const rules::Move move : position.legal_moves()) {
            free |= std::uint64_t{1} << move.index;
        }
        return free;
    }

    int after(std::uint64_t free, int edge) {
        free &= ~(std::uint64_t{1} << edge);
        int taken = 0;
        for (const std::uint64_t sides : boxes_at_[edge]) {
            taken += (sides & free) == 0 ? 1 : 0;
        }
        return taken > 0 ? taken + of(free) : -of(free);
    }

    int of(std::uint64_t free) {
        if (const auto known = known_.find(free); known != known_.end()) {
            return known->second;
        }
        int best = INT_MIN;
        for (std::uint64_t rest = free; rest != 0; rest &= rest - 1) {
            best = std::max(best, after(free, std::countr_zero(rest)));
        }
        return known_[free] = best;
    }

private:
    std::vector<std::vector<std::uint64_t>> boxes_at_;
    std::unordered_map<std::uint64_t, int> known_{{0, 0}};
};

}  // namespace teahouse::ai
