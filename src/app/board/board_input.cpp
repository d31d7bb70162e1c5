#include "src/app/board/board_input.h"

#include <algorithm>

namespace teahouse::app {
namespace {

Point within_board(const Position& position, Point place) {
    if (!position.is_dots()) {
        const int last = position.stones().rules().size - 1;
        return {std::clamp(place.x, 0, last), std::clamp(place.y, 0, last)};
    }
    const rules::DotsGrid& grid = position.dots().grid();
    const int row = std::clamp(place.y, 0, 2 * grid.height);
    return {std::clamp(place.x, 0, grid.width - 1 + row % 2), row};
}

std::optional<Move> nearest_free_edge(const Position& position, const render::DotsLayout& layout,
                                      Pixel pixel) {
    const std::vector<Move> free = position.legal_moves();
    if (free.empty() || !layout.board.contains(pixel)) {
        return std::nullopt;
    }
    // By the distance to the line, and at a dot, where lines tie, by that to its middle.
    return std::ranges::min(free, {}, [&](Move edge) {
        const auto squared = [&](Pixel to) {
            return (to.x - pixel.x) * (to.x - pixel.x) + (to.y - pixel.y) * (to.y - pixel.y);
        };
        const rules::Edge ends = layout.dots.grid.edge_of(edge);
        const Pixel from = layout.dots.dot(ends.from);
        const Pixel to = layout.dots.dot(ends.to);
        return std::pair(
            squared({std::clamp(pixel.x, from.x, to.x), std::clamp(pixel.y, from.y, to.y)}),
            squared(layout.dots.middle_of(edge)));
    });
}

}  // namespace

render::PointGrid points_of(const rules::StonesRules& rules) {
    return rules.game == GameKind::Quintette ? render::quintette_layout().points
                                             : render::gomoku_layout(rules.size).points;
}

BoardInput::Reading BoardInput::read(const Position& position, const Input& input) {
    if (const auto* const press = std::get_if<KeyPress>(&input)) {
        return read_key(position, *press);
    }
    if (const std::optional<Pixel> at = pointer_of(input)) {
        pointer_ = at;
    }
    if (std::holds_alternative<render::PointerPressed>(input)) {
        const std::optional<Move> place = place_at(position, *pointer_);
        return {place.has_value(), place};
    }
    return {};
}

std::optional<Move> BoardInput::place_at(const Position& position, Pixel pixel) const {
    if (position.is_dots()) {
        return nearest_free_edge(
            position, render::dots_layout(position.dots().grid(), has_side_panel), pixel);
    }
    const rules::StonesRules& rules = position.stones().rules();
    const std::optional<Point> point = points_of(rules).point_at(pixel);
    return point ? std::optional(rules.move_at(*point)) : std::nullopt;
}

std::optional<Move> BoardInput::hovered(const Position& position) const {
    return pointer_ ? place_at(position, *pointer_) : std::nullopt;
}

std::optional<Move> BoardInput::cursor(const Position& position) const {
    if (!cursor_shows_) {
        return std::nullopt;
    }
    const Point place = cursor_place(position);
    if (!position.is_dots()) {
        return position.stones().rules().move_at(place);
    }
    const Point dot{place.x, place.y / 2};
    return position.dots().grid().move_between(
        dot, dot + (place.y % 2 == 0 ? Point{1, 0} : Point{0, 1}));
}

Command BoardInput::cursor_command() {
    return render::toggle("Board Cursor", cursor_shows_, {{Key::Tab}});
}

BoardInput::Reading BoardInput::read_key(const Position& position, const KeyPress& press) {
    const std::optional<Pixel> arrow = press.arrow();
    if (!arrow && !press.is(Key::Enter)) {
        return {};
    }
    if (!cursor_shows_) {
        cursor_shows_ = press.from_controller;
        return {cursor_shows_};
    }
    pointer_.reset();
    if (arrow) {
        cursor_ = within_board(position, cursor_place(position) + Point{arrow->x, arrow->y});
        return {true};
    }
    return {true, press.repeated ? std::nullopt : cursor(position)};
}

Point BoardInput::cursor_place(const Position& position) const {
    const Point centre =
        position.is_dots() ? Point{position.dots().grid().width / 2, position.dots().grid().height}
                           : position.stones().rules().centre();
    return within_board(position, cursor_.value_or(centre));
}

}  // namespace teahouse::app
