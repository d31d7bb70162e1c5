#include "render/boards/materials.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/drawing/texture.h"

namespace teahouse::render {
namespace {

constexpr std::array slate_ramp{rgb(0x08080C), rgb(0x14151C), rgb(0x21232D), rgb(0x323642),
                                rgb(0x4A5060), rgb(0x727A8C), rgb(0xB4BCCC)};
constexpr std::array shell_ramp{rgb(0x8C8678), rgb(0xB0AA9C), rgb(0xCCC8BC), rgb(0xE2DFD4),
                                rgb(0xF1EFE6), rgb(0xFBFAF4), rgb(0xFFFFFF)};
constexpr std::array wood_ramp{rgb(0xEDC67C), rgb(0xE6BC6E), rgb(0xDFB162),
                               rgb(0xD6A556), rgb(0xCB984A), rgb(0xBC873E)};

/// The light on a place of a stone, where the rim is 1 from the centre.
struct Lighting {
    double matt = 0;
    double gleam = 0;
};

Lighting lighting_at(double x, double y) {
    const double z = std::sqrt(std::max(0.0, 1 - x * x - y * y));
    const double from_gleam = std::hypot(x + 0.36, y + 0.42);
    return {std::max(0.0, -0.42 * x - 0.52 * y + 0.74 * z), std::exp(-9 * from_gleam * from_gleam)};
}

Colour one_bit_stone(rules::StoneColour colour, Lighting light, Pixel pixel) {
    if (colour == rules::StoneColour::Black) {
        return dithered(pixel, light.gleam * 1.25 - 0.3) ? white : black;
    }
    return light.matt < 0.33 && dithered(pixel, 0.5) ? black : white;
}

Colour coloured_stone(rules::StoneColour colour, Lighting light, Pixel pixel) {
    if (colour == rules::StoneColour::Black) {
        return along_ramp(slate_ramp, 0.42 * light.matt + 0.5 * light.gleam, pixel);
    }
    return along_ramp(shell_ramp, 0.16 + 0.62 * light.matt + 0.3 * light.gleam, pixel);
}

Sprite make_stone(rules::StoneColour colour, int diameter, SkinKind skin) {
    Canvas canvas(diameter, diameter);
    const bool is_mac = skin == SkinKind::Mac;
    const Shape body = oval(canvas.bounds().inset(1));
    shade(canvas, body, [&](Pixel pixel) {
        const Lighting light = lighting_at((2.0 * pixel.x + 1 - diameter) / (diameter - 2),
                                           (2.0 * pixel.y + 1 - diameter) / (diameter - 2));
        return is_mac ? one_bit_stone(colour, light, pixel) : coloured_stone(colour, light, pixel);
    });
    const bool dark_rim = is_mac || colour == rules::StoneColour::Black;
    fill_shape(canvas, body.outline(), dark_rim ? black : rgb(0x6E6048));
    return canvas.to_sprite(canvas.bounds().centre());
}

/// Counts the tree's rings across a plank: the fraction is how late in its year the wood grew.
double growth_at(Pixel pixel) {
    return pixel.x / 11.0 + 3.4 * noise(pixel.x / 70.0, pixel.y / 190.0) +
           0.35 * noise(pixel.x / 14.0, pixel.y / 60.0);
}

Colour wood_at(Pixel pixel, SkinKind skin) {
    const double growth = growth_at(pixel);
    if (skin == SkinKind::Mac) {
        const bool on_ring =
            static_cast<int>(growth) != static_cast<int>(growth_at(pixel + Pixel{1, 0}));
        return on_ring ? black : white;
    }
    const double season = growth - std::floor(growth);
    const double fibre = noise(pixel.x * 0.9, pixel.y / 16.0);
    return along_ramp(wood_ramp, 0.5 * season * season * season + 0.36 * fibre + 0.06, pixel);
}

}  // namespace

const Sprite& stone_sprite(Art& art, rules::StoneColour colour, int diameter, SkinKind skin) {
    const int variant = diameter * 2 + static_cast<int>(colour);
    return art.cached(skin == SkinKind::Mac ? "1-bit stone" : "stone", variant,
                      [&] { return make_stone(colour, diameter, skin); });
}

const Sprite& stone_shadow(Art& art, int diameter, SkinKind skin) {
    const bool is_mac = skin == SkinKind::Mac;
    return art.cached(is_mac ? "1-bit shadow" : "shadow", diameter, [&] {
        Canvas canvas(diameter, diameter);
        fill_shape(canvas, oval(canvas.bounds()), is_mac ? black : with_alpha(rgb(0x3C1C00), 90));
        const int fall = is_mac ? 1 : 1 + diameter / 16;
        return canvas.to_sprite(canvas.bounds().centre() - Pixel{fall, fall});
    });
}

void paint_wood(Canvas& canvas, Rect rect, SkinKind skin) {
    for_each_pixel(rect,
                   [&](Pixel pixel) { canvas.plot(pixel, wood_at(pixel - rect.origin(), skin)); });
}

void paint_ruling(Canvas& canvas, const PointGrid& points, SkinKind skin) {
    const bool is_mac = skin == SkinKind::Mac;
    const bool on_crossings = is_mac || skin == SkinKind::Teahouse;
    const Pixel first = on_crossings ? points.centre_of({}) : points.corner;
    const int gaps = on_crossings ? points.size - 1 : points.size;
    const int weight = 1 + points.pitch / 60;
    const int length = gaps * points.pitch + weight;
    const Colour ink = is_mac ? black : rgb(0x4A2C12);
    if (is_mac) {
        // With one ink, any grain between the lines would compete with them.
        canvas.fill(Rect{first.x, first.y, length, length}.inset(1 - points.pitch / 2), white);
    }
    for (int line = 0; line <= gaps; ++line) {
        canvas.fill({first.x + line * points.pitch, first.y, weight, length}, ink);
        canvas.fill({first.x, first.y + line * points.pitch, length, weight}, ink);
    }
    draw_frame(canvas, Rect{first.x, first.y, length, length}.inset(-1), ink);
}

}  // namespace teahouse::render
