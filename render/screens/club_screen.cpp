#include <string>

#include "render/boards/materials.h"
#include "render/boards/stones_board.h"
#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/scenes.h"
#include "render/screens/club_table.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

constexpr Colour burnt_wood = rgb(0x4A2C12);

void paint_club_stars(Canvas& canvas, const PointGrid& points) {
    constexpr int from_edge = 3;
    const int middle = points.size / 2;
    if (points.size % 2 == 0 || middle <= from_edge) {
        return;
    }
    for_each_pixel({-1, -1, 3, 3}, [&](Pixel way) {
        // Only a Go board has stars on its sides.
        if (points.size >= rules::quintette_size || (way.x == 0) == (way.y == 0)) {
            const rules::Point star =
                rules::Point{middle, middle} + rules::Point{way.x, way.y} * (middle - from_edge);
            fill_shape(canvas, oval(square_round(points.centre_of(star), 5)), burnt_wood);
        }
    });
}

Sprite make_club_room(Art& art, const ClubLayout& layout) {
    constexpr int thickness = 5;
    Canvas canvas;
    canvas.copy(art.sprite("club_floor"));
    const Rect top = layout.board;
    const Rect whole{top.x, top.y, top.width, top.height + thickness};
    canvas.fill(whole.moved({3, 2}), with_alpha(tea::lacquer, 130));
    paint_wood(canvas, whole, SkinKind::Teahouse);
    canvas.fill({top.x, top.bottom(), top.width, thickness}, with_alpha(tea::timber, 170));
    draw_bevel(canvas, top, tea::lamplight, tea::bamboo);
    draw_frame(canvas, whole.inset(-1), tea::lacquer);
    paint_ruling(canvas, layout.points, SkinKind::Teahouse);
    paint_club_stars(canvas, layout.points);
    return canvas.to_sprite();
}

void paint_margins(Canvas& canvas, const Font& font, const PointGrid& points,
                   const ClubView& view) {
    const Rect grid = points.rect();
    for (int index = 0; index < std::ssize(view.board.columns); ++index) {
        const Rect square = points.square_of({index, index});
        const std::string& column = view.board.columns[index];
        const std::string& row = view.board.rows[index];
        font.draw(canvas, font.centred(column, {square.x, grid.bottom() - 1, square.width, 14}),
                  column, burnt_wood);
        font.draw(canvas, font.centred(row, {grid.x - 21, square.y, 20, square.height}), row,
                  burnt_wood);
    }
    const std::string& right = view.captions[rules::Player::Two];
    const int y = grid.y - 12;
    font.draw(canvas, {grid.x + points.pitch / 2, y}, view.captions[rules::Player::One],
              burnt_wood);
    font.draw(canvas, {grid.right() - points.pitch / 2 - font.width(right), y}, right, burnt_wood);
}

/// The rest of the board falls into shadow.
void paint_zone(Canvas& canvas, const PointGrid& points, int reach) {
    const int middle = points.size / 2;
    const Rect zone = points.square_of({middle, middle}).inset(-reach * points.pitch);
    const Rect grid = points.rect();
    const Colour shadow = with_alpha(tea::timber, 70);
    canvas.fill({grid.x, grid.y, grid.width, zone.y - grid.y}, shadow);
    canvas.fill({grid.x, zone.bottom(), grid.width, grid.bottom() - zone.bottom()}, shadow);
    canvas.fill({grid.x, zone.y, zone.x - grid.x, zone.height}, shadow);
    canvas.fill({zone.right(), zone.y, grid.right() - zone.right(), zone.height}, shadow);
    draw_frame(canvas, zone, tea::vermilion);
    draw_frame(canvas, zone.inset(-1), tea::vermilion);
}

}  // namespace

void paint(Canvas& canvas, Art& art, const ClubView& view) {
    paint_club_table(canvas, art, club_layout(view.board.size), view);
}

void paint_club_table(Canvas& canvas, Art& art, const ClubLayout& layout, const ClubView& view) {
    const int variant = layout.board.width * 100 + view.board.size;
    canvas.copy(art.backdrop("club", variant, [&] { return make_club_room(art, layout); }));
    paint_margins(canvas, art.font(Face::Text), layout.points, view);
    if (view.reach) {
        paint_zone(canvas, layout.points, *view.reach);
    }
    paint_stones(canvas, art, layout.points, view.board, SkinKind::Teahouse);
}

void paint_seat_sign(Canvas& canvas, Art& art, Rect rect, const SeatView& view) {
    constexpr int diameter = 19;
    fill_shape(canvas, rounded(rect.inset(1), 2), view.lit ? tea::crimson : tea::timber,
               tea::lacquer);
    draw_frame(canvas, rect.inset(2), view.lit ? tea::gold : mix(tea::timber, tea::bamboo, 90));
    const Pixel seat{rect.x + 16, rect.centre().y};
    fill_shape(canvas, oval(square_round(seat, diameter + 2)), tea::straw);
    canvas.draw(stone_sprite(art, view.colour, diameter, SkinKind::Teahouse), seat);

    const Font& large = art.font(Face::Display);
    const int clock_x = rect.right() - 7 - large.width(view.clock);
    const Colour ink = view.lit ? tea::lamplight : tea::straw;
    large.draw(canvas, {clock_x, large.centred(view.clock, rect).y}, view.clock,
               view.hurried ? white : ink);
    const Font& bold = art.font(Face::Windows);
    const std::string name = bold.fitted(view.name, clock_x - rect.x - 33);
    bold.draw(canvas, {rect.x + 31, bold.centred(name, rect).y}, name, ink);
}

}  // namespace teahouse::render
