#pragma once

#include "render/art.h"
#include "src/app/host/app.h"

/// How the picture is set into a window or a page.
namespace teahouse::app {

struct Finish {
    bool whole_scale = false;
    bool scanlines = false;
    bool side_art = false;

    bool operator==(const Finish&) const = default;
};

/// The boss's document gets no ornament.
Finish finish_of(App& app);

/// As high as the picture. Each is drawn against its edge, at its scale.
const render::Sprite& left_side_art(render::Art& art);
const render::Sprite& right_side_art(render::Art& art);

/// One pixel wide, to be stretched across a picture that is shown `height` pixels high.
render::Sprite scanlines_for(int height);

}  // namespace teahouse::app
