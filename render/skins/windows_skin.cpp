#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/skins/lettered_skin.h"
#include "render/skins/palettes.h"
#include "render/skins/skins.h"

namespace teahouse::render {
namespace {

/// White menus, grey bevels and navy highlights.
class WindowsSkin final : public LetteredSkin {
public:
    explicit WindowsSkin(Art& art) : LetteredSkin(art, SkinKind::Windows, Face::Windows, black) {}

    void menu_bar(Canvas& canvas, Rect rect) const override {
        canvas.fill(rect, black);
        canvas.fill({rect.x, rect.y, rect.width, rect.height - 1}, white);
    }

    void menu_title(Canvas& canvas, Rect rect, const MenuRow& title,
                    ControlState state) const override {
        const Rect face{rect.x, rect.y, rect.width, rect.height - 1};
        state.focused = state.focused || state.pressed;
        const Colour ink = highlight(canvas, face, state);
        underline(canvas, write_centred(canvas, face, title.label, ink), title, ink);
    }

    void menu_panel(Canvas& canvas, Rect rect) const override {
        drop_shadow(canvas, rect, 2);
        canvas.fill(rect, white);
        draw_frame(canvas, rect, black);
    }

    void menu_row(Canvas& canvas, Rect rect, const MenuRow& row,
                  ControlState state) const override {
        const Colour ink = highlight(canvas, out_to_frame(rect), state);
        underline(canvas, write_menu_row(canvas, rect, row, ink, ink), row, ink);
    }

    void separator(Canvas& canvas, Rect rect) const override {
        canvas.fill(out_to_frame({rect.x, rect.centre().y, rect.width, 1}), black);
    }

    void window(Canvas& canvas, Rect rect, std::string_view title) const override {
        drop_shadow(canvas, rect, 4);
        canvas.fill(rect, vga::face);
        draw_frame(canvas, rect, black);
        draw_frame(canvas, rect.inset(1), vga::navy, 2);
        draw_frame(canvas, rect.inset(3), white);
        const Rect bar{rect.x + 4, rect.y + 4, rect.width - 8, 18};
        canvas.fill(bar, vga::navy);
        canvas.fill({bar.x, bar.bottom(), bar.width, 1}, black);
        write_centred(canvas, bar, title, white);
    }

    void plate(Canvas& canvas, Rect rect) const override {
        drop_shadow(canvas, rect, 3);
        raised(canvas, rect);
    }

    void button(Canvas& canvas, Rect rect, std::string_view label,
                ControlState state) const override {
        fill_shape(canvas, rounded(rect.inset(1), 0), black, black);
        const Rect face = rect.inset(state.focused ? 2 : 1);
        canvas.fill(face, vga::face);
        if (state.pressed) {
            draw_bevel(canvas, face, vga::shadow, vga::face);
        } else {
            draw_bevel(canvas, face, white, vga::shadow, 2);
        }
        const Rect words = write_centred(canvas, state.pressed ? rect.moved({1, 1}) : rect, label,
                                         state.enabled ? black : vga::shadow);
        show_focus(canvas, words, state);
    }

    void choice(Canvas& canvas, Rect rect, std::string_view label, ChoiceKind kind, bool on,
                ControlState state) const override {
        const Rect box = choice_box(rect);
        const Colour ink = state.enabled ? black : vga::shadow;
        const Colour ground = state.enabled && !state.pressed ? white : vga::face;
        const bool is_radio = kind == ChoiceKind::Radio;
        if (is_radio) {
            fill_shape(canvas, oval(box.moved({1, 1})), white);
            fill_shape(canvas, oval(box.inset(1)), ground, ink);
            fill_shape(canvas, oval(box.inset(3)), on ? ink : ground);
        } else {
            draw_bevel(canvas, box.inset(-1), vga::shadow, white);
            canvas.fill(box, ink);
            canvas.fill(box.inset(1), ground);
            canvas.stencil(sprite("box_cross"), box.centre(), on ? ink : ground);
        }
        show_focus(canvas, write_choice(canvas, rect, label, ink), state);
    }

    void well(Canvas& canvas, Rect rect, ControlState state) const override {
        canvas.fill(rect, state.enabled ? white : vga::face);
        draw_bevel(canvas, rect, vga::shadow, white);
        draw_bevel(canvas, rect.inset(1), black, state.focused ? black : vga::face);
    }

    void list_row(Canvas& canvas, Rect rect, std::string_view text,
                  ControlState state) const override {
        write_list_row(canvas, rect, text, highlight(canvas, rect, state));
    }

    void scroll_bar(Canvas& canvas, Rect rect, Rect thumb) const override {
        canvas.fill(rect, rgb(0xE0E0E0));
        draw_frame(canvas, rect, black);
        if (thumb.height > 0) {
            raised(canvas, thumb);
        }
        const Colour ink = thumb.height > 0 ? black : vga::shadow;
        raised(canvas, upper_arrow(rect));
        raised(canvas, lower_arrow(rect));
        canvas.stencil(sprite("arrow_up"), upper_arrow(rect).centre(), ink);
        canvas.stencil(sprite("arrow_down"), lower_arrow(rect).centre(), ink);
    }

    void progress_bar(Canvas& canvas, Rect rect, double done) const override {
        well(canvas, rect, {});
        canvas.fill(part_done(rect.inset(metrics::well_border), done), vga::navy);
    }

    void grid_cell(Canvas& canvas, Rect rect, bool chosen) const override {
        canvas.fill(rect, chosen ? vga::navy : white);
        draw_frame(canvas, {rect.x, rect.y, rect.width + 1, rect.height + 1}, vga::shadow);
    }

private:
    static void raised(Canvas& canvas, Rect rect) {
        canvas.fill(rect, vga::face);
        draw_frame(canvas, rect, black);
        draw_bevel(canvas, rect.inset(2), vga::face, vga::shadow);
        draw_bevel(canvas, rect.inset(1), white, vga::shadow);
    }

    static void drop_shadow(Canvas& canvas, Rect rect, int depth) {
        stipple(canvas, {rect.right(), rect.y + depth, depth, rect.height}, black);
        stipple(canvas, {rect.x + depth, rect.bottom(), rect.width - depth, depth}, black);
    }

    /// Gives the ink that reads on `rect` afterwards.
    static Colour highlight(Canvas& canvas, Rect rect, ControlState state) {
        if (!state.focused) {
            return state.enabled ? black : vga::shadow;
        }
        canvas.fill(rect, vga::navy);
        return state.enabled ? white : vga::shadow;
    }

    static void show_focus(Canvas& canvas, Rect words, ControlState state) {
        if (state.focused) {
            draw_dotted_frame(canvas, {words.x - 2, words.y + 1, words.width + 3, 14}, black);
        }
    }

    void underline(Canvas& canvas, Rect words, const MenuRow& row, Colour ink) const {
        if (row.mnemonic >= 0 && row.mnemonic < std::ssize(row.label)) {
            const int left = text_width(row.label.substr(0, row.mnemonic), TextStyle::Label);
            const int width = text_width(row.label.substr(row.mnemonic, 1), TextStyle::Label);
            canvas.fill({words.x + left, words.y + 13, width - 1, 1}, ink);
        }
    }
};

}  // namespace

std::unique_ptr<Skin> make_windows_skin(Art& art) {
    return std::make_unique<WindowsSkin>(art);
}

}  // namespace teahouse::render
