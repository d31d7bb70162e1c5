#pragma once

#include "render/art.h"
#include "render/layout.h"

namespace teahouse::render {

/// How wide the stones of a board are. It is odd, so that a stone has a middle pixel.
int stone_diameter(const PointGrid& points);

/// A stone and its shadow, `lift` pixels above the place.
void paint_stone(Canvas& canvas, Art& art, Pixel centre, rules::StoneColour colour, int diameter,
                 SkinKind skin, int lift = 0);

/// Everything that lies on the ruled wood, but for captured stones on their way out.
void paint_stones(Canvas& canvas, Art& art, const PointGrid& points, const StonesBoardView& view,
                  SkinKind skin);

std::optional<rules::StoneColour> stone_at(const StonesBoardView& view, rules::Point point);

}  // namespace teahouse::render
