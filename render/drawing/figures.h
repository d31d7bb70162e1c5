#pragma once

#include "render/canvas.h"

/// Small figures that are quick enough to draw in every frame.
namespace teahouse::render {

/// Just inside `rect`.
void draw_frame(Canvas& canvas, Rect rect, Colour colour, int thickness = 1);
/// A frame whose top and left differ from its bottom and right.
void draw_bevel(Canvas& canvas, Rect rect, Colour top_left, Colour bottom_right, int thickness = 1);
/// Every other pixel of a frame.
void draw_dotted_frame(Canvas& canvas, Rect rect, Colour colour);
/// The four corners of a frame two pixels thick.
void draw_brackets(Canvas& canvas, Rect rect, Colour colour, Colour outline);
/// Inks `share` of the pixels.
void stipple(Canvas& canvas, Rect rect, Colour colour, double share = 0.5);
/// The sprite's shape in one colour, with a line of another round it.
void stencil_outlined(Canvas& canvas, const Sprite& sprite, Pixel at, Colour colour,
                      Colour outline);

}  // namespace teahouse::render
