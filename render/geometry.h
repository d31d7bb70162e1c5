#pragma once

namespace teahouse::render {

/// A place on the canvas. {0, 0} is the top left.
struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
    constexpr Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
    constexpr Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Rect&) const = default;
    /// Just past the last column and row.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Pixel origin() const { return {x, y}; }
    constexpr Pixel centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Pixel pixel) const {
        return pixel.x >= x && pixel.y >= y && pixel.x < right() && pixel.y < bottom();
    }
    constexpr Rect inset(int margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    constexpr Rect moved(Pixel by) const { return {x + by.x, y + by.y, width, height}; }
};

constexpr Rect square_round(Pixel centre, int side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

/// Row by row.
template <typename Visit>
void for_each_pixel(Rect rect, Visit visit) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) {
            visit(Pixel{x, y});
        }
    }
}

inline constexpr Rect screen_rect{0, 0, 640, 480};
inline constexpr int ticks_per_second = 60;

}  // namespace teahouse::render
