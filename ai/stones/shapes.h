#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "ai/stones/arms.h"

namespace teahouse::ai::stones {

/// What a stone on an empty point would do to pairs along one line, as bits. Under Keryo a trio
/// counts as a pair does.
namespace pair_marks {
inline constexpr unsigned captures_ahead = 1;
inline constexpr unsigned captures_behind = 2;
inline constexpr unsigned threatens = 4;  ///< It could capture with its next move.
inline constexpr unsigned exposes = 8;    ///< It makes a pair that can be captured at once.
}  // namespace pair_marks

/// A Shape and its pair marks in one byte.
class LineView {
public:
    LineView() = default;
    LineView(Shape shape, unsigned marks) : bits_(static_cast<unsigned>(shape) | marks << 4) {}

    Shape shape() const { return static_cast<Shape>(bits_ & 15); }
    unsigned marks() const { return bits_ >> 4; }

private:
    std::uint8_t bits_ = 0;
};

/// A line of the board, a bit a point for each player. Beyond the edge both bits are set, and as
/// there are at least 12 such bits, the line can be rotated to look past either end.
struct Line {
    PerPlayer<std::uint32_t> stones{{~0U, ~0U}};

    std::uint32_t empty_points() const { return ~(stones[Player::One] | stones[Player::Two]); }
    /// The same line with point `first` as bit 0.
    Line from(int first) const {
        // Not std::rotr, in which libc++ leaves a branch.
        const auto turned = [first](std::uint32_t bits) {
            return bits >> (first & 31) | bits << (-first & 31);
        };
        return {{{turned(stones[Player::One]), turned(stones[Player::Two])}}};
    }
};

/// Tells the shapes of a point from the line around it, under one set of rules.
class ShapeTable {
public:
    explicit ShapeTable(const rules::StonesRules& rules);

    int reach() const { return reach_; }

    /// For the empty point at bit reach() of `window`.
    PerPlayer<LineView> views(Line window) const {
        return by_window_.empty() ? work_out_views(window) : by_window_[index_of(window)];
    }

private:
    /// Windows of up to this many points are looked up whole. That covers five in a row.
    static constexpr int tabled_points = 9;

    static std::uint32_t index_of(Line window) {
        constexpr std::uint32_t mask = (1U << tabled_points) - 1;
        return (window.stones[Player::One] & mask) | (window.stones[Player::Two] & mask)
                                                         << tabled_points;
    }

    std::vector<PerPlayer<std::uint16_t>> table_arms(int way) const;
    PerPlayer<LineView> work_out_views(Line window) const;
    void table_windows();

    rules::StonesRules rules_;
    int reach_;
    PerPlayer<ArmTable> by_arms_;
    /// The codes of both players' arms, by both players' bits for one half of a window.
    std::vector<PerPlayer<std::uint16_t>> arms_behind_;
    std::vector<PerPlayer<std::uint16_t>> arms_ahead_;
    std::vector<PerPlayer<LineView>> by_window_;
};

}  // namespace teahouse::ai::stones
