#pragma once

#include "render/art.h"
#include "render/layout.h"

namespace teahouse::render {

/// The whole screen of a ClubView, with the board wherever `layout` has it.
void paint_club_table(Canvas& canvas, Art& art, const ClubLayout& layout, const ClubView& view);

}  // namespace teahouse::render
