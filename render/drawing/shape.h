#pragma once

#include <cstdint>
#include <vector>

#include "render/canvas.h"

namespace teahouse::render {

/// A set of pixels. Nothing is smoothed: a pixel belongs to a figure if its centre does.
class Shape {
public:
    /// Empty, with room for the pixels of `bounds`.
    explicit Shape(Rect bounds) : bounds_(bounds), inside_(bounds.width * bounds.height) {}

    template <typename Test>
    static Shape where(Rect bounds, Test is_inside) {
        Shape shape(bounds);
        for_each_pixel(bounds, [&](Pixel pixel) {
            shape.inside_[shape.index_of(pixel)] = is_inside(pixel) ? 1 : 0;
        });
        return shape;
    }

    Rect bounds() const { return bounds_; }
    bool contains(Pixel pixel) const {
        return bounds_.contains(pixel) && inside_[index_of(pixel)] != 0;
    }
    void add(Pixel pixel) {
        if (bounds_.contains(pixel)) {
            inside_[index_of(pixel)] = 1;
        }
    }

    /// The pixels that touch it from outside.
    Shape outline() const;
    Shape without(const Shape& other) const;

private:
    int index_of(Pixel pixel) const {
        return (pixel.y - bounds_.y) * bounds_.width + pixel.x - bounds_.x;
    }

    Rect bounds_;
    std::vector<std::uint8_t> inside_;
};

/// A place on a path, and how wide a stroke is there. The first pixel's centre is at {0.5, 0.5}.
struct Knot {
    double x = 0;
    double y = 0;
    double width = 1;
};

using Path = std::vector<Knot>;

Knot between(Knot from, Knot to, double share);
/// A Catmull-Rom spline through the knots.
Path curve_through(const Path& path, bool closed);

Shape rounded(Rect rect, int radius);
Shape oval(Rect rect);
Shape polygon(const Path& corners);
Shape stroke(const Path& path);
Shape stroke(Pixel from, Pixel to, double width);
/// Its opaque pixels, with the top left one of the sprite at {0, 0}.
Shape silhouette(const Sprite& sprite);

/// Gives each pixel of `shape` the colour that `colour_at` has for it.
template <typename ColourAt>
void shade(Canvas& canvas, const Shape& shape, ColourAt colour_at) {
    for_each_pixel(shape.bounds(), [&](Pixel pixel) {
        if (shape.contains(pixel)) {
            canvas.plot(pixel, colour_at(pixel));
        }
    });
}

void fill_shape(Canvas& canvas, const Shape& shape, Colour colour);
/// The outline lies just outside the shape.
void fill_shape(Canvas& canvas, const Shape& shape, Colour colour, Colour outline);

}  // namespace teahouse::render
