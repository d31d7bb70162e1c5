#pragma once

#include <filesystem>
#include <vector>

#include "render/colour.h"
#include "render/geometry.h"

namespace teahouse::render {

/// A small picture that may be partly see-through.
struct Sprite {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels{};  ///< ARGB, row by row.
    Pixel hot_spot{};              ///< The pixel that lands where the sprite is drawn.

    Colour at(Pixel pixel) const { return pixels[pixel.y * width + pixel.x]; }
    Rect bounds() const { return {0, 0, width, height}; }
    bool operator==(const Sprite&) const = default;
};

/// Pixels to draw on. Drawing is clipped, and blends by the alpha of what is drawn.
class Canvas {
public:
    /// The whole screen, black.
    Canvas() : Canvas(screen_rect.width, screen_rect.height, black) {}
    /// A smaller one, for making a sprite.
    Canvas(int width, int height, Colour ground = transparent);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    /// Row by row with no padding: SDL_PIXELFORMAT_XRGB8888.
    const std::vector<Colour>& pixels() const { return pixels_; }
    /// `pixel` must be within the bounds.
    Colour at(Pixel pixel) const { return pixels_[pixel.y * width_ + pixel.x]; }

    void plot(Pixel pixel, Colour colour);
    void fill(Rect rect, Colour colour);
    void fill(Colour colour) { fill(bounds(), colour); }
    void draw(const Sprite& sprite, Pixel at);
    /// Only the sprite's shape, in one colour.
    void stencil(const Sprite& sprite, Pixel at, Colour colour);
    /// Replaces pixels without blending, which is much faster.
    void copy(const Sprite& sprite, Pixel at = {});

    Sprite to_sprite(Pixel hot_spot = {}) const { return {width_, height_, pixels_, hot_spot}; }
    /// Throws std::runtime_error with the cause.
    void save_png(const std::filesystem::path& path) const;

private:
    friend class Clip;

    template <typename Paint>
    void for_each_row(const Sprite& sprite, Pixel at, Paint paint);

    int width_;
    int height_;
    std::vector<Colour> pixels_;
    Rect clip_;
};

/// While it lives, drawing is kept within `rect` and any clip set before.
class Clip {
public:
    Clip(Canvas& canvas, Rect rect);
    ~Clip() { canvas_.clip_ = before_; }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    Canvas& canvas_;
    Rect before_;
};

/// Every pixel becomes `factor` x `factor`.
Sprite enlarged(const Sprite& sprite, int factor);
/// Left becomes right.
Sprite mirrored(const Sprite& sprite);
/// Keeps transparency. Throws std::runtime_error with the cause.
void save_png(const Sprite& sprite, const std::filesystem::path& path);

}  // namespace teahouse::render
