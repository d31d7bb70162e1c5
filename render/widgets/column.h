#pragma once

#include <optional>
#include <string_view>

#include "render/widgets/form.h"

namespace teahouse::render {

/// Lays widgets out from the top of a rectangle down.
class Column {
public:
    Column(Form& form, Rect rect) : form_(form), rest_(rect) {}

    Form& form() const { return form_; }
    /// The room that is left.
    Rect rest() const { return rest_; }

    Rect take(int height);
    /// In the middle of the column.
    Rect take_centred(Size size);
    Rect take_from_bottom(int height);
    void gap(int height = 6) { take(height); }

    /// Wrapped. Lines that there is no room for are left out.
    void text(std::string_view text, TextStyle style = TextStyle::Body);
    void centred_text(std::string_view text, TextStyle style = TextStyle::Body);
    void rule();
    /// In one row, at the right. The one at `focus` starts with the focus.
    void buttons(const Menu& commands, std::optional<int> focus = std::nullopt);
    /// In one row that they fill, below everything added later.
    void bottom_buttons(const Menu& commands);

private:
    Form& form_;
    Rect rest_;
};

/// The `index`th of `count` equal pieces of `row`, side by side.
Rect share_of(Rect row, int index, int count, int gap = 4);

/// Draws a window, and returns the room inside it.
Rect show_window(Form& form, Rect rect, std::string title, int padding);

}  // namespace teahouse::render
