#pragma once

#include <string>

#include "render/canvas.h"

namespace teahouse::render {

struct QrView {
    std::string content{};
    bool operator==(const QrView&) const = default;
};

/// As large as whole pixels allow, on a white ground that fills `rect`. The ground stays blank if
/// the content is too long for that room.
void paint_qr_code(Canvas& canvas, Rect rect, const QrView& view);

}  // namespace teahouse::render
