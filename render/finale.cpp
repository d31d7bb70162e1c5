#include "render/finale.h"

#include <array>
#include <string>

#include "render/drawing/figures.h"
#include "render/drawing/texture.h"
#include "render/font.h"
#include "render/skins/palettes.h"
#include "render/widgets/text_layout.h"
#include "src/base/random.h"

namespace teahouse::render {
namespace {

/// The colours of the band that the title stands on.
struct Livery {
    std::array<Colour, 2> ground;  ///< From top to bottom.
    Colour ink;
    Colour outline;
    std::array<Colour, 3> confetti{};
};

constexpr PerSkin<Livery> festive_liveries{{{
    {{black, black}, white, black, {white, white, white}},
    {{rgb(0x1040E8), vga::navy}, vga::yellow, black, {white, rgb(0x00FFFF), rgb(0xFF58C8)}},
    {{rgb(0x4A2890), night::deep}, night::gold, night::deep, {night::gold, night::pale, white}},
    {{tea::vermilion, tea::crimson}, tea::gold, tea::lacquer, {tea::gold, tea::straw, white}},
}}};

constexpr PerSkin<Livery> sober_liveries{{{
    {{white, white}, black, white},
    {{rgb(0x008080), rgb(0x004040)}, white, black},
    {{night::steel, night::deep}, night::pale, night::deep},
    {{tea::timber, tea::lacquer}, tea::lamplight, tea::lacquer},
}}};

Sprite make_finale_band(const Livery& livery, Rect band) {
    Canvas canvas(band.width, band.height);
    for_each_pixel(canvas.bounds(), [&](Pixel pixel) {
        canvas.plot(pixel, along_ramp(livery.ground, pixel.y / (band.height - 1.0), pixel));
    });
    draw_frame(canvas, canvas.bounds(), livery.outline);
    draw_frame(canvas, canvas.bounds().inset(2), livery.ink);
    return canvas.to_sprite();
}

/// Each piece tumbles as it falls.
void paint_confetti(Canvas& canvas, Rect rect, const Livery& livery, int frame) {
    constexpr int pieces = 44;
    constexpr std::array<Size, 4> turns{{{3, 1}, {2, 2}, {1, 3}, {2, 2}}};
    const Clip clip(canvas, rect);
    base::Random random(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        const int x = piece * rect.width / pieces + random.below(6) + (frame + piece) / 3 % 2;
        const int y = (random.below(rect.height) + frame * (2 + piece % 3)) % rect.height;
        const Size turn = turns[(frame + piece) % turns.size()];
        canvas.fill({rect.x + x, rect.y + y, turn.width, turn.height},
                    livery.confetti[piece % livery.confetti.size()]);
    }
}

/// Twice the size, if there is room.
void paint_headline(Canvas& canvas, const Font& font, Rect rect, const std::string& title,
                    const Livery& livery) {
    const int factor = 2 * font.width(title) <= rect.width ? 2 : 1;
    const Sprite words = enlarged(font.to_sprite(font.fitted(title, rect.width)), factor);
    for_each_pixel({-1, -1, 3, 3}, [&](Pixel step) {
        canvas.stencil(words, rect.centre() + step + step, livery.outline);
    });
    canvas.stencil(words, rect.centre(), livery.ink);
}

}  // namespace

void paint_finale(Canvas& canvas, Art& art, Rect rect, const FinaleView& view, SkinKind skin) {
    const Skin& widgets = art.skin(skin);
    const Livery& livery = (view.festive ? festive_liveries : sober_liveries)[skin];
    const Rect band{rect.x + 5, rect.y + 5, rect.width - 10, 56};
    const int variant = (band.width * 4 + static_cast<int>(skin)) * 2 + (view.festive ? 1 : 0);
    canvas.fill(rect, night::deep);  // One skin's plate is glass.
    widgets.plate(canvas, rect);
    canvas.copy(art.cached("finale band", variant, [&] { return make_finale_band(livery, band); }),
                band.origin());
    if (view.festive) {
        paint_confetti(canvas, band.inset(4), livery, view.frame);
    }
    paint_headline(canvas, art.font(Face::Display), band.inset(6), view.title, livery);
    int y = band.bottom() + 6;
    for (const std::string& line : wrap(widgets, view.line, TextStyle::Body, band.width - 6)) {
        const int width = widgets.text_width(line, TextStyle::Body);
        widgets.text(canvas, {rect.centre().x - width / 2, y}, line, TextStyle::Body);
        y += metrics::line_height;
    }
}

}  // namespace teahouse::render
