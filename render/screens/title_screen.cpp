#include <array>
#include <cmath>
#include <string>

#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/layout.h"
#include "render/scenes.h"
#include "rules/notation.h"
#include "src/base/random.h"

namespace teahouse::render {
namespace {

constexpr Colour lamplight = rgb(0xFFE2A0);
constexpr Colour lacquer = rgb(0x1C0E18);

int swing(int frame, double phase, double reach) {
    return static_cast<int>(std::lround(reach * std::sin(frame * 0.21 + phase)));
}

void paint_stars(Canvas& canvas, Art& art, int frame) {
    constexpr std::array<Pixel, 5> stars{{{524, 22}, {596, 58}, {486, 70}, {212, 12}, {626, 16}}};
    int phase = frame / 3;
    for (const Pixel star : stars) {
        phase += 3;
        if (phase % 7 < 4) {
            canvas.draw(art.sprite("twinkle"), star);
        }
    }
}

void paint_lanterns(Canvas& canvas, Art& art, int frame) {
    constexpr std::array<Pixel, 8> hooks{{{22, 190},
                                          {68, 201},
                                          {114, 197},
                                          {206, 198},
                                          {434, 198},
                                          {526, 197},
                                          {572, 201},
                                          {618, 190}}};
    for (const Pixel hook : hooks) {
        const Pixel top = hook + Pixel{swing(frame, hook.x / 50.0, 1.4), 5};
        fill_shape(canvas, stroke(hook, top, 1), lacquer);
        const bool flares = (frame / 2 + hook.x) % 9 < 2;
        canvas.draw(art.sprite(flares ? "lantern_flaring" : "lantern"), top);
    }
}

/// The wind takes them from the cherry tree across the picture.
void paint_petals(Canvas& canvas, Art& art, int frame) {
    constexpr int flight = 170;
    base::Random random(5);
    for (int petal = 0; petal < 16; ++petal) {
        const int age = (frame + random.below(flight)) % flight;
        const Pixel start{random.below(130), 20 + random.below(60)};
        const Pixel drift{age * random.between(8, 36) / 10 + swing(age, petal, 6),
                          age * random.between(26, 34) / 10};
        canvas.draw(art.sprite((age / 3 + petal) % 2 == 0 ? "petal" : "petal_turned"),
                    start + drift);
    }
}

Sprite in_shadow(Sprite sprite) {
    for (Colour& pixel : sprite.pixels) {
        pixel = with_alpha(mix(pixel, rgb(0x281838), 78), alpha_of(pixel));
    }
    return sprite;
}

void paint_table(Canvas& canvas, Art& art, Rect rect, const TitleView& view, rules::GameKind game) {
    const bool chosen = view.selected == game && !view.at_door;
    const std::string name = std::string(rules::name_of(game)) + "_table";
    const Sprite& table = art.sprite(name);
    if (chosen) {
        canvas.draw(art.sprite("pool_of_light"), rect.centre());
        canvas.draw(table, rect.origin());
        canvas.draw(art.sprite("steam_" + std::to_string(view.frame / 3 % 3)),
                    rect.origin() + Pixel{164, 62});
    } else {
        canvas.draw(art.cached(name, 0, [&] { return in_shadow(table); }), rect.origin());
    }

    const Rect sign{rect.x + 6, rect.bottom() - 44, rect.width - 12, 42};
    canvas.draw(art.sprite(chosen ? "sign_lit" : "sign"), sign.origin());
    const Font& large = art.font(Face::Display);
    const std::string_view title = rules::title_of(game);
    large.draw_outlined(canvas, large.centred(title, {sign.x, sign.y + 3, sign.width, 21}), title,
                        chosen ? lamplight : rgb(0xC8A890), lacquer);
    const Font& small = art.font(Face::Windows);
    constexpr rules::PerGame<std::string_view> years{{"1986", "1995", "2003"}};
    const std::string action =
        std::string(years[game]) + (view.unfinished[game] ? "  ·  Continue" : "  ·  Play");
    small.draw(canvas, small.centred(action, {sign.x, sign.y + 24, sign.width, 15}), action,
               chosen ? white : rgb(0xA08888));
}

void paint_door(Canvas& canvas, Art& art, bool chosen) {
    constexpr Rect sign{284, 273, 72, 21};
    if (chosen) {
        canvas.draw(art.sprite("door_light"), {sign.centre().x, 250});
    }
    canvas.draw(art.sprite(chosen ? "door_sign_lit" : "door_sign"), sign.origin());
    const Font& font = art.font(Face::Windows);
    constexpr std::string_view invitation = "Come In";
    font.draw(canvas, font.centred(invitation, sign), invitation, lamplight);
}

}  // namespace

void paint(Canvas& canvas, Art& art, const TitleView& view) {
    const TitleLayout layout = title_layout();
    canvas.copy(art.sprite("dusk"));
    paint_stars(canvas, art, view.frame);
    paint_lanterns(canvas, art, view.frame);
    paint_door(canvas, art, view.at_door);
    for (const rules::GameKind game : rules::all_games) {
        paint_table(canvas, art, layout.tables[game], view, game);
    }
    paint_petals(canvas, art, view.frame);
}

}  // namespace teahouse::render
