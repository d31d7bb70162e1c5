#pragma once

#include "render/art.h"

namespace teahouse::render {

/// Says "F1 Menu", on the screens that have no menu bar.
void paint_menu_corner(Canvas& canvas, Art& art, Rect rect);

}  // namespace teahouse::render
