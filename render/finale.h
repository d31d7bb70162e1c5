#pragma once

#include <string>

#include "render/art.h"

namespace teahouse::render {

/// The card that ends a game, in any skin. Its buttons go on top, in the room left at its foot.
struct FinaleView {
    static constexpr Size size{328, 122};

    std::string title{};  ///< Who won.
    std::string line{};   ///< How.
    bool festive = false;
    int frame = 0;  ///< Of the confetti.
    bool operator==(const FinaleView&) const = default;
};

void paint_finale(Canvas& canvas, Art& art, Rect rect, const FinaleView& view, SkinKind skin);

}  // namespace teahouse::render
