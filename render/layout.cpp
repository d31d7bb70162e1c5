#include "render/layout.h"

#include <algorithm>

#include "render/skin.h"
#include "rules/stones.h"

namespace teahouse::render {
namespace {

using rules::StoneColour;

constexpr int tray_width = 23;
constexpr int captive_pitch = 20;
constexpr int pair_pitch = 2 * captive_pitch + 5;
/// One move can take the count past five; more than this would reach the editor's stone.
constexpr int pairs_in_tray = 8;

constexpr Rect menu_corner{566, 458, 68, 18};

/// The y that lies `distance` along a tray from the end where its pile begins.
int along_tray(Rect tray, StoneColour captor, int distance) {
    return captor == StoneColour::Black ? tray.bottom() - 1 - distance : tray.y + distance;
}

}  // namespace

Rect PointGrid::square_of(rules::Point point) const {
    return {corner.x + point.x * pitch, corner.y + point.y * pitch, pitch, pitch};
}

std::optional<rules::Point> PointGrid::point_at(Pixel pixel) const {
    if (!rect().contains(pixel)) {
        return std::nullopt;
    }
    return rules::Point{(pixel.x - corner.x) / pitch, (pixel.y - corner.y) / pitch};
}

Rect QuintetteLayout::tray(StoneColour captor) const {
    constexpr int height = rules::pairs_to_win * pair_pitch + 1;
    const Rect grid = points.rect();
    if (captor == StoneColour::Black) {
        return {grid.x - tray_width, grid.bottom() - height, tray_width, height};
    }
    return {grid.right() + 1, grid.y + 1, tray_width, height};
}

Pixel QuintetteLayout::captive(StoneColour captor, int index) const {
    const int pair = std::min(index / 2, pairs_in_tray - 1);
    const int distance = pair * pair_pitch + index % 2 * captive_pitch + captive_pitch / 2 + 2;
    return {tray(captor).centre().x, along_tray(tray(captor), captor, distance)};
}

Rect QuintetteLayout::diamond(StoneColour captor, int pairs) const {
    const Pixel centre = captive(captor, 2 * pairs);
    return {centre.x - tray_width / 2, centre.y - tray_width / 2, tray_width, tray_width};
}

int QuintetteLayout::pairs_at(StoneColour captor, int y) const {
    const int start = diamond(captor, 0).centre().y;
    const int distance = captor == StoneColour::Black ? start - y : y - start;
    return std::clamp((distance + pair_pitch / 2) / pair_pitch, 0, max_edited_pairs);
}

QuintetteLayout quintette_layout() {
    return {.points = {rules::quintette_size, 22, {31, 34}},
            .board = {4, 27, 473, 433},
            .panel = {483, 27, 152, 445},
            .indicator = {7, 34, 25, 25}};
}

GomokuLayout gomoku_layout(int size) {
    constexpr Rect board{10, 26, 450, 442};
    const int pitch = 432 / size;
    const int half = size * pitch / 2;
    constexpr int top = metrics::menu_bar_height;
    return {.points = {size, pitch, board.centre() - Pixel{half, half}},
            .board = board,
            .panel = {472, top, 168, screen_rect.height - top},
            .portrait = {480, top + 8, 152, 140}};
}

ClubLayout club_layout(int size) {
    constexpr Rect board{6, 24, 456, 448};
    const int pitch = std::min(420 / size, 48);
    const int half = size * pitch / 2;
    return {.points = {size, pitch, board.centre() + Pixel{5 - half, -2 - half}},
            .board = board,
            .panel = {470, 24, 165, 451}};
}

Rect HallLayout::sign(int row) {
    return {20, 82 + 42 * row, 172, 37};
}

HallLayout hall_layout() {
    return {.caption = {20, 424, 530, 44}, .shelves = {428, 118, 190, 120}, .menu = menu_corner};
}

Pixel DotGrid::middle_of(rules::Move edge) const {
    const rules::Edge ends = grid.edge_of(edge);
    const Pixel sum = dot(ends.from) + dot(ends.to);
    return {sum.x / 2, sum.y / 2};
}

Rect DotGrid::square_of(rules::Point box) const {
    const Pixel top_left = dot(box);
    return {top_left.x, top_left.y, pitch, pitch};
}

DotsLayout dots_layout(rules::DotsGrid grid, bool side_panel) {
    constexpr int max_pitch = 160;
    constexpr int margin = 18;
    const Rect panel = side_panel ? Rect{466, 62, 168, 388} : Rect{634, 62, 0, 388};
    const Rect room = Rect{6, 62, panel.x - (side_panel ? 12 : 6), 388}.inset(margin);
    const int pitch = std::min({room.width / grid.width, room.height / grid.height, max_pitch});
    const DotGrid dots{grid, pitch,
                       room.centre() - Pixel{grid.width * pitch / 2, grid.height * pitch / 2}};
    return {.dots = dots, .board = dots.rect().inset(-margin), .panel = panel, .menu = menu_corner};
}

std::optional<rules::GameKind> TitleLayout::game_at(Pixel pixel) const {
    for (const rules::GameKind game : rules::all_games) {
        if (tables[game].contains(pixel)) {
            return game;
        }
    }
    return std::nullopt;
}

TitleLayout title_layout() {
    return {.tables = {{{{32, 296, 184, 158}, {228, 296, 184, 158}, {424, 296, 184, 158}}}},
            .menu = menu_corner,
            .door = {184, 190, 272, 106}};
}

}  // namespace teahouse::render
