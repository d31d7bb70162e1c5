#pragma once

#include "render/skins/lettered_skin.h"

namespace teahouse::render {

/// A skin whose menus are plates, on which the row in focus is lit from behind.
class HighlightingSkin : public LetteredSkin {
public:
    void menu_title(Canvas& canvas, Rect rect, const MenuRow& title,
                    ControlState state) const override {
        state.focused = state.focused || state.pressed;
        write_centred(canvas, rect, title.label, highlight(canvas, rect, state));
    }

    void menu_panel(Canvas& canvas, Rect rect) const override { plate(canvas, rect); }

    void menu_row(Canvas& canvas, Rect rect, const MenuRow& row,
                  ControlState state) const override {
        const Colour ink = highlight(canvas, rect, state);
        write_menu_row(canvas, rect, row, ink, ink == plain_ink_ ? hotkey_ink_ : ink);
    }

protected:
    HighlightingSkin(Art& art, SkinKind kind, Colour ink, Colour hotkey_ink)
        : LetteredSkin(art, kind, Face::Windows, ink), plain_ink_(ink), hotkey_ink_(hotkey_ink) {}

private:
    /// Gives the ink that reads on `rect` afterwards.
    virtual Colour highlight(Canvas& canvas, Rect rect, ControlState state) const = 0;

    Colour plain_ink_;
    Colour hotkey_ink_;
};

}  // namespace teahouse::render
