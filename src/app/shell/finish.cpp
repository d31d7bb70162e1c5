#include "src/app/shell/finish.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace teahouse::app {

Finish finish_of(App& app) {
    const ini::DisplaySettings& display = app.context().settings.display;
    return {.whole_scale = display.whole_scale,
            .scanlines = display.scanlines && !app.is_hidden(),
            .side_art = display.side_art && !app.is_hidden()};
}

const render::Sprite& left_side_art(render::Art& art) {
    return art.cached("side_left_mirrored", 0,
                      [&art] { return mirrored(art.sprite("side_left")); });
}

const render::Sprite& right_side_art(render::Art& art) {
    return art.sprite("side_right");
}

/// A smooth wave, because hard lines would beat against a scale that is not whole.
render::Sprite scanlines_for(int height) {
    constexpr double darkest = 96;
    // With fewer than two pixels to a line, there is no room for a gap after each.
    const double pitch = std::max(static_cast<double>(height) / render::screen_rect.height, 2.0);
    render::Sprite lines{1, height};
    for (int y = 1; y <= height; ++y) {
        const double nearness = (1 + std::cos(2 * std::numbers::pi * y / pitch)) / 2;
        lines.pixels.push_back(
            render::with_alpha(render::black, static_cast<int>(std::lround(darkest * nearness))));
    }
    return lines;
}

}  // namespace teahouse::app
