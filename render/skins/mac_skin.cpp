#include <algorithm>

#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/skins/lettered_skin.h"
#include "render/skins/skins.h"

namespace teahouse::render {
namespace {

/// Black and white alone: what is chosen is inverted, and what is disabled loses half its pixels.
class MacSkin final : public LetteredSkin {
public:
    explicit MacSkin(Art& art) : LetteredSkin(art, SkinKind::Mac, Face::Mac, black) {}

    void menu_bar(Canvas& canvas, Rect rect) const override {
        canvas.fill(rect, white);
        canvas.fill({rect.x, rect.bottom() - 1, rect.width, 1}, black);
        canvas.draw(sprite("screen_corner"), rect.origin());
        canvas.draw(mirrored(sprite("screen_corner")), {rect.right() - 1, rect.y});
    }

    void menu_title(Canvas& canvas, Rect rect, const MenuRow& title,
                    ControlState state) const override {
        const Rect face{rect.x, rect.y, rect.width, rect.height - 1};
        const Colour ink = invert_if(canvas, face, state.pressed || state.focused);
        if (title.label == emblem_title) {
            canvas.stencil(sprite("menu_emblem"), face.centre(), ink);
        } else {
            write_centred(canvas, face, title.label, ink);
        }
        dim_if_disabled(canvas, face, state, ink);
    }

    void menu_panel(Canvas& canvas, Rect rect) const override { shadowed_box(canvas, rect, 1); }

    void menu_row(Canvas& canvas, Rect rect, const MenuRow& row,
                  ControlState state) const override {
        const Colour ink = invert_if(canvas, out_to_frame(rect), state.focused);
        write_menu_row(canvas, rect, row, ink, ink);
        dim_if_disabled(canvas, rect, state, ink);
    }

    void separator(Canvas& canvas, Rect rect) const override {
        stipple(canvas, out_to_frame({rect.x, rect.centre().y, rect.width, 1}), black);
    }

    void window(Canvas& canvas, Rect rect, std::string_view title) const override {
        shadowed_box(canvas, rect, 2);
        const Rect bar{rect.x + 2, rect.y + 1, rect.width - 4, 18};
        canvas.fill({rect.x, bar.bottom(), rect.width, 1}, black);
        for (int stripe = 0; stripe < 6; ++stripe) {
            canvas.fill({bar.x, bar.y + 3 + 2 * stripe, bar.width, 1}, black);
        }
        if (!title.empty()) {
            const int gap = std::min(text_width(title, TextStyle::Label) + 14, bar.width - 8);
            const Rect plaque{bar.centre().x - gap / 2, bar.y, gap, bar.height};
            canvas.fill(plaque, white);
            write_centred(canvas, plaque, title, black);
        }
    }

    void plate(Canvas& canvas, Rect rect) const override { shadowed_box(canvas, rect, 2); }

    void button(Canvas& canvas, Rect rect, std::string_view label,
                ControlState state) const override {
        if (state.focused) {
            fill_shape(canvas, rounded(rect.inset(-3), 9), black);
            fill_shape(canvas, rounded(rect.inset(-1), 7), white);
        }
        fill_shape(canvas, rounded(rect.inset(1), 5), state.pressed ? black : white, black);
        const Colour ink = state.pressed ? white : black;
        dim_if_disabled(canvas, write_centred(canvas, rect, label, ink), state, ink);
    }

    void choice(Canvas& canvas, Rect rect, std::string_view label, ChoiceKind kind, bool on,
                ControlState state) const override {
        const Rect box = choice_box(rect);
        if (kind == ChoiceKind::Radio) {
            fill_shape(canvas, oval(box.inset(1)), white, black);
            fill_shape(canvas, oval(box.inset(3)), on ? black : white);
        } else {
            canvas.fill(box, white);
            draw_frame(canvas, box, black);
            if (on) {
                canvas.stencil(sprite("box_cross"), box.centre(), black);
            }
        }
        const Rect words = write_choice(canvas, rect, label, black);
        dim_if_disabled(canvas, words, state, black);
        if (state.focused) {
            draw_dotted_frame(canvas, {words.x - 3, words.y - 1, words.width + 5, 17}, black);
        }
    }

    void well(Canvas& canvas, Rect rect, ControlState state) const override {
        canvas.fill(rect, white);
        draw_frame(canvas, rect, black, state.focused ? 2 : 1);
    }

    void list_row(Canvas& canvas, Rect rect, std::string_view text,
                  ControlState state) const override {
        write_list_row(canvas, rect, text, invert_if(canvas, rect, state.focused));
    }

    void scroll_bar(Canvas& canvas, Rect rect, Rect thumb) const override {
        canvas.fill(rect, white);
        if (thumb.height > 0) {
            stipple(canvas, rect, black, 0.25);
            well(canvas, thumb, {});
        }
        draw_frame(canvas, rect, black);
        well(canvas, upper_arrow(rect), {});
        well(canvas, lower_arrow(rect), {});
        canvas.draw(sprite("hollow_arrow_up"), upper_arrow(rect).centre());
        canvas.draw(sprite("hollow_arrow_down"), lower_arrow(rect).centre());
    }

    void progress_bar(Canvas& canvas, Rect rect, double done) const override {
        well(canvas, rect, {});
        stipple(canvas, rect, black, 0.125);
        canvas.fill(part_done(rect, done), black);
    }

    void grid_cell(Canvas& canvas, Rect rect, bool chosen) const override {
        well(canvas, {rect.x, rect.y, rect.width + 1, rect.height + 1}, {});
        if (chosen) {
            stipple(canvas, rect, black);
        }
    }

private:
    static void shadowed_box(Canvas& canvas, Rect rect, int depth) {
        canvas.fill({rect.x + 2, rect.y + 2, rect.width - 2 + depth, rect.height - 2 + depth},
                    black);
        canvas.fill(rect.inset(1), white);
        draw_frame(canvas, rect, black);
    }

    /// Gives the ink that reads on `rect` afterwards.
    static Colour invert_if(Canvas& canvas, Rect rect, bool inverted) {
        if (inverted) {
            canvas.fill(rect, black);
        }
        return inverted ? white : black;
    }

    static void dim_if_disabled(Canvas& canvas, Rect rect, ControlState state, Colour ink) {
        if (!state.enabled) {
            stipple(canvas, rect, ink == black ? white : black);
        }
    }
};

}  // namespace

std::unique_ptr<Skin> make_mac_skin(Art& art) {
    return std::make_unique<MacSkin>(art);
}

}  // namespace teahouse::render
