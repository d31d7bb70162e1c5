#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "render/boards/dots_board.h"
#include "render/boards/materials.h"
#include "render/boards/place_marks.h"
#include "render/boards/stones_board.h"
#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/screens/club_table.h"
#include "render/skins/palettes.h"
#include "render/study_view.h"

namespace teahouse::render {
namespace {

constexpr int bead_side = 17;

void paint_study_board(Canvas& canvas, Art& art, const StudyView& view, ClubView club) {
    constexpr Colour pale_wood = rgb(0xF6DFA8);
    const PointGrid points = StudyLayout::points(club.board.size);
    const auto point_of = [&](const PlaceMark& mark) {
        return rules::Point{mark.place.index % points.size, mark.place.index / points.size};
    };
    // A stone has room for one sign.
    const auto is_marked = [&](rules::Point point) {
        return std::ranges::count(view.marks, point, point_of) > 0;
    };
    std::erase_if(club.board.winning_row, is_marked);
    if (club.board.last_move_mark && is_marked(*club.board.last_move_mark)) {
        club.board.last_move_mark.reset();
    }
    paint_club_table(canvas, art, {points, StudyLayout::board, StudyLayout::panel}, club);
    for (const PlaceMark& mark : view.marks) {
        const rules::Point point = point_of(mark);
        const std::optional<rules::StoneColour> stone = stone_at(club.board, point);
        paint_place_mark(
            canvas, art, mark,
            {points.centre_of(point), stone_diameter(points), stone == rules::StoneColour::Black,
             stone ? std::nullopt : std::optional(pale_wood)});
    }
}

/// The night's board, let into a tray of lacquer.
Sprite make_dots_tray(Art& art, const DotGrid& dots) {
    constexpr Rect top = StudyLayout::board;
    constexpr Rect whole{top.x, top.y, top.width, top.height + 5};
    Canvas canvas;
    canvas.copy(art.sprite("club_floor"));
    canvas.fill(whole.moved({3, 2}), with_alpha(tea::lacquer, 130));
    canvas.fill(whole, tea::timber);
    canvas.fill(top, mix(night::deep, night::steel, 70));
    draw_bevel(canvas, top, tea::vermilion, tea::crimson, 2);
    draw_frame(canvas, whole.inset(-1), tea::lacquer);
    paint_dots_glass(canvas, dots, dots.rect().inset(-6));
    return canvas.to_sprite();
}

void paint_boxes_taken(Canvas& canvas, Art& art, const DotsBoardView& board) {
    constexpr Rect room = StudyLayout::board.inset(8);
    const Font& font = art.font(Face::Windows);
    for (const rules::Player player : rules::both_players) {
        const std::string text =
            fmt::format("Player {}: {}", number_of(player),
                        std::ranges::count(board.boxes, std::optional(player)));
        const int x = player == rules::Player::One ? room.x : room.right() - font.width(text) - 18;
        canvas.draw(box_sprite(art, player, 13), {x + 6, room.y + 4});
        font.draw(canvas, {x + 18, room.y - 3}, text, mix(night::players[player], white, 60));
    }
}

void paint_study_board(Canvas& canvas, Art& art, const StudyView& view,
                       const DotsBoardView& board) {
    const DotGrid dots = StudyLayout::dots(board.grid);
    canvas.copy(art.backdrop("study_dots", board.grid.width * 100 + board.grid.height,
                             [&] { return make_dots_tray(art, dots); }));
    paint_boxes_taken(canvas, art, board);
    paint_region_tints(canvas, art, dots, view.regions);
    paint_dots_board(canvas, art, dots, board);
    paint_region_labels(canvas, art, dots, view.regions);
    for (const PlaceMark& mark : view.marks) {
        paint_place_mark(canvas, art, mark,
                         {dots.middle_of(mark.place), std::min(dots.pitch, 23), true, night::deep});
    }
}

/// Down from the move before, and then across.
void paint_thread(Canvas& canvas, const TreeBead& bead) {
    const Pixel to = StudyLayout::tree_cell(bead.cell).centre();
    const Pixel from = StudyLayout::tree_cell({bead.cell.x - 1, *bead.parent_row}).centre();
    const Colour colour = bead.is_on_line ? tea::gold : tea::faded;
    canvas.fill({from.x, from.y, 1, to.y - from.y}, colour);
    canvas.fill({from.x, to.y, to.x - from.x, 1}, colour);
}

void paint_bead(Canvas& canvas, Art& art, const StudyView& view, const TreeBead& bead) {
    const Pixel centre = StudyLayout::tree_cell(bead.cell).centre();
    const Rect square = square_round(centre, bead_side);
    if (bead.is_current) {
        fill_shape(canvas, rounded(square.inset(-1), 3), tea::vermilion, tea::gold);
    }
    const bool is_first = bead.mover == rules::Player::One;
    const auto colour = is_first ? view.first_colour : opposite(view.first_colour);
    const bool has_stones = std::holds_alternative<ClubView>(view.board);
    if (!bead.parent_row) {
        fill_shape(canvas, rounded(square.inset(4), 1), tea::straw, tea::lacquer);
    } else if (has_stones) {
        canvas.draw(stone_sprite(art, colour, bead_side, SkinKind::Teahouse), centre);
    } else {
        fill_shape(canvas, oval(square.inset(1)), night::players[bead.mover], tea::lacquer);
    }
    if (bead.parent_row) {
        const Font& font = art.font(Face::Text);
        const std::string number = std::to_string(bead.number % 100);
        const bool is_dark = has_stones ? colour == rules::StoneColour::Black : !is_first;
        font.draw(canvas, font.centred(number, square), number, is_dark ? white : black);
    }
    if (bead.has_note) {
        fill_shape(canvas, oval({square.right() - 4, square.y, 4, 4}), night::green, tea::lacquer);
    }
}

void paint_tree(Canvas& canvas, Art& art, const StudyView& view) {
    constexpr Rect strip = StudyLayout::tree;
    canvas.fill(strip.moved({3, 3}), with_alpha(tea::lacquer, 110));
    canvas.fill(strip, mix(tea::timber, tea::bamboo, 50));
    draw_frame(canvas, strip, tea::lacquer);
    const Clip clip(canvas, strip.inset(1));
    for (const bool is_on_line : {false, true}) {
        for (const TreeBead& bead : view.tree) {
            if (bead.parent_row && bead.is_on_line == is_on_line) {
                paint_thread(canvas, bead);
            }
        }
    }
    for (const TreeBead& bead : view.tree) {
        paint_bead(canvas, art, view, bead);
    }
}

}  // namespace

PointGrid StudyLayout::points(int size) {
    const int pitch = std::min(348 / size, 44);
    const int half = size * pitch / 2;
    return {size, pitch, board.centre() + Pixel{7 - half, -half}};
}

DotGrid StudyLayout::dots(rules::DotsGrid grid) {
    const int pitch = std::min({340 / grid.width, 322 / grid.height, 110});
    return {grid, pitch,
            board.centre() + Pixel{4 - grid.width * pitch / 2, 4 - grid.height * pitch / 2}};
}

Rect StudyLayout::tree_cell(rules::Point cell) {
    return {tree.x + 6 + cell.x * 20, tree.y + 2 + cell.y * 19, 20, 19};
}

void paint(Canvas& canvas, Art& art, const StudyView& view) {
    std::visit([&](const auto& board) { paint_study_board(canvas, art, view, board); }, view.board);
    if (!view.tree.empty()) {
        paint_tree(canvas, art, view);
    }
}

Sprite picture_of_board(Art& art, const StudyView& view) {
    Canvas screen;
    paint(screen, art, view);
    Canvas board(StudyLayout::board.width, StudyLayout::board.height, black);
    board.copy(screen.to_sprite(StudyLayout::board.origin()));
    return board.to_sprite();
}

}  // namespace teahouse::render
