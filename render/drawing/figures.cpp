#include "render/drawing/figures.h"

#include <algorithm>

#include "render/drawing/texture.h"

namespace teahouse::render {

void draw_frame(Canvas& canvas, Rect rect, Colour colour, int thickness) {
    draw_bevel(canvas, rect, colour, colour, thickness);
}

void draw_bevel(Canvas& canvas, Rect rect, Colour top_left, Colour bottom_right, int thickness) {
    for (int depth = 0; depth < thickness; ++depth) {
        const Rect ring = rect.inset(depth);
        canvas.fill({ring.x, ring.y, ring.width - 1, 1}, top_left);
        canvas.fill({ring.x, ring.y + 1, 1, ring.height - 2}, top_left);
        canvas.fill({ring.x, ring.bottom() - 1, ring.width, 1}, bottom_right);
        canvas.fill({ring.right() - 1, ring.y, 1, ring.height - 1}, bottom_right);
    }
}

void draw_dotted_frame(Canvas& canvas, Rect rect, Colour colour) {
    stipple(canvas, {rect.x, rect.y, rect.width, 1}, colour);
    stipple(canvas, {rect.x, rect.bottom() - 1, rect.width, 1}, colour);
    stipple(canvas, {rect.x, rect.y, 1, rect.height}, colour);
    stipple(canvas, {rect.right() - 1, rect.y, 1, rect.height}, colour);
}

void draw_brackets(Canvas& canvas, Rect rect, Colour colour, Colour outline) {
    const Rect outer = rect.inset(-1);
    const int arm = std::max(6, std::min(outer.width, outer.height) / 3);
    for (const int x : {outer.x, outer.right() - arm}) {
        for (const int y : {outer.y, outer.bottom() - arm}) {
            const Clip corner(canvas, {x, y, arm, arm});
            draw_frame(canvas, outer, outline, 4);
            draw_frame(canvas, rect, colour, 2);
        }
    }
}

void stipple(Canvas& canvas, Rect rect, Colour colour, double share) {
    for_each_pixel(rect, [&](Pixel pixel) {
        if (dithered(pixel, share)) {
            canvas.plot(pixel, colour);
        }
    });
}

void stencil_outlined(Canvas& canvas, const Sprite& sprite, Pixel at, Colour colour,
                      Colour outline) {
    for (const Pixel step : {Pixel{-1, 0}, Pixel{1, 0}, Pixel{0, -1}, Pixel{0, 1}}) {
        canvas.stencil(sprite, at + step, outline);
    }
    canvas.stencil(sprite, at, colour);
}

}  // namespace teahouse::render
