#include "render/boards/place_marks.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

using MarkLook = PlaceMark::Kind;

constexpr std::array region_tints{rgb(0x48D8C8), rgb(0xE088E8), rgb(0xFF9860),
                                  rgb(0x98E060), rgb(0x78A8FF), rgb(0xFF7890)};

Shape figure_of(MarkLook kind, int side) {
    const Rect rect{0, 0, side, side};
    const double far = side - 1.0;
    switch (kind) {
    case MarkLook::Circle:
        return oval(rect).without(oval(rect.inset(2)));
    case MarkLook::Square:
        return rounded(rect.inset(1), 0).without(rounded(rect.inset(3), 0));
    case MarkLook::Triangle:
        return stroke({{side / 2.0, 1, 2}, {far, far - 1, 2}, {1, far - 1, 2}, {side / 2.0, 1, 2}});
    default:
        return Shape::where(rect.inset(1), [side](Pixel at) {
            return std::abs(at.x - at.y) <= 1 || std::abs(at.x + at.y + 1 - side) <= 1;
        });
    }
}

void paint_figure(Canvas& canvas, Art& art, MarkLook kind, const MarkGround& ground) {
    const int side = (ground.diameter * 2 / 3) | 1;
    const Sprite& figure = art.cached("place_figure", side * 8 + static_cast<int>(kind), [&] {
        Canvas sheet(side, side);
        fill_shape(sheet, figure_of(kind, side), white);
        return sheet.to_sprite(sheet.bounds().centre());
    });
    stencil_outlined(canvas, figure, ground.centre, ground.is_dark ? white : tea::crimson,
                     ground.is_dark ? black : tea::bright_paper);
}

const Font& font_to_fit(Art& art, const std::string& label, int room) {
    const Font& bold = art.font(Face::Windows);
    return bold.width(label) <= room ? bold : art.font(Face::Text);
}

void paint_lettering(Canvas& canvas, Art& art, const PlaceMark& mark, const MarkGround& ground) {
    const Font& font = font_to_fit(art, mark.label, ground.diameter - 3);
    const std::string label = font.fitted(mark.label, 2 * ground.diameter);
    const Rect square = square_round(ground.centre, ground.diameter);
    if (ground.patch) {
        const int width = std::max(13, (font.width(label) + 4) | 1);
        fill_shape(canvas,
                   rounded({ground.centre.x - width / 2, ground.centre.y - 6, width, 13}, 4),
                   *ground.patch);
    }
    const Colour own = ground.is_dark ? tea::gold : tea::crimson;
    const Colour plain = ground.is_dark ? white : black;
    font.draw(canvas, font.centred(label, square), label,
              mark.kind == MarkLook::Letter ? own : plain);
}

Colour counter_colour(MarkLook kind) {
    switch (kind) {
    case MarkLook::Best:
        return rgb(0x187848);
    case MarkLook::Good:
        return rgb(0x28589C);
    case MarkLook::Even:
        return rgb(0x605868);
    case MarkLook::Bad:
        return rgb(0x982828);
    default:
        return rgb(0x70388C);
    }
}

void paint_counter(Canvas& canvas, Art& art, const PlaceMark& mark, const MarkGround& ground) {
    const Font& font = font_to_fit(art, mark.label, std::max(ground.diameter - 3, 15));
    const int height = ground.is_dark ? 13 : ground.diameter - 2;
    const int width = std::max(height, (font.width(mark.label) + 3) | 1);
    const Rect plate{ground.centre.x - width / 2, ground.centre.y - height / 2, width, height};
    fill_shape(canvas, rounded(plate, height / 2), counter_colour(mark.kind),
               mark.kind == MarkLook::Best ? white : tea::lacquer);
    font.draw(canvas, font.centred(mark.label, plate), mark.label, white);
}

/// In the box that has most of the region's edges; beside its edge, if it has only one.
Pixel label_place(const DotGrid& dots, const RegionMark& region) {
    const auto sides_in_region = [&](rules::Point box) {
        return std::ranges::count_if(dots.grid.sides_of(box), [&](rules::Move side) {
            return std::ranges::count(region.edges, side) > 0;
        });
    };
    rules::Point best = dots.grid.boxes_beside(region.edges.front()).front();
    for (const rules::Move edge : region.edges) {
        for (const rules::Point box : dots.grid.boxes_beside(edge)) {
            best = sides_in_region(box) > sides_in_region(best) ? box : best;
        }
    }
    const Pixel middle = dots.square_of(best).centre();
    const Pixel edge = dots.middle_of(region.edges.front());
    return region.edges.size() > 1
               ? middle
               : Pixel{(3 * middle.x + 2 * edge.x) / 5, (3 * middle.y + 2 * edge.y) / 5};
}

}  // namespace

void paint_place_mark(Canvas& canvas, Art& art, const PlaceMark& mark, const MarkGround& ground) {
    if (mark.kind == MarkLook::Letter || mark.kind == MarkLook::Number) {
        paint_lettering(canvas, art, mark, ground);
    } else if (mark.kind == MarkLook::Branch) {
        const Rect ring = square_round(ground.centre, ground.is_dark ? 9 : ground.diameter / 2 | 1);
        fill_shape(canvas, oval(ring), with_alpha(tea::bright_paper, 150), tea::timber);
    } else if (mark.kind < MarkLook::Number) {
        paint_figure(canvas, art, mark.kind, ground);
    } else {
        paint_counter(canvas, art, mark, ground);
    }
}

/// An edge's share of the board is the diamond that has it for a diagonal.
void paint_region_tints(Canvas& canvas, Art& art, const DotGrid& dots,
                        std::span<const RegionMark> regions) {
    constexpr int strength = 52;
    const Clip clip(canvas, dots.rect());
    for (int index = 0; const RegionMark& region : regions) {
        const int tint = index++ % static_cast<int>(region_tints.size());
        const Sprite& diamond = art.cached("region_tint", dots.pitch * 8 + tint, [&] {
            Canvas sheet(dots.pitch, dots.pitch);
            const double side = dots.pitch;
            fill_shape(sheet,
                       polygon({{side / 2, 0}, {side, side / 2}, {side / 2, side}, {0, side / 2}}),
                       white);
            Sprite sprite = sheet.to_sprite(sheet.bounds().centre());
            std::ranges::replace(sprite.pixels, white, with_alpha(region_tints[tint], strength));
            return sprite;
        });
        for (const rules::Move edge : region.edges) {
            canvas.draw(diamond, dots.middle_of(edge));
        }
    }
}

void paint_region_labels(Canvas& canvas, Art& art, const DotGrid& dots,
                         std::span<const RegionMark> regions) {
    const Font& font = art.font(Face::Windows);
    for (std::size_t index = 0; const RegionMark& region : regions) {
        const Rect square = square_round(label_place(dots, region), 20);
        font.draw_outlined(canvas, font.centred(region.label, square), region.label,
                           region_tints[index++ % region_tints.size()], night::deep);
    }
}

}  // namespace teahouse::render
