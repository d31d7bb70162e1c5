#include "render/canvas.h"

#include <algorithm>

namespace teahouse::render {
namespace {

Rect overlap(Rect one, Rect other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    const int width = std::min(one.right(), other.right()) - x;
    const int height = std::min(one.bottom(), other.bottom()) - y;
    return width > 0 && height > 0 ? Rect{x, y, width, height} : Rect{};
}

inline void blend(Colour& under, Colour over) {
    const int alpha = alpha_of(over);
    if (alpha == 0) {
        return;
    }
    if (alpha == 255 || under == transparent) {
        under = over;
    } else if (alpha_of(under) == 255) {
        under = mix(under, over, alpha);
    } else {
        const int both = alpha + alpha_of(under) * (255 - alpha) / 255;
        under = with_alpha(mix(under, over, alpha * 255 / both), both);
    }
}

}  // namespace

Canvas::Canvas(int width, int height, Colour ground)
    : width_(width), height_(height), pixels_(width * height, ground), clip_(bounds()) {}

void Canvas::plot(Pixel pixel, Colour colour) {
    if (clip_.contains(pixel)) {
        blend(pixels_[pixel.y * width_ + pixel.x], colour);
    }
}

void Canvas::fill(Rect rect, Colour colour) {
    const Rect area = overlap(rect, clip_);
    for (int y = area.y; y < area.bottom(); ++y) {
        Colour* row = &pixels_[y * width_ + area.x];
        if (alpha_of(colour) == 255) {
            std::fill_n(row, area.width, colour);
        } else {
            std::for_each_n(row, area.width, [colour](Colour& pixel) { blend(pixel, colour); });
        }
    }
}

template <typename Paint>
void Canvas::for_each_row(const Sprite& sprite, Pixel at, Paint paint) {
    const Pixel corner = at - sprite.hot_spot;
    const Rect area = overlap({corner.x, corner.y, sprite.width, sprite.height}, clip_);
    for (int y = area.y; y < area.bottom(); ++y) {
        paint(&sprite.pixels[(y - corner.y) * sprite.width + area.x - corner.x], area.width,
              &pixels_[y * width_ + area.x]);
    }
}

void Canvas::draw(const Sprite& sprite, Pixel at) {
    for_each_row(sprite, at, [](const Colour* from, int count, Colour* to) {
        for (int x = 0; x < count; ++x) {
            blend(to[x], from[x]);
        }
    });
}

void Canvas::stencil(const Sprite& sprite, Pixel at, Colour colour) {
    for_each_row(sprite, at, [colour](const Colour* from, int count, Colour* to) {
        for (int x = 0; x < count; ++x) {
            if (alpha_of(from[x]) == 255) {
                blend(to[x], colour);
            }
        }
    });
}

void Canvas::copy(const Sprite& sprite, Pixel at) {
    for_each_row(sprite, at,
                 [](const Colour* from, int count, Colour* to) { std::copy_n(from, count, to); });
}

void Canvas::save_png(const std::filesystem::path& path) const {
    render::save_png(to_sprite(), path);
}

Clip::Clip(Canvas& canvas, Rect rect) : canvas_(canvas), before_(canvas.clip_) {
    canvas.clip_ = overlap(rect, before_);
}

Sprite enlarged(const Sprite& sprite, int factor) {
    Sprite result{sprite.width * factor, sprite.height * factor};
    result.hot_spot = {sprite.hot_spot.x * factor, sprite.hot_spot.y * factor};
    result.pixels.reserve(result.width * result.height);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            result.pixels.push_back(sprite.at({x / factor, y / factor}));
        }
    }
    return result;
}

Sprite mirrored(const Sprite& sprite) {
    Sprite result = sprite;
    for (auto row = result.pixels.begin(); row != result.pixels.end(); row += result.width) {
        std::reverse(row, row + result.width);
    }
    result.hot_spot.x = sprite.width - 1 - sprite.hot_spot.x;
    return result;
}

}  // namespace teahouse::render
