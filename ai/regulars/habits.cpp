#include "ai/regulars/habits.h"

#include <algorithm>

#include "ai/coach/shapes.h"

namespace teahouse::ai::regulars {
namespace {

using rules::DotsPosition;
using rules::Move;
using rules::Player;
using rules::Point;
using rules::StonesPosition;

int stones_touching(const StonesPosition& position, Point point, Player player) {
    int count = 0;
    for (const Point line : rules::line_directions) {
        count += position.at(point + line) == player ? 1 : 0;
        count += position.at(point - line) == player ? 1 : 0;
    }
    return count;
}

/// Whether `taker` has a capture that `stone` would be part of, as an end or as prey.
bool is_in_bracket(const StonesPosition& position, Point stone, Player taker) {
    const int longest = position.rules().takes_trios ? 3 : 2;
    const auto is_open_bracket = [&](Point end, Point step, int length) {
        for (int index = 1; index <= length; ++index) {
            if (position.at(end + step * index) != opponent(taker)) {
                return false;
            }
        }
        const Point other_end = end + step * (length + 1);
        return position.at(end) == taker && position.rules().contains(other_end) &&
               !position.at(other_end);
    };
    for (const Point line : rules::line_directions) {
        for (const Point step : {line, line * -1}) {
            for (int length = 2; length <= longest; ++length) {
                for (int behind = 0; behind <= length; ++behind) {
                    if (is_open_bracket(stone - step * behind, step, length)) {
                        return true;
                    }
                }
            }
        }
    }
    return false;
}

bool is_stone_of_kind(const StonesPosition& position, Move move, Habit habit) {
    const Player mover = position.to_move();
    const Player other = opponent(mover);
    const Point point = position.rules().point_of(move);
    if (habit == Habit::Attack || habit == Habit::Block) {
        return !coach::shapes_through(position, habit == Habit::Attack ? mover : other, point)
                    .empty();
    }
    if (!position.rules().captures) {
        const int enemies = stones_touching(position, point, other);
        return habit == Habit::Capture ? enemies >= 2
                                       : enemies + stones_touching(position, point, mover) == 0;
    }
    StonesPosition after = position;
    after.play(move);
    return habit == Habit::Capture
               ? after.score() != position.score() || is_in_bracket(after, point, mover)
               : is_in_bracket(after, point, other);
}

/// The fewest and the most sides that the boxes beside an edge have.
std::ranges::minmax_result<int> sides_beside(const DotsPosition& position, Move edge) {
    const std::vector<Point> boxes = position.grid().boxes_beside(edge);
    return std::ranges::minmax(
        {position.sides_drawn(boxes.front()), position.sides_drawn(boxes.back())});
}

bool must_give_boxes(const DotsPosition& position) {
    return std::ranges::all_of(rules::Position(position).legal_moves(),
                               [&](Move edge) { return sides_beside(position, edge).max == 2; });
}

bool is_edge_of_kind(const DotsPosition& position, Move edge, Habit habit) {
    const auto [fewest, most] = sides_beside(position, edge);
    switch (habit) {
    case Habit::Attack:
        return fewest == 1 && most == 1;
    case Habit::Block:
        return most == 0;
    case Habit::Capture:
        return most == 3 || (fewest == 0 && most == 1);
    case Habit::Sacrifice:
        break;
    }
    return most == 2 && !must_give_boxes(position);
}

}  // namespace

bool shows_habit(const rules::Position& position, Move move, Habit habit) {
    return move != rules::pass_move &&
           position.visit(
               [&](const StonesPosition& board) { return is_stone_of_kind(board, move, habit); },
               [&](const DotsPosition& board) { return is_edge_of_kind(board, move, habit); });
}

}  // namespace teahouse::ai::regulars
