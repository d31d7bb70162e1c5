#include "render/screens/menu_corner.h"

#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/skins/palettes.h"

namespace teahouse::render {

void paint_menu_corner(Canvas& canvas, Art& art, Rect rect) {
    const Font& font = art.font(Face::Windows);
    const Rect key{rect.x + 2, rect.y + 1, 21, rect.height - 3};
    fill_shape(canvas, rounded(key, 3), night::pale, night::deep);
    font.draw(canvas, font.centred("F1", key), "F1", night::deep);
    font.draw_outlined(canvas, {key.right() + 6, key.y}, "Menu", night::ink, night::deep);
}

}  // namespace teahouse::render
