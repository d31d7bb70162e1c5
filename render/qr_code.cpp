#include "render/qr_code.h"

#include <algorithm>
#include <cstddef>

#include <qrcodegen.hpp>

namespace teahouse::render {

void paint_qr_code(Canvas& canvas, Rect rect, const QrView& view) {
    // What the largest code holds at this level of correction.
    constexpr std::size_t most_bytes = 2331;
    constexpr int quiet_zone = 4;
    canvas.fill(rect, white);
    if (view.content.size() > most_bytes) {
        return;
    }
    using qrcodegen::QrCode;
    const QrCode code = QrCode::encodeText(view.content.c_str(), QrCode::Ecc::MEDIUM);
    const int modules = code.getSize();
    const int pitch = std::min(rect.width, rect.height) / (modules + 2 * quiet_zone);
    const Pixel corner = rect.centre() - Pixel{modules * pitch / 2, modules * pitch / 2};
    for (int y = 0; y < modules; ++y) {
        for (int x = 0; x < modules; ++x) {
            if (code.getModule(x, y)) {
                canvas.fill({corner.x + x * pitch, corner.y + y * pitch, pitch, pitch}, black);
            }
        }
    }
}

}  // namespace teahouse::render
