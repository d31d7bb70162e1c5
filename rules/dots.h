#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/types.h"

namespace teahouse::rules {

inline constexpr int max_dots_width = 20;
inline constexpr int max_dots_height = 15;
inline constexpr int standard_dots_side = 5;

/// The two dots that an edge joins; `from` is the left or upper one.
struct Edge {
    Point from;
    Point to;

    bool horizontal() const { return from.y == to.y; }
    bool operator==(const Edge&) const = default;
};

/// A board's shape, counted in boxes. A box is named by its top left dot. Edges are numbered row
/// by row, all the horizontal ones before the vertical ones.
struct DotsGrid {
    int width = standard_dots_side;
    int height = standard_dots_side;

    bool operator==(const DotsGrid&) const = default;

    int box_count() const { return width * height; }
    int horizontal_count() const { return width * (height + 1); }
    int edge_count() const { return horizontal_count() + (width + 1) * height; }
    bool contains_box(Point box) const {
        return box.x >= 0 && box.y >= 0 && box.x < width && box.y < height;
    }
    bool contains_dot(Point dot) const {
        return dot.x >= 0 && dot.y >= 0 && dot.x <= width && dot.y <= height;
    }
    int box_index(Point box) const { return box.y * width + box.x; }
    Point box_at(int index) const { return {index % width, index / width}; }

    Edge edge_of(Move move) const;
    /// Nothing unless the two are neighbouring dots of this board, in either order.
    std::optional<Move> move_between(Point one_dot, Point other_dot) const;
    /// Top, bottom, left, right.
    std::array<Move, 4> sides_of(Point box) const;
    /// One box at the rim, else two.
    std::vector<Point> boxes_beside(Move move) const;
};

/// Any edges and boxes, whether or not play could reach them.
struct DotsArrangement {
    std::vector<std::optional<Player>> edges{};  ///< By Move::index.
    std::vector<std::optional<Player>> boxes{};  ///< By DotsGrid::box_index.
    Player to_move = Player::One;

    bool operator==(const DotsArrangement&) const = default;
};

class DotsPosition {
public:
    static constexpr Family family = Family::Dots;

    /// Throws InputError if the size is out of range.
    explicit DotsPosition(DotsGrid grid);
    /// Also throws unless exactly the boxes with four sides have an owner.
    DotsPosition(DotsGrid grid, const DotsArrangement& arrangement);

    const DotsGrid& grid() const { return grid_; }
    DotsArrangement arrangement() const { return {edges_, boxes_, to_move_}; }
    std::optional<Player> edge_owner(Move move) const { return edges_[move.index]; }
    std::optional<Player> box_owner(Point box) const { return boxes_[grid_.box_index(box)]; }
    int sides_drawn(Point box) const;
    Player to_move() const { return to_move_; }
    Result result() const;
    std::optional<Ending> ending() const;
    static GameKind kind() { return GameKind::Dots; }
    /// Boxes taken.
    PerPlayer<int> score() const { return score_; }
    int move_count() const { return grid_.edge_count(); }
    /// Whether the game began from something other than the empty board.
    bool edited() const { return edited_; }
    DotsPosition emptied() const { return DotsPosition(grid_); }

    std::optional<Refusal> refusal(Move move) const;

    /// `move` must be legal.
    void play(Move move);

    bool operator==(const DotsPosition&) const = default;

private:
    DotsGrid grid_;
    std::vector<std::optional<Player>> edges_;
    std::vector<std::optional<Player>> boxes_;
    PerPlayer<int> score_{};
    Player to_move_ = Player::One;
    bool edited_ = false;
};

}  // namespace teahouse::rules
