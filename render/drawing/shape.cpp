#include "render/drawing/shape.h"

#include <algorithm>
#include <cmath>

namespace teahouse::render {
namespace {

int pixel_holding(double place) {
    return static_cast<int>(std::floor(place));
}

/// Holds every knot at its full width.
Rect bounds_of(const Path& path) {
    Pixel low{pixel_holding(path.front().x), pixel_holding(path.front().y)};
    Pixel high = low;
    for (const Knot knot : path) {
        const double reach = knot.width / 2;
        low = {std::min(low.x, pixel_holding(knot.x - reach)),
               std::min(low.y, pixel_holding(knot.y - reach))};
        high = {std::max(high.x, pixel_holding(knot.x + reach)),
                std::max(high.y, pixel_holding(knot.y + reach))};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/// One touch of a round brush, which leaves at least a pixel.
void dab(Shape& shape, Knot knot) {
    const Pixel centre{pixel_holding(knot.x), pixel_holding(knot.y)};
    shape.add(centre);
    const double radius = knot.width / 2;
    for_each_pixel(square_round(centre, 2 * static_cast<int>(radius) + 3), [&](Pixel pixel) {
        const double across = pixel.x + 0.5 - knot.x;
        const double down = pixel.y + 0.5 - knot.y;
        if (across * across + down * down < radius * radius) {
            shape.add(pixel);
        }
    });
}

/// Where the sides of a polygon cross the height `y`, from left to right.
std::vector<double> crossings(const Path& corners, double y) {
    std::vector<double> places;
    Knot from = corners.back();
    for (const Knot to : corners) {
        if ((from.y <= y) != (to.y <= y)) {
            places.push_back(between(from, to, (y - from.y) / (to.y - from.y)).x);
        }
        from = to;
    }
    std::sort(places.begin(), places.end());
    return places;
}

}  // namespace

Shape Shape::outline() const {
    return where(bounds_.inset(-1), [this](Pixel pixel) {
        const auto [x, y] = pixel;
        return !contains(pixel) && (contains({x - 1, y}) || contains({x + 1, y}) ||
                                    contains({x, y - 1}) || contains({x, y + 1}));
    });
}

Shape Shape::without(const Shape& other) const {
    return where(bounds_, [&](Pixel pixel) { return contains(pixel) && !other.contains(pixel); });
}

Knot between(Knot from, Knot to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
            from.width + (to.width - from.width) * share};
}

Path curve_through(const Path& path, bool closed) {
    constexpr int steps = 6;
    const int count = static_cast<int>(path.size());
    const auto knot = [&](int index) {
        return path[closed ? (index + count) % count : std::clamp(index, 0, count - 1)];
    };
    Path curve;
    for (int step = 0; step <= (closed ? count : count - 1) * steps; ++step) {
        const int span = step / steps;
        const double share = static_cast<double>(step % steps) / steps;
        const Knot arriving = between(knot(span - 1), knot(span), share + 1);
        const Knot direct = between(knot(span), knot(span + 1), share);
        const Knot leaving = between(knot(span + 1), knot(span + 2), share - 1);
        curve.push_back(between(between(arriving, direct, (share + 1) / 2),
                                between(direct, leaving, share / 2), share));
    }
    return curve;
}

Shape rounded(Rect rect, int radius) {
    const Rect core = rect.inset(radius);
    return Shape::where(rect, [&](Pixel pixel) {
        const double across = std::max({core.x - pixel.x - 0.5, pixel.x + 0.5 - core.right(), 0.0});
        const double down = std::max({core.y - pixel.y - 0.5, pixel.y + 0.5 - core.bottom(), 0.0});
        return across * across + down * down <= radius * radius;
    });
}

Shape oval(Rect rect) {
    return Shape::where(rect, [rect](Pixel pixel) {
        const double across = (2.0 * (pixel.x - rect.x) + 1) / rect.width - 1;
        const double down = (2.0 * (pixel.y - rect.y) + 1) / rect.height - 1;
        return across * across + down * down <= 1;
    });
}

Shape polygon(const Path& corners) {
    Shape shape(bounds_of(corners));
    for (int y = shape.bounds().y; y < shape.bounds().bottom(); ++y) {
        const std::vector<double> places = crossings(corners, y + 0.5);
        for (std::size_t run = 0; run + 1 < places.size(); run += 2) {
            for (int x = pixel_holding(places[run] + 0.5); x + 0.5 < places[run + 1]; ++x) {
                shape.add({x, y});
            }
        }
    }
    return shape;
}

Shape stroke(const Path& path) {
    Shape shape(bounds_of(path));
    Knot from = path.front();
    for (const Knot to : path) {
        const double length = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1.0});
        const int steps = static_cast<int>(std::ceil(length));
        for (int step = 1; step <= steps; ++step) {
            dab(shape, between(from, to, static_cast<double>(step) / steps));
        }
        from = to;
    }
    return shape;
}

Shape stroke(Pixel from, Pixel to, double width) {
    return stroke({{from.x + 0.5, from.y + 0.5, width}, {to.x + 0.5, to.y + 0.5, width}});
}

Shape silhouette(const Sprite& sprite) {
    return Shape::where(sprite.bounds(),
                        [&](Pixel pixel) { return alpha_of(sprite.at(pixel)) == 255; });
}

void fill_shape(Canvas& canvas, const Shape& shape, Colour colour) {
    shade(canvas, shape, [colour](Pixel) { return colour; });
}

void fill_shape(Canvas& canvas, const Shape& shape, Colour colour, Colour outline) {
    fill_shape(canvas, shape, colour);
    fill_shape(canvas, shape.outline(), outline);
}

}  // namespace teahouse::render
