#pragma once

#include <array>

#include "ai/stones/nnue/features.h"

/// The large network's layout, which the search has in whole numbers and the tuner in floats.
/// docs/stones-engine.md says how the parts work together.
namespace teahouse::ai::stones::nnue {

/// Everything comes in vectors of this many numbers.
inline constexpr int vector_width = 16;
inline constexpr int district_vectors = 2;
/// The districts' squares, the lines' squares, and the products of each line's two halves.
inline constexpr int input_vectors = district_vectors + 2;
inline constexpr int hidden_vectors = 2;
/// Every square and product is divided by this, which keeps their sums near 1.
inline constexpr int product_divisor = 32;

/// What a trait adds to its point.
template <typename Vector>
struct PointValues {
    std::array<Vector, district_vectors> district;
    Vector lines;
};

template <typename Vector>
struct alignas(64) WindowValues {
    PointValues<Vector> point;
    /// Added only for the line that the window lies on.
    Vector own_line;
};

template <typename Vector>
struct alignas(64) WindowPolicy {
    Vector motives;
    /// How much of its line's sums is added to those motives.
    Vector line_gains;
};

/// The first layer's bias is the sum of three rows: each side's pairs, and the setting.
inline constexpr int bias_row_count = 2 * rules::pairs_to_win + setting_count;

inline std::array<int, 3> bias_rows_of(const Board& board) {
    const BothSides<int> pairs = board.pairs_by_side();
    return {std::min(pairs[0], rules::pairs_to_win - 1),
            rules::pairs_to_win + std::min(pairs[1], rules::pairs_to_win - 1),
            2 * rules::pairs_to_win + static_cast<int>(setting_of(board.rules(), board.to_move()))};
}

constexpr int lines_of_board(int size) {
    return 6 * size - 2;
}

/// A point's four lines, in the order of rules::line_directions.
constexpr std::array<std::uint8_t, direction_count> lines_through(rules::Point point, int size) {
    return {static_cast<std::uint8_t>(point.y), static_cast<std::uint8_t>(size + point.x),
            static_cast<std::uint8_t>(3 * size - 1 + point.x - point.y),
            static_cast<std::uint8_t>(4 * size - 1 + point.x + point.y)};
}

/// With a blank border, so that each tile lies in four districts, and room for the tuner to shift
/// the board.
inline constexpr int tiles_a_row = tiles_to_cover(rules::max_board_size + tile_side - 1) + 2;
inline constexpr int tile_count = tiles_a_row * tiles_a_row;
/// A district is numbered as its top left tile is. Its tiles lie this far from that one.
inline constexpr std::array district_offsets{0, 1, tiles_a_row, tiles_a_row + 1};

constexpr int tile_of(rules::Point point) {
    return (point.y / tile_side + 1) * tiles_a_row + point.x / tile_side + 1;
}

}  // namespace teahouse::ai::stones::nnue
