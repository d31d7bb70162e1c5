#include "render/screens/menu_corner.h"

#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/skins/palettes.h"

namespace teahouse::render {

void paint_menu_corner(Canvas& canvas, Art& art, Rect rect, std::string_view key_name) {
    const Font& font = art.font(Face::Windows);
    const int reach = font.width(key_name) - font.width("F1");
    const Rect key{rect.x + 2 - reach, rect.y + 1, 21 + reach, rect.height - 3};
    fill_shape(canvas, rounded(key, 3), night::pale, night::deep);
    font.draw(canvas, font.centred(key_name, key), key_name, night::deep);
    font.draw_outlined(canvas, {key.right() + 6, key.y}, "Menu", night::ink, night::deep);
}

}  // namespace teahouse::render
