#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/skins/highlighting_skin.h"
#include "render/skins/palettes.h"
#include "render/skins/skins.h"

namespace teahouse::render {
namespace {

/// Panes of dark glass, glossy bars and outlined text.
class NightSkin final : public HighlightingSkin {
public:
    explicit NightSkin(Art& art)
        : HighlightingSkin(art, SkinKind::Night, night::ink, night::pale) {}

    void menu_bar(Canvas& canvas, Rect rect) const override { gloss(canvas, rect, night::steel); }

    void separator(Canvas& canvas, Rect rect) const override {
        canvas.fill({rect.x + 6, rect.centre().y, rect.width - 12, 1}, night::steel);
    }

    void window(Canvas& canvas, Rect rect, std::string_view title) const override {
        plate(canvas, rect);
        const Rect bar{rect.x + 2, rect.y + 2, rect.width - 4, 20};
        gloss(canvas, bar, night::steel);
        write_centred(canvas, bar, title, night::gold);
    }

    void plate(Canvas& canvas, Rect rect) const override {
        canvas.fill(rect.inset(1), with_alpha(night::deep, 222));
        draw_frame(canvas, rect.inset(-2), with_alpha(night::deep, 90));
        draw_frame(canvas, rect.inset(-1), night::deep);
        draw_bevel(canvas, rect, night::pale, night::rim);
    }

    void button(Canvas& canvas, Rect rect, std::string_view label,
                ControlState state) const override {
        const Colour body = state.focused ? lit : night::steel;
        gloss(canvas, rect.inset(1),
              state.pressed || !state.enabled ? mix(body, night::deep, 140) : body);
        fill_shape(canvas, rounded(rect.inset(1), 0).outline(), rim_of(state));
        write_centred(canvas, state.pressed ? rect.moved({0, 1}) : rect, label, ink_of(state));
    }

    void choice(Canvas& canvas, Rect rect, std::string_view label, ChoiceKind kind, bool on,
                ControlState state) const override {
        const Rect box = choice_box(rect).inset(1);
        const bool is_radio = kind == ChoiceKind::Radio;
        fill_shape(canvas, is_radio ? oval(box) : rounded(box, 0), night::deep, rim_of(state));
        const Colour lamp = state.enabled ? night::gold : night::dim;
        if (on && is_radio) {
            fill_shape(canvas, oval(box.inset(2)), lamp);
        } else if (on) {
            canvas.stencil(sprite("menu_check"), box.centre(), lamp);
        }
        write_choice(canvas, rect, label, ink_of(state));
    }

    void well(Canvas& canvas, Rect rect, ControlState state) const override {
        canvas.fill(rect, rgb(0x0B1029));
        draw_frame(canvas, rect, state.focused ? night::rim : night::steel);
    }

    void list_row(Canvas& canvas, Rect rect, std::string_view text,
                  ControlState state) const override {
        write_list_row(canvas, rect, text, highlight(canvas, rect, state));
    }

    void scroll_bar(Canvas& canvas, Rect rect, Rect thumb) const override {
        well(canvas, rect, {});
        if (thumb.height > 0) {
            fill_shape(canvas, rounded(thumb.inset(3), 3), lit, night::rim);
        }
        const Colour ink = thumb.height > 0 ? night::pale : night::steel;
        canvas.stencil(sprite("arrow_up"), upper_arrow(rect).centre(), ink);
        canvas.stencil(sprite("arrow_down"), lower_arrow(rect).centre(), ink);
    }

    void progress_bar(Canvas& canvas, Rect rect, double done) const override {
        well(canvas, rect, {.focused = true});
        gloss(canvas, part_done(rect.inset(metrics::well_border), done), rgb(0xE0A030));
    }

    void grid_cell(Canvas& canvas, Rect rect, bool chosen) const override {
        const Rect tile{rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1};
        canvas.fill(tile, chosen ? rgb(0xD89A30) : rgb(0x182048));
        draw_bevel(canvas, tile, chosen ? night::gold : night::steel,
                   chosen ? rgb(0x9A6418) : night::steel);
    }

private:
    static constexpr Colour lit = rgb(0x3352B4);

    void write(Canvas& canvas, Pixel top_left, std::string_view text, TextStyle style,
               Colour colour) const override {
        // Running text stands on dark panes, where an outline would cost time and show nothing.
        if (style == TextStyle::Body) {
            font(style).draw(canvas, top_left, text, colour);
        } else {
            font(style).draw_outlined(canvas, top_left, text,
                                      style == TextStyle::Heading ? night::gold : colour,
                                      night::deep);
        }
    }

    static void gloss(Canvas& canvas, Rect rect, Colour colour) {
        for (int row = 0; row < rect.height; ++row) {
            const int depth = 100 * row / rect.height;
            canvas.fill(
                {rect.x, rect.y + row, rect.width, 1},
                depth < 45 ? mix(colour, white, 55 - depth) : mix(colour, black, 105 - depth));
        }
    }

    static Colour ink_of(ControlState state) {
        if (!state.enabled) {
            return night::dim;
        }
        return state.focused ? night::gold : night::ink;
    }

    static Colour rim_of(ControlState state) { return state.focused ? night::gold : night::rim; }

    Colour highlight(Canvas& canvas, Rect rect, ControlState state) const override {
        if (state.focused) {
            gloss(canvas, rect, state.enabled ? lit : night::steel);
        }
        return ink_of(state);
    }
};

}  // namespace

std::unique_ptr<Skin> make_night_skin(Art& art) {
    return std::make_unique<NightSkin>(art);
}

}  // namespace teahouse::render
