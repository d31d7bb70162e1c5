#include <string>

#include "render/boards/dots_board.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/scenes.h"
#include "render/skins/palettes.h"
#include "rules/notation.h"

namespace teahouse::render {
namespace {

constexpr rules::PerPlayer<Rect> score_plates{{{{8, 8, 176, 46}, {456, 8, 176, 46}}}};

/// Chrome lettering, as was the fashion.
void paint_dots_logo(Canvas& canvas, const Font& font) {
    constexpr std::array chrome{white, night::pale, night::rim, rgb(0xFFF0C0), night::gold};
    const std::string_view title = rules::title_of(rules::GameKind::Dots);
    const Pixel at = font.centred(title, {0, 10, screen_rect.width, font.height()});
    font.draw_outlined(canvas, at + Pixel{1, 2}, title, night::deep, night::deep);
    font.draw_outlined(canvas, at, title, white, night::deep);
    for (int band = 0; band < std::ssize(chrome); ++band) {
        const Clip clip(canvas, {0, at.y + 3 + 3 * band, screen_rect.width, 3});
        font.draw(canvas, at, title, chrome[band]);
    }
}

Sprite make_dots_backdrop(Art& art, const DotsLayout& layout) {
    Canvas canvas;
    canvas.copy(art.dots_background());
    paint_dots_glass(canvas, layout.dots, layout.board);
    for (const Rect plate : score_plates.values) {
        fill_shape(canvas, rounded(plate, 8), with_alpha(night::deep, 170), night::steel);
    }
    paint_dots_logo(canvas, art.font(Face::Display));
    return canvas.to_sprite();
}

/// The player to move is lit, and at the end the winner.
bool is_in_limelight(const DotsView& view, rules::Player player) {
    return view.game_over ? view.score[player] >= view.score[rules::opponent(player)]
                          : view.board.to_move == player;
}

/// Player Two's plate is the mirror image of Player One's.
void paint_score(Canvas& canvas, Art& art, const DotsView& view, rules::Player player) {
    const Rect plate = score_plates[player];
    const auto span = [&](int indent, int width) {
        return player == rules::Player::One ? plate.x + indent : plate.right() - indent - width;
    };
    const Colour colour = mix(night::players[player], white, 40);
    const bool lit = is_in_limelight(view, player);
    if (lit) {
        canvas.stencil(art.sprite("score_rim"), plate.origin(), colour);
    }
    constexpr int badge = 33;
    canvas.draw(box_sprite(art, player, badge), {span(7, badge) + badge / 2, plate.centre().y});

    const Font& large = art.font(Face::Display);
    const std::string score = std::to_string(view.score[player]);
    large.draw_outlined(canvas, {span(48, large.width(score)), plate.y + 20}, score, colour,
                        night::deep);
    const Font& small = art.font(Face::Windows);
    const std::string name = small.fitted(view.names[player], plate.width - 54);
    small.draw_outlined(canvas, {span(48, small.width(name)), plate.y + 4}, name,
                        lit ? night::ink : night::pale, night::deep);
    if (lit && !view.game_over) {
        const Sprite& arrow = art.sprite("turn_arrow");
        canvas.stencil(player == rules::Player::One ? mirrored(arrow) : arrow,
                       {span(plate.width - 18, 1), plate.y + 30}, colour);
    }
}

}  // namespace

void paint(Canvas& canvas, Art& art, const DotsView& view) {
    const rules::DotsGrid grid = view.board.grid;
    const DotsLayout layout = dots_layout(grid, view.side_panel);
    const int variant = (grid.width * 100 + grid.height) * 2 + (view.side_panel ? 1 : 0);
    canvas.copy(art.backdrop("dots", variant, [&] { return make_dots_backdrop(art, layout); }));
    paint_dots_board(canvas, art, layout.dots, view.board);
    for (const rules::Player player : rules::both_players) {
        paint_score(canvas, art, view, player);
    }

    const Font& bold = art.font(Face::Windows);
    constexpr Rect status_line{188, 38, 264, 18};
    const std::string status = bold.fitted(view.status, status_line.width);
    bold.draw_outlined(canvas, bold.centred(status, status_line), status,
                       view.game_over ? night::gold : night::ink, night::deep);
    const Font& light = art.font(Face::Text);
    light.draw_outlined(canvas, {10, layout.menu.y + 1},
                        light.fitted(view.footer, layout.menu.x - 18), night::pale, night::deep);
}

}  // namespace teahouse::render
