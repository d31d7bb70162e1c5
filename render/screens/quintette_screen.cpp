#include <algorithm>
#include <string>

#include "render/boards/materials.h"
#include "render/boards/motion.h"
#include "render/boards/stones_board.h"
#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/scenes.h"

namespace teahouse::render {
namespace {

constexpr std::array both_captors{rules::StoneColour::Black, rules::StoneColour::White};
constexpr int captive_diameter = 19;

/// The board's thickness, and two feet.
void paint_board_side(Canvas& canvas, Art& art, Rect board) {
    const Rect side{board.x, board.bottom() - 1, board.width, 9};
    canvas.draw(art.sprite("board_foot"), {side.x + 44, side.bottom()});
    canvas.draw(art.sprite("board_foot"), {side.right() - 44, side.bottom()});
    canvas.fill({board.x + 2, board.y + 2, board.width, board.height + side.height - 1}, black);
    stipple(canvas, side.inset(1), white, 0.25);
}

/// The innermost four mark the square of the Tournament Rule.
void paint_star_points(Canvas& canvas, const PointGrid& points) {
    const rules::Point centre{points.size / 2, points.size / 2};
    const auto star = [&](rules::Point point) {
        fill_shape(canvas, oval(square_round(points.centre_of(point), 5)), black);
    };
    for_each_pixel({-1, -1, 3, 3}, [&](Pixel way) {
        const rules::Point step{way.x, way.y};
        star(centre + step * (2 * rules::tournament_distance));
        if (way.x != 0 && way.y != 0) {
            star(centre + step * rules::tournament_distance);
        }
    });
}

/// A hollow with a place for each pair that it takes to win.
void paint_tray(Canvas& canvas, const QuintetteLayout& layout, rules::StoneColour captor) {
    const Shape hollow = rounded(layout.tray(captor).inset(1), 10);
    fill_shape(canvas, hollow, white, black);
    shade(canvas, hollow, [&](Pixel pixel) {
        return hollow.contains(pixel - Pixel{1, 1}) ? transparent : black;
    });
    for (int pair = 0; pair < rules::pairs_to_win; ++pair) {
        const Pixel first = layout.captive(captor, 2 * pair);
        const Pixel second = layout.captive(captor, 2 * pair + 1);
        fill_shape(canvas, stroke(first, second, 1), black);
        for (const Pixel place : {first, second}) {
            fill_shape(canvas, oval(square_round(place, 9)), white, black);
        }
    }
}

Sprite make_quintette_desktop(Art& art, const QuintetteLayout& layout, bool captures,
                              bool has_grain) {
    Canvas canvas;
    stipple(canvas, screen_rect, white);
    paint_board_side(canvas, art, layout.board);
    paint_wood(canvas, layout.board, SkinKind::Mac);
    // The grain shows only at the sides. Above and below, its stubs would pass for a ruler.
    const Rect grid = layout.points.rect();
    const Rect middle{grid.x, layout.board.y, grid.width, layout.board.height};
    canvas.fill(has_grain ? middle : layout.board, white);
    draw_frame(canvas, layout.board, white, 4);
    draw_frame(canvas, layout.board, black);
    paint_ruling(canvas, layout.points, SkinKind::Mac);
    paint_star_points(canvas, layout.points);
    for (const rules::StoneColour captor : both_captors) {
        if (captures) {
            paint_tray(canvas, layout, captor);
        }
    }
    canvas.draw(art.sprite("hanging_scroll"), {layout.panel.centre().x, layout.panel.bottom()});
    return canvas.to_sprite();
}

/// Whether `captor`'s tray, or the pile that has outgrown it, reaches the height `y`.
bool is_beside_captives(const QuintetteLayout& layout, const QuintetteView& view,
                        rules::StoneColour captor, int y) {
    constexpr int clearance = captive_diameter / 2 + 6;
    const int last = 2 * std::max(view.pairs[captor], rules::pairs_to_win) - 1;
    const int end = layout.captive(captor, last).y;
    return view.captures &&
           (captor == rules::StoneColour::Black ? y > end - clearance : y < end + clearance);
}

/// A row is named on the side that has no tray there. The middle one, 0, has a tray on both.
void paint_quintette_coordinates(Canvas& canvas, const Font& font, const QuintetteLayout& layout,
                                 const QuintetteView& view) {
    const Rect grid = layout.points.rect();
    const auto write = [&](const std::string& name, Pixel centre) {
        font.draw(canvas, font.centred(name, square_round(centre, 13)), name, black);
    };
    for (int index = 0; index < std::ssize(view.board.columns); ++index) {
        const Pixel point = layout.points.centre_of({index, index});
        write(view.board.columns[index], {point.x, grid.bottom() + 7});
        if (!is_beside_captives(layout, view, rules::StoneColour::Black, point.y)) {
            write(view.board.rows[index], {grid.x - 11, point.y});
        } else if (!is_beside_captives(layout, view, rules::StoneColour::White, point.y)) {
            write(view.board.rows[index], {grid.right() + 11, point.y});
        }
    }
}

/// The stones just taken are the last of the pile, and fly there one after another.
void paint_captives(Canvas& canvas, Art& art, const QuintetteLayout& layout,
                    const QuintetteView& view, rules::StoneColour captor) {
    const StonesBoardView& board = view.board;
    const bool just_took = board.placed && stone_at(board, *board.placed) == captor;
    const int count = 2 * view.pairs[captor];
    const int settled = count - (just_took ? static_cast<int>(board.captured.size()) : 0);
    for (int index = 0; index < count; ++index) {
        Pixel place = layout.captive(captor, index);
        int lift = 0;
        if (index >= settled) {
            const int start = 9 + std::min(3 * (index - settled), 10);
            const double flown = progress(board.age, start, start + 25);
            place = part_way(layout.points.centre_of(board.captured[index - settled]), place,
                             eased(flown));
            lift = hop(flown, 9);
        }
        paint_stone(canvas, art, place, rules::opposite(captor), captive_diameter, SkinKind::Mac,
                    lift);
    }
}

void paint_editor_tools(Canvas& canvas, Art& art, const QuintetteLayout& layout,
                        const QuintetteView& view) {
    fill_shape(canvas, rounded(layout.indicator, 4), white, black);
    paint_stone(canvas, art, layout.indicator.centre(), view.editor->brush, captive_diameter,
                SkinKind::Mac);
    for (const rules::StoneColour captor : both_captors) {
        if (view.editor->diamonds) {
            canvas.draw(art.sprite("diamond"), layout.diamond(captor, view.pairs[captor]).centre());
        }
    }
}

}  // namespace

void paint(Canvas& canvas, Art& art, const QuintetteView& view) {
    constexpr int margin_for_columns = 8;
    QuintetteLayout layout = quintette_layout();
    const bool has_margin = !view.board.columns.empty();
    layout.board.height += has_margin ? margin_for_columns : 0;
    canvas.copy(art.backdrop("quintette", (view.captures ? 1 : 0) + (has_margin ? 2 : 0), [&] {
        return make_quintette_desktop(art, layout, view.captures, !has_margin);
    }));
    paint_quintette_coordinates(canvas, art.font(Face::Text), layout, view);
    paint_stones(canvas, art, layout.points, view.board, SkinKind::Mac);
    for (const rules::StoneColour captor : both_captors) {
        if (view.captures) {
            paint_captives(canvas, art, layout, view, captor);
        }
    }
    if (view.editor) {
        paint_editor_tools(canvas, art, layout, view);
    }
}

}  // namespace teahouse::render
