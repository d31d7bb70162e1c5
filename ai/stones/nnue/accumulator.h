#pragma once

#include <array>

#include "ai/stones/nnue/network.h"

namespace teahouse::ai::stones::nnue {

using DistrictSums = std::array<Shorts, district_vectors>;

/// Where a point's values are added up.
struct Placing {
    std::array<std::uint8_t, direction_count> lines{};
    std::uint8_t tile = 0;
};

/// The first layer's sums for the last position in which one player was to move. On a painted
/// board they may wrap round, which spoils only the evaluation.
struct Accumulator {
    /// What one point has added, so that it can be taken out again.
    struct alignas(64) Share {
        DistrictSums district;
        std::array<Shorts, direction_count> lines;
    };

    Accumulator(const Board& board, Player mover) : sight(board, mover) {}

    Sight sight;
    CellSet counted;
    std::array<Share, max_cells> shares;
    std::array<DistrictSums, tile_count> tiles;
    std::array<Shorts, lines_of_board(rules::max_board_size)> lines;
};

}  // namespace teahouse::ai::stones::nnue
