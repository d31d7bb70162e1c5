#include <array>
#include <string>

#include "render/font.h"
#include "render/layout.h"
#include "render/scenes.h"
#include "render/skins/palettes.h"
#include "render/widgets/text_layout.h"

namespace teahouse::render {
namespace {

void paint_hall_lights(Canvas& canvas, Art& art, int frame) {
    constexpr std::array<Pixel, 2> hooks{{{222, 62}, {404, 62}}};
    for (const Pixel hook : hooks) {
        canvas.draw(art.sprite((frame / 2 + hook.x) % 9 < 2 ? "lantern_flaring" : "lantern"), hook);
    }
    canvas.draw(art.sprite("steam_" + std::to_string(frame / 3 % 3)), {534, 322});
}

void paint_hall_sign(Canvas& canvas, Art& art, Rect rect, const std::string& title, bool lit) {
    canvas.draw(art.sprite(lit ? "hall_sign_lit" : "hall_sign"), rect.origin());
    const Font& large = art.font(Face::Display);
    large.draw_outlined(canvas, large.centred(title, rect), title,
                        lit ? tea::lamplight : tea::straw, tea::lacquer);
}

void paint_hall_caption(Canvas& canvas, const Skin& skin, Rect rect, const std::string& caption) {
    skin.plate(canvas, rect);
    const std::vector<std::string> lines = wrap(skin, caption, TextStyle::Body, rect.width - 24);
    Pixel at{rect.x + 12,
             rect.centre().y - static_cast<int>(lines.size()) * metrics::line_height / 2};
    for (const std::string& line : lines) {
        skin.text(canvas, at, line, TextStyle::Body);
        at.y += metrics::line_height;
    }
}

}  // namespace

void paint(Canvas& canvas, Art& art, const HallView& view) {
    const HallLayout layout = hall_layout();
    canvas.copy(art.sprite("hall"));
    paint_hall_lights(canvas, art, view.frame);
    for (int row = 0; row < std::ssize(view.signs); ++row) {
        const Rect sign = HallLayout::sign(row);
        for (const int cord : {sign.x + 22, sign.right() - 24}) {
            const int top = row == 0 ? 46 : sign.y - 6;
            canvas.fill({cord, top, 2, sign.y + 1 - top}, tea::lacquer);
        }
        paint_hall_sign(canvas, art, sign, view.signs[row], row == view.selected);
    }
    paint_hall_caption(canvas, art.skin(SkinKind::Teahouse), layout.caption, view.caption);
}

}  // namespace teahouse::render
