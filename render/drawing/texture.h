#pragma once

#include <span>

#include "render/canvas.h"

/// Ways of getting many tones from few colours.
namespace teahouse::render {

/// Whether `pixel` is inked in an ordered dither that inks `share` of all pixels.
bool dithered(Pixel pixel, double share);

/// The colour `place` of the way along `ramp`, dithered between its neighbours.
Colour along_ramp(std::span<const Colour> ramp, double place, Pixel pixel);

/// From 0 to 1, and the same on every machine. It changes smoothly over about one unit.
double noise(double x, double y);

/// In black and white alone, by the error diffusion of the early Macintosh's scanners.
Sprite one_bit(const Sprite& picture);

}  // namespace teahouse::render
