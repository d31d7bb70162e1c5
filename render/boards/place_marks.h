#pragma once

#include <span>

#include "render/study_view.h"

namespace teahouse::render {

/// Where a mark goes, and what it must show against.
struct MarkGround {
    Pixel centre{};
    int diameter = 0;
    bool is_dark = false;
    /// Letters on bare lines need a patch under them.
    std::optional<Colour> patch{};
};

void paint_place_mark(Canvas& canvas, Art& art, const PlaceMark& mark, const MarkGround& ground);

/// Each region in a tint of its own, which goes under the edges...
void paint_region_tints(Canvas& canvas, Art& art, const DotGrid& dots,
                        std::span<const RegionMark> regions);
/// ...and its label, which goes over them.
void paint_region_labels(Canvas& canvas, Art& art, const DotGrid& dots,
                         std::span<const RegionMark> regions);

}  // namespace teahouse::render
