#include "ai/coach/shapes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace teahouse::ai::coach {
namespace {

/// One line through a point, as one player sees it with his stone on that point. Offsets count
/// from the point.
class LineView {
public:
    LineView(const StonesPosition& position, Player player, Point point, Point step)
        : rules_(position.rules()), point_(point), step_(step) {
        for (int offset = -rules_.row; offset <= rules_.row; ++offset) {
            const std::optional<Player> stone = position.at(point_at(offset));
            if (offset == 0 || stone == player) {
                cells_[reach + offset] = Cell::Own;
            } else if (!stone && rules_.contains(point_at(offset))) {
                cells_[reach + offset] = Cell::Empty;
            }
        }
    }

    bool makes_row() const {
        for (int first = 1 - rules_.row; first <= 0; ++first) {
            if (lacks(first, rules_.row, 0) && may_end_at(first - 1, first + rules_.row)) {
                return true;
            }
        }
        return false;
    }

    std::vector<Shape> fours() const {
        std::vector<Shape> found;
        for (int first = 1 - rules_.row; first <= 0; ++first) {
            if (!lacks(first, rules_.row, 1) || !may_end_at(first - 1, first + rules_.row)) {
                continue;
            }
            const std::vector<Point> stones = points_of(Cell::Own, first, rules_.row);
            if (found.empty() || found.back().stones != stones) {
                found.push_back({.stones = stones});
            }
            found.back().completions.push_back(points_of(Cell::Empty, first, rules_.row).front());
        }
        return found;
    }

    std::optional<Shape> open_three() const {
        const int span = rules_.row - 1;
        for (int first = 1 - span; first <= 0; ++first) {
            if (at(first - 1) == Cell::Empty && at(first + span) == Cell::Empty &&
                lacks(first, span, 1) && may_end_at(first - 2, first + span + 1)) {
                return Shape{.stones = points_of(Cell::Own, first, span)};
            }
        }
        return std::nullopt;
    }

private:
    enum class Cell : std::uint8_t { Blocked, Empty, Own };
    static constexpr int reach = rules::max_row;

    Cell at(int offset) const { return cells_[reach + offset]; }
    Point point_at(int offset) const { return point_ + step_ * offset; }

    /// Whether the stretch is all the player's but for `gaps` empty points.
    bool lacks(int first, int length, int gaps) const {
        for (int offset = first; offset < first + length && gaps >= 0; ++offset) {
            if (at(offset) == Cell::Blocked) {
                return false;
            }
            gaps -= at(offset) == Cell::Empty ? 1 : 0;
        }
        return gaps == 0;
    }

    /// Where only an exact row counts, a stone just beyond either end spoils it.
    bool may_end_at(int before, int after) const {
        return !rules_.exact_row || (at(before) != Cell::Own && at(after) != Cell::Own);
    }

    std::vector<Point> points_of(Cell cell, int first, int length) const {
        std::vector<Point> points;
        for (int offset = first; offset < first + length; ++offset) {
            if (at(offset) == cell) {
                points.push_back(point_at(offset));
            }
        }
        return points;
    }

    StonesRules rules_;
    Point point_;
    Point step_;
    std::array<Cell, 2 * reach + 1> cells_{};
};

bool takes_last_pair(const StonesPosition& position, Player player, Point point) {
    const int pairs = static_cast<int>(position.captures_by(player, point).size()) / 2;
    return position.score()[player] + pairs >= rules::pairs_to_win;
}

bool completes_row(const StonesPosition& position, Player player, Point point) {
    return std::ranges::any_of(rules::line_directions, [&](Point step) {
        return LineView(position, player, point, step).makes_row();
    });
}

template <typename Test>
std::vector<Point> empty_points_where(const StonesPosition& position, Test test) {
    std::vector<Point> points;
    for (int index = 0; index < position.move_count(); ++index) {
        const Point point = position.rules().point_of({index});
        if (!position.at(point) && test(point)) {
            points.push_back(point);
        }
    }
    return points;
}

}  // namespace

std::vector<Shape> shapes_through(const StonesPosition& position, Player player, Point point) {
    std::vector<Shape> shapes;
    for (const Point step : rules::line_directions) {
        const LineView line(position, player, point, step);
        if (line.makes_row()) {
            return {};
        }
        if (const std::vector<Shape> fours = line.fours(); !fours.empty()) {
            shapes.insert(shapes.end(), fours.begin(), fours.end());
        } else if (const std::optional<Shape> three = line.open_three()) {
            shapes.push_back(*three);
        }
    }
    return shapes;
}

std::vector<Point> winning_points(const StonesPosition& position, Player player) {
    return empty_points_where(position, [&](Point point) {
        return completes_row(position, player, point) ? !position.rules().reverse
                                                      : takes_last_pair(position, player, point);
    });
}

Blow blow_of(const StonesPosition& before, Move move) {
    const Player player = before.to_move();
    StonesPosition after = before;
    after.play(move);

    Blow blow{.pairs_captured = after.score()[player] - before.score()[player]};
    if (after.result() == rules::win_for(player)) {
        blow.wins_by_row = !after.winning_row().empty();
        blow.wins_by_pairs = !blow.wins_by_row;
        return blow;
    }
    for (const Shape& shape : shapes_through(after, player, after.rules().point_of(move))) {
        ++(shape.is_four() ? blow.fours : blow.open_threes);
        blow.open_four = blow.open_four || shape.completions.size() > 1;
    }
    const auto ends_it = [&](Point point) { return takes_last_pair(after, player, point); };
    blow.threatens_last_pair = !empty_points_where(after, ends_it).empty();
    return blow;
}

}  // namespace teahouse::ai::coach
