#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "render/geometry.h"

/// The geometry of the window, with no SDL in it.
namespace teahouse::app {

/// Where the canvas shows in a window: as large as fits, in the middle, with its shape kept.
/// With `whole_scale`, it is a whole multiple of the canvas, if one fits.
inline render::Rect viewport_in(render::Size window, bool whole_scale = false) {
    using render::screen_rect;
    const int scale =
        std::min(window.width / screen_rect.width, window.height / screen_rect.height);
    if (whole_scale && scale > 0) {
        const render::Size size{scale * screen_rect.width, scale * screen_rect.height};
        return {(window.width - size.width) / 2, (window.height - size.height) / 2, size.width,
                size.height};
    }
    const int width =
        std::max(std::min(window.width, window.height * screen_rect.width / screen_rect.height), 1);
    const int height =
        std::max(std::min(window.height, window.width * screen_rect.height / screen_rect.width), 1);
    return {(window.width - width) / 2, (window.height - height) / 2, width, height};
}

/// The canvas's pixel under the middle of a window's pixel. In the letterbox it is off the canvas.
inline render::Pixel to_canvas(render::Size window, render::Pixel at, bool whole_scale = false) {
    const render::Rect viewport = viewport_in(window, whole_scale);
    const auto scaled = [](int offset, int from, int to) {
        return static_cast<int>(std::floor((offset + 0.5) * to / from));
    };
    return {scaled(at.x - viewport.x, viewport.width, render::screen_rect.width),
            scaled(at.y - viewport.y, viewport.height, render::screen_rect.height)};
}

/// Whether enough of a window's top edge is on some display for the player to get hold of it.
inline bool is_within_reach(render::Rect window, std::span<const render::Rect> displays) {
    constexpr int grip = 48;
    return std::ranges::any_of(displays, [&](render::Rect display) {
        const int overlap =
            std::min(window.right(), display.right()) - std::max(window.x, display.x);
        return overlap >= grip && window.y >= display.y && window.y + grip <= display.bottom();
    });
}

/// A window may span displays, but is no larger than all of them together.
inline render::Size fitted_to(std::span<const render::Rect> displays, render::Size window) {
    using render::Rect;
    if (displays.empty()) {
        return render::Size{render::screen_rect.width, render::screen_rect.height};
    }
    const int left = std::ranges::min(displays, {}, &Rect::x).x;
    const int top = std::ranges::min(displays, {}, &Rect::y).y;
    const int right = std::ranges::max(displays, {}, &Rect::right).right();
    const int bottom = std::ranges::max(displays, {}, &Rect::bottom).bottom();
    return {std::min(window.width, right - left), std::min(window.height, bottom - top)};
}

}  // namespace teahouse::app
