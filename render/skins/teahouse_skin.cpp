#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/skins/highlighting_skin.h"
#include "render/skins/palettes.h"
#include "render/skins/skins.h"

namespace teahouse::render {
namespace {

/// Paper in frames of lacquer, and lantern light on whatever has the focus.
class TeahouseSkin final : public HighlightingSkin {
public:
    explicit TeahouseSkin(Art& art)
        : HighlightingSkin(art, SkinKind::Teahouse, tea::ink, tea::crimson) {}

    void menu_bar(Canvas& canvas, Rect rect) const override {
        canvas.fill(rect, tea::paper);
        canvas.fill({rect.x, rect.bottom() - 2, rect.width, 1}, tea::vermilion);
        canvas.fill({rect.x, rect.bottom() - 1, rect.width, 1}, tea::lacquer);
    }

    void separator(Canvas& canvas, Rect rect) const override {
        canvas.fill({rect.x + 4, rect.centre().y, rect.width - 8, 1}, tea::straw);
    }

    void window(Canvas& canvas, Rect rect, std::string_view title) const override {
        plate(canvas, rect);
        const Rect bar{rect.x + 1, rect.y + 1, rect.width - 2, 20};
        lacquered(canvas, bar);
        canvas.fill({bar.x, bar.bottom(), bar.width, 1}, tea::gold);
        write_centred(canvas, bar, title, tea::lamplight);
    }

    void plate(Canvas& canvas, Rect rect) const override {
        canvas.fill(rect.moved({3, 3}), with_alpha(tea::lacquer, 110));
        canvas.fill(rect, tea::paper);
        draw_frame(canvas, rect, tea::lacquer);
        draw_frame(canvas, rect.inset(1), tea::bamboo);
    }

    void button(Canvas& canvas, Rect rect, std::string_view label,
                ControlState state) const override {
        const Rect body = rect.inset(1);
        const bool lit = state.enabled && (state.focused || state.pressed);
        if (lit) {
            lacquered(canvas, body);
        } else {
            canvas.fill(body, state.enabled ? tea::straw : tea::paper);
            draw_bevel(canvas, body.inset(1), state.enabled ? tea::bright_paper : tea::paper,
                       state.enabled ? tea::bamboo : tea::paper);
        }
        fill_shape(canvas, rounded(body.inset(1), 1).outline(),
                   state.enabled ? tea::lacquer : tea::straw);
        write_centred(canvas, state.pressed ? rect.moved({0, 1}) : rect, label,
                      lit ? tea::lamplight : ink_of(state));
    }

    void choice(Canvas& canvas, Rect rect, std::string_view label, ChoiceKind kind, bool on,
                ControlState state) const override {
        const Rect box = choice_box(rect).inset(1);
        const bool is_radio = kind == ChoiceKind::Radio;
        const Colour seal = state.enabled ? tea::vermilion : tea::faded;
        const Colour ink = highlight(canvas, rect, state);
        fill_shape(canvas, is_radio ? oval(box) : rounded(box, 0), tea::bright_paper,
                   ink_of(state));
        if (on && is_radio) {
            fill_shape(canvas, oval(box.inset(2)), seal);
        } else if (on) {
            canvas.stencil(sprite("menu_check"), box.centre(), seal);
        }
        write_choice(canvas, rect, label, ink);
    }

    void well(Canvas& canvas, Rect rect, ControlState state) const override {
        canvas.fill(rect, tea::bright_paper);
        draw_frame(canvas, rect, state.focused ? tea::vermilion : tea::bamboo);
    }

    void list_row(Canvas& canvas, Rect rect, std::string_view text,
                  ControlState state) const override {
        write_list_row(canvas, rect, text, highlight(canvas, rect, state));
    }

    void scroll_bar(Canvas& canvas, Rect rect, Rect thumb) const override {
        canvas.fill(rect, tea::paper);
        draw_frame(canvas, rect, tea::bamboo);
        if (thumb.height > 0) {
            fill_shape(canvas, rounded(thumb.inset(3), 2), tea::bamboo, tea::timber);
        }
        const Colour ink = thumb.height > 0 ? tea::crimson : tea::straw;
        canvas.stencil(sprite("arrow_up"), upper_arrow(rect).centre(), ink);
        canvas.stencil(sprite("arrow_down"), lower_arrow(rect).centre(), ink);
    }

    void progress_bar(Canvas& canvas, Rect rect, double done) const override {
        well(canvas, rect, {});
        lacquered(canvas, part_done(rect.inset(metrics::well_border), done));
    }

    void grid_cell(Canvas& canvas, Rect rect, bool chosen) const override {
        canvas.fill({rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1},
                    chosen ? tea::vermilion : tea::straw);
    }

private:
    static void lacquered(Canvas& canvas, Rect rect) {
        constexpr int bands = 4;
        for (int row = 0; row < rect.height; ++row) {
            canvas.fill(
                {rect.x, rect.y + row, rect.width, 1},
                mix(tea::vermilion, tea::crimson, bands * row / rect.height * 255 / (bands - 1)));
        }
    }

    static Colour ink_of(ControlState state) { return state.enabled ? tea::ink : tea::faded; }

    Colour highlight(Canvas& canvas, Rect rect, ControlState state) const override {
        if (!state.focused) {
            return ink_of(state);
        }
        state.enabled ? lacquered(canvas, rect) : canvas.fill(rect, tea::straw);
        return state.enabled ? tea::lamplight : tea::faded;
    }
};

}  // namespace

std::unique_ptr<Skin> make_teahouse_skin(Art& art) {
    return std::make_unique<TeahouseSkin>(art);
}

}  // namespace teahouse::render
