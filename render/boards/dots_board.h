#pragma once

#include "render/art.h"
#include "render/layout.h"

namespace teahouse::render {

/// What does not change in a game: dark glass, and a faint line where each edge may go.
void paint_dots_glass(Canvas& canvas, const DotGrid& dots, Rect glass);
/// Everything on the glass.
void paint_dots_board(Canvas& canvas, Art& art, const DotGrid& dots, const DotsBoardView& view);

/// A taken box: Player One's bears a sun and Player Two's a moon. Its hot spot is its centre.
const Sprite& box_sprite(Art& art, rules::Player owner, int side);

}  // namespace teahouse::render
