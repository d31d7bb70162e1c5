#pragma once

#include <string_view>

#include "render/art.h"

namespace teahouse::render {

/// Says "F1 Menu", on the screens that have no menu bar. A longer key reaches out to the left.
void paint_menu_corner(Canvas& canvas, Art& art, Rect rect, std::string_view key_name = "F1");

}  // namespace teahouse::render
