#include "src/app/board/dots_face.h"

#include <algorithm>
#include <utility>

#include "render/layout.h"
#include "src/app/board/coach_marks.h"

namespace teahouse::app {
namespace {

render::DotsBoardView dots_view(const Showing& showing) {
    const Game& game = showing.record.game;
    const Dressing& dressing = showing.dressing;
    const rules::DotsPosition& position = game.position().dots();
    const rules::DotsGrid& grid = position.grid();
    render::DotsBoardView view{
        .grid = grid,
        .placed = showing.motion.arriving(),
        .age = showing.motion.age(),
        .last_move_mark = showing.flashing(game.last_move()),
        .hint = dressing.target ? dressing.target : showing.flashing(dressing.hint),
        .preview = dressing.invites_move ? showing.hovered : std::nullopt,
        .cursor = showing.cursor,
        .to_move = position.to_move(),
        .coordinates = dressing.coordinates};
    for (int edge = 0; edge < grid.edge_count(); ++edge) {
        view.edges.push_back(position.edge_owner({edge}));
    }
    for (int box = 0; box < grid.box_count(); ++box) {
        view.boxes.push_back(position.box_owner(grid.box_at(box)));
    }
    if (view.placed) {
        view.filled = grid.boxes_beside(*view.placed);
        std::erase_if(view.filled, [&](Point box) { return !position.box_owner(box); });
    }
    add_coach_marks(view, game, showing.display, dressing.numbered_from);
    for (const auto& [move, kind] : verdict_marks(dressing)) {
        view.marks.push_back({move, kind});
    }
    return view;
}

/// By the distance to the line, and at a dot, where lines tie, by that to its middle.
std::pair<int, int> distance_to(const render::DotGrid& dots, Move edge, Pixel pixel) {
    const auto squared = [&](Pixel to) {
        return (to.x - pixel.x) * (to.x - pixel.x) + (to.y - pixel.y) * (to.y - pixel.y);
    };
    const rules::Edge ends = dots.grid.edge_of(edge);
    const Pixel from = dots.dot(ends.from);
    const Pixel to = dots.dot(ends.to);
    return {squared({std::clamp(pixel.x, from.x, to.x), std::clamp(pixel.y, from.y, to.y)}),
            squared(dots.middle_of(edge))};
}

}  // namespace

render::Scene DotsFace::scene(const Showing& showing) const {
    return render::DotsView{.board = dots_view(showing),
                            .names = showing.dressing.names,
                            .score = showing.record.game.position().score(),
                            .game_over = showing.record.game.position().is_over(),
                            .status = showing.dressing.status,
                            .footer = showing.dressing.footer,
                            .side_panel = showing.has_side_panel};
}

Rect DotsFace::panel_rect(const Position& position, bool /*under_portrait*/) const {
    return render::dots_layout(position.dots().grid(), true).panel;
}

/// A drawn edge is no place at all, so the second half of a double click does nothing.
std::optional<Move> DotsFace::place_at(const Position& position, Pixel pixel,
                                       bool has_side_panel) const {
    const render::DotsLayout layout = render::dots_layout(position.dots().grid(), has_side_panel);
    Move nearest{0};
    for (Move edge{1}; edge.index < position.dots().move_count(); ++edge.index) {
        if (distance_to(layout.dots, edge, pixel) < distance_to(layout.dots, nearest, pixel)) {
            nearest = edge;
        }
    }
    return layout.board.contains(pixel) && position.is_legal(nearest) ? std::optional(nearest)
                                                                      : std::nullopt;
}

Point DotsFace::cursor_spot(const Position& position, std::optional<Point> wanted) const {
    const rules::DotsGrid& grid = position.dots().grid();
    const Point spot = wanted.value_or(Point{grid.width / 2, grid.height});
    const int row = std::clamp(spot.y, 0, 2 * grid.height);
    return {std::clamp(spot.x, 0, grid.width - 1 + row % 2), row};
}

Move DotsFace::place_of(const Position& position, Point spot) const {
    const Point dot{spot.x, spot.y / 2};
    return *position.dots().grid().move_between(
        dot, dot + (spot.y % 2 == 0 ? Point{1, 0} : Point{0, 1}));
}

Point DotsFace::spot_of(const Position& position, Move place) const {
    const rules::Edge edge = position.dots().grid().edge_of(place);
    return {edge.from.x, edge.from.y + edge.to.y};
}

}  // namespace teahouse::app
