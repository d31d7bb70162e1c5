#include <string>

#include "render/boards/materials.h"
#include "render/boards/stones_board.h"
#include "render/drawing/figures.h"
#include "render/font.h"
#include "render/scenes.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

/// A thick block of wood, seen from a little in front.
void paint_block(Canvas& canvas, Rect top, int thickness) {
    const Rect whole{top.x, top.y, top.width, top.height + thickness};
    canvas.fill(whole.moved({4, 3}), with_alpha(black, 110));
    paint_wood(canvas, whole, SkinKind::Windows);
    canvas.fill({top.x, top.bottom(), top.width, thickness}, with_alpha(rgb(0x401800), 140));
    draw_bevel(canvas, top, rgb(0xFCE4A8), rgb(0xA87430));
    draw_frame(canvas, whole.inset(-1), rgb(0x301808));
}

/// The cells fill the usual block, so with coordinates it has a margin at the left and in front.
Sprite make_gomoku_room(Art& art, const GomokuLayout& layout, bool has_margin) {
    Canvas canvas;
    canvas.copy(art.sprite("tatami"));
    const Rect board = layout.board;
    paint_block(canvas,
                has_margin ? Rect{board.x - 8, board.y, board.width + 8, board.height + 8} : board,
                has_margin ? 3 : 7);
    canvas.fill(layout.panel, vga::face);
    draw_bevel(canvas, layout.panel, white, vga::shadow, 2);
    canvas.fill({layout.panel.x - 1, layout.panel.y, 1, layout.panel.height}, black);
    draw_bevel(canvas, layout.portrait, vga::shadow, white);
    draw_frame(canvas, layout.portrait.inset(1), black);
    return canvas.to_sprite();
}

void paint_gomoku_coordinates(Canvas& canvas, const Font& font, const PointGrid& points,
                              const StonesBoardView& view) {
    constexpr Colour ink = rgb(0x401800);
    const Rect cells = points.rect();
    const auto write = [&](const std::string& name, Pixel centre) {
        font.draw(canvas, font.centred(name, square_round(centre, 13)), name, ink);
    };
    for (int index = 0; index < std::ssize(view.columns); ++index) {
        write(view.columns[index], {points.centre_of({index, 0}).x, cells.bottom() + 6});
        write(view.rows[index], {cells.x - 8, points.centre_of({0, index}).y});
    }
}

std::string portrait_name(const GomokuView& view) {
    constexpr base::EnumArray<Emblem, std::string_view, 5> emblems{
        {"tea_portrait", "earth_portrait", "wind_portrait", "fire_portrait", "kaiju_watching"}};
    constexpr base::EnumArray<KaijuMood, std::string_view, 4> moods{
        {"", "kaiju_thinking_", "kaiju_laughing_", "kaiju_groaning_"}};
    if (view.emblem != Emblem::Kaiju || view.mood == KaijuMood::Watching) {
        return std::string(emblems[view.emblem]);
    }
    constexpr int frames = 3;
    const int frame = view.mood == KaijuMood::Thinking ? view.kaiju_frame / 2 : view.kaiju_frame;
    return std::string(moods[view.mood]) + std::to_string(frame % frames);
}

void paint_brush(Canvas& canvas, Art& art, Rect rect, rules::StoneColour brush) {
    canvas.copy(art.sprite("brush_portrait"), rect.origin());
    paint_stone(canvas, art, rect.centre() - Pixel{0, 10}, brush, 71, SkinKind::Windows);
    const Font& font = art.font(Face::Windows);
    constexpr std::string_view advice = "Click to change";
    font.draw(canvas, font.centred(advice, {rect.x, rect.bottom() - 26, rect.width, 20}), advice,
              black);
}

Sprite make_splash(Art& art) {
    Canvas canvas;
    canvas.copy(art.sprite("splash"));
    const Sprite name = enlarged(art.font(Face::Display).to_sprite("GoMoku Narabe"), 2);
    canvas.stencil(name, {322, 392}, vga::shadow);
    canvas.stencil(name, {320, 390}, vga::navy);
    const Font& font = art.font(Face::Windows);
    constexpr std::string_view motto = "Five stones in a row";
    font.draw(canvas, font.centred(motto, {0, 414, screen_rect.width, 18}), motto, black);
    for (int stone = 0; stone < 3; ++stone) {
        paint_stone(canvas, art, {90 + 28 * stone, 402}, rules::StoneColour::Black, 25,
                    SkinKind::Windows);
        paint_stone(canvas, art, {550 - 28 * stone, 402}, rules::StoneColour::White, 25,
                    SkinKind::Windows);
    }
    return canvas.to_sprite();
}

}  // namespace

void paint(Canvas& canvas, Art& art, const GomokuView& view) {
    const GomokuLayout layout = gomoku_layout(view.board.size);
    const bool has_margin = !view.board.columns.empty();
    canvas.copy(art.backdrop("gomoku", has_margin ? 1 : 0,
                             [&] { return make_gomoku_room(art, layout, has_margin); }));
    paint_ruling(canvas, layout.points, SkinKind::Windows);
    paint_gomoku_coordinates(canvas, art.font(Face::Text), layout.points, view.board);
    paint_stones(canvas, art, layout.points, view.board, SkinKind::Windows);
    const Rect picture = layout.portrait.inset(2);
    if (view.editor) {
        paint_brush(canvas, art, picture, view.editor->brush);
    } else {
        canvas.copy(art.sprite(portrait_name(view)), picture.origin());
    }
}

void paint_gomoku_splash(Canvas& canvas, Art& art) {
    canvas.copy(art.backdrop("splash", 0, [&] { return make_splash(art); }));
}

}  // namespace teahouse::render
