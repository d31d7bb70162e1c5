#include "render/widgets/text_field.h"

#include "render/widgets/text_layout.h"
#include "src/base/encoding.h"

namespace teahouse::render {

void TextField::suggest(std::string text) {
    text_ = std::move(text);
    caret_ = text_.size();
    selected_ = !text_.empty();
}

void TextField::add_to(Form& form, Rect rect) {
    constexpr int indent = 4;
    const ControlState state =
        form.add({.rect = rect,
                  .handle = [this](const Input& input) { return handle(input); },
                  .takes_text = true});
    form.show({rect, look::Surface::Well, state});

    const Rect inside = rect.inset(metrics::well_border);
    const auto width_from = [&](std::size_t from, std::size_t to) {
        return form.skin().text_width(std::string_view(text_).substr(from, to - from),
                                      TextStyle::Body);
    };
    std::size_t first = 0;
    while (width_from(first, caret_) > inside.width - 2 * indent) {
        first = next_character(text_, first);
    }
    const Rect line{inside.x, inside.y, width_from(first, text_.size()) + 2 * indent,
                    inside.height};
    form.show({line,
               look::ListRow{text_.substr(first)},
               {.focused = selected_ && state.focused},
               inside});
    if (state.focused && !selected_) {
        const int x = inside.x + indent + width_from(first, caret_);
        form.show({{x, inside.y + 1, 1, metrics::line_height}, look::Surface::Caret});
    }
}

bool TextField::handle(const Input& input) {
    if (const auto* const typed = std::get_if<TextTyped>(&input)) {
        insert(base::printable(typed->text));
        return true;
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press != nullptr && press->hotkey == ctrl('a')) {
        suggest(text_);
        return true;
    }
    // A controller cannot type, so its arrows are left to move the focus.
    const bool edited = press != nullptr && !press->from_controller && edit(press->hotkey.key);
    selected_ = selected_ && !edited;
    return edited;
}

bool TextField::edit(Key key) {
    switch (key) {
    case Key::Left:
        caret_ = previous_character(text_, caret_);
        return true;
    case Key::Right:
        caret_ = next_character(text_, caret_);
        return true;
    case Key::Home:
        caret_ = 0;
        return true;
    case Key::End:
        caret_ = text_.size();
        return true;
    case Key::Backspace:
        erase(previous_character(text_, caret_), caret_);
        return true;
    case Key::Delete:
        erase(caret_, next_character(text_, caret_));
        return true;
    default:
        return false;
    }
}

/// As much of it as there is room for.
void TextField::insert(std::string_view typed) {
    constexpr std::size_t most_bytes = 1024;
    erase(caret_, caret_);
    while (!typed.empty() && text_.size() < most_bytes) {
        const std::size_t length = next_character(typed, 0);
        text_.insert(caret_, typed.substr(0, length));
        caret_ += length;
        typed.remove_prefix(length);
    }
}

/// Or everything, if that is selected.
void TextField::erase(std::size_t from, std::size_t to) {
    caret_ = selected_ ? 0 : from;
    text_.erase(caret_, selected_ ? text_.size() : to - from);
    selected_ = false;
}

}  // namespace teahouse::render
