#include "rules/dots.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace teahouse::rules {

Edge DotsGrid::edge_of(Move move) const {
    if (move.index < horizontal_count()) {
        const Point from{move.index % width, move.index / width};
        return {from, from + Point{1, 0}};
    }
    const int index = move.index - horizontal_count();
    const Point from{index % (width + 1), index / (width + 1)};
    return {from, from + Point{0, 1}};
}

std::optional<Move> DotsGrid::move_between(Point one_dot, Point other_dot) const {
    if (!contains_dot(one_dot) || !contains_dot(other_dot)) {
        return std::nullopt;
    }
    const Point step = other_dot - one_dot;
    if (std::abs(step.x) + std::abs(step.y) != 1) {
        return std::nullopt;
    }
    const Point from = step.x + step.y > 0 ? one_dot : other_dot;
    return step.y == 0 ? Move{from.y * width + from.x}
                       : Move{horizontal_count() + from.y * (width + 1) + from.x};
}

std::array<Move, 4> DotsGrid::sides_of(Point box) const {
    const int top = box.y * width + box.x;
    const int left = horizontal_count() + box.y * (width + 1) + box.x;
    return {{{top}, {top + width}, {left}, {left + 1}}};
}

std::vector<Point> DotsGrid::boxes_beside(Move move) const {
    const Edge edge = edge_of(move);
    std::vector<Point> boxes;
    for (const Point box :
         {edge.from - (edge.horizontal() ? Point{0, 1} : Point{1, 0}), edge.from}) {
        if (contains_box(box)) {
            boxes.push_back(box);
        }
    }
    return boxes;
}

DotsPosition::DotsPosition(DotsGrid grid) : grid_(grid) {
    if (grid.width < 1 || grid.width > max_dots_width || grid.height < 1 ||
        grid.height > max_dots_height) {
        throw InputError(fmt::format("board size {}x{} is out of range: use 1x1 to {}x{} boxes",
                                     grid.width, grid.height, max_dots_width, max_dots_height));
    }
    edges_.resize(grid.edge_count());
    boxes_.resize(grid.box_count());
}

DotsPosition::DotsPosition(DotsGrid grid, const DotsArrangement& arrangement) : DotsPosition(grid) {
    if (arrangement.edges.size() != edges_.size() || arrangement.boxes.size() != boxes_.size()) {
        throw InputError("the edges and boxes are those of another board");
    }
    edited_ = arrangement != this->arrangement();
    edges_ = arrangement.edges;
    boxes_ = arrangement.boxes;
    to_move_ = arrangement.to_move;
    for (int box = 0; box < grid.box_count(); ++box) {
        if (boxes_[box].has_value() != (sides_drawn(grid.box_at(box)) == 4)) {
            throw InputError("a box must have an owner if it has four sides, and only then");
        }
        if (boxes_[box]) {
            ++score_[*boxes_[box]];
        }
    }
}

int DotsPosition::sides_drawn(Point box) const {
    return static_cast<int>(std::ranges::count_if(
        grid_.sides_of(box), [&](Move side) { return edge_owner(side).has_value(); }));
}

Result DotsPosition::result() const {
    const int one = score_[Player::One];
    const int two = score_[Player::Two];
    if (one + two < grid_.box_count()) {
        return Result::Playing;
    }
    return one == two ? Result::Draw : win_for(one > two ? Player::One : Player::Two);
}

std::optional<Ending> DotsPosition::ending() const {
    return result() == Result::Playing ? std::nullopt
                                       : std::optional(Ending{result(), Cause::Boxes});
}

std::optional<Refusal> DotsPosition::refusal(Move move) const {
    if (result() != Result::Playing) {
        return Refusal::GameOver;
    }
    if (move.index < 0 || move.index >= move_count()) {
        return Refusal::OffBoard;
    }
    return edge_owner(move) ? std::optional(Refusal::EdgeTaken) : std::nullopt;
}

void DotsPosition::play(Move move) {
    edges_[move.index] = to_move_;
    bool scored = false;
    for (const Point box : grid_.boxes_beside(move)) {
        if (sides_drawn(box) == 4) {
            boxes_[grid_.box_index(box)] = to_move_;
            ++score_[to_move_];
            scored = true;
        }
    }
    if (!scored) {
        to_move_ = opponent(to_move_);
    }
}

}  // namespace teahouse::rules
