#include "src/app/study/text_area.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "render/widgets/text_layout.h"

namespace teahouse::app {

TextArea::TextArea(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

void TextArea::insert(std::string_view typed) {
    constexpr std::size_t most_bytes = 20'000;
    if (text_.size() + typed.size() <= most_bytes) {
        text_.insert(caret_, typed);
        caret_ += typed.size();
    }
}

void TextArea::clear() {
    text_.clear();
    caret_ = 0;
}

void TextArea::add_to(Form& form, Rect rect) {
    const render::Skin& skin = form.skin();
    const Rect inside = rect.inset(metrics::well_border + 3);
    const render::ControlState state =
        form.add({.rect = rect,
                  .handle = [this, &skin,
                             inside](const Input& input) { return handle(skin, inside, input); },
                  .takes_text = true});
    form.show({rect, look::Surface::Well, state});

    const std::vector<Line> lines = lines_in(skin, inside.width);
    const int rows = inside.height / metrics::line_height;
    const int caret_row = row_of_caret(lines);
    first_row_ = std::clamp(first_row_, std::max(0, caret_row - rows + 1), caret_row);
    for (int row = first_row_; row < std::min<int>(first_row_ + rows, lines.size()); ++row) {
        const Line line = lines[row];
        const int y = inside.y + (row - first_row_) * metrics::line_height;
        form.show({{inside.x, y, inside.width, metrics::line_height},
                   look::Text{text_.substr(line.begin, line.end - line.begin)},
                   {},
                   rect});
        if (row == caret_row && state.focused) {
            const int x = inside.x + std::min(width_to(skin, line, caret_), inside.width);
            form.show({{x, y, 1, metrics::line_height}, look::Surface::Caret});
        }
    }
}

std::vector<TextArea::Line> TextArea::lines_in(const render::Skin& skin, int width) const {
    std::vector<Line> lines;
    for (std::size_t begin = 0; begin <= text_.size();) {
        const std::size_t end = std::min(text_.find('\n', begin), text_.size());
        lines.push_back({begin, end});
        // A line reaches to the start of the next, spaces and all.
        std::size_t at = begin;
        for (const std::string& piece :
             wrap(skin, text_.substr(begin, end - begin), TextStyle::Body, width)) {
            if (at > begin) {
                at = text_.find(piece, at);
                lines.back().end = at;
                lines.push_back({at, end});
            }
            at += piece.size();
        }
        begin = end + 1;
    }
    return lines;
}

int TextArea::row_of_caret(const std::vector<Line>& lines) const {
    return static_cast<int>(std::ranges::upper_bound(lines, caret_, {}, &Line::begin) -
                            lines.begin()) -
           1;
}

int TextArea::width_to(const render::Skin& skin, Line line, std::size_t offset) const {
    return skin.text_width(std::string_view(text_).substr(line.begin, offset - line.begin),
                           TextStyle::Body);
}

void TextArea::move_caret(const render::Skin& skin, const std::vector<Line>& lines, int row,
                          int x) {
    const Line line = lines[std::clamp(row, 0, static_cast<int>(lines.size()) - 1)];
    caret_ = line.begin;
    while (caret_ < line.end &&
           width_to(skin, line, render::next_character(text_, caret_)) <= x + 2) {
        caret_ = render::next_character(text_, caret_);
    }
}

bool TextArea::handle(const render::Skin& skin, Rect inside, const Input& input) {
    if (const auto* const typed = std::get_if<render::TextTyped>(&input)) {
        insert(typed->text);
        return true;
    }
    const std::vector<Line> lines = lines_in(skin, inside.width);
    if (const auto* const click = std::get_if<render::PointerPressed>(&input)) {
        const Pixel at = click->at - inside.origin();
        move_caret(skin, lines, first_row_ + at.y / metrics::line_height, at.x);
        return true;
    }
    // A controller cannot type, so its arrows are left to move the focus.
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press == nullptr || press->from_controller) {
        return false;
    }
    const int row = row_of_caret(lines);
    if (press->hotkey == render::Hotkey{.key = Key::Enter, .ctrl = true}) {
        insert("\n");
        return true;
    }
    if (press->is(Key::Up) || press->is(Key::Down)) {
        move_caret(skin, lines, row + press->arrow()->y, width_to(skin, lines[row], caret_));
        return true;
    }
    return edit(press->hotkey.key, lines[row]);
}

bool TextArea::edit(Key key, Line line) {
    const std::size_t before = render::previous_character(text_, caret_);
    const std::size_t after = render::next_character(text_, caret_);
    switch (key) {
    case Key::Left:
    case Key::Right:
        caret_ = key == Key::Left ? before : after;
        return true;
    case Key::Home:
    case Key::End:
        caret_ = key == Key::Home ? line.begin : line.end;
        return true;
    case Key::Backspace:
        text_.erase(before, caret_ - before);
        caret_ = before;
        return true;
    case Key::Delete:
        text_.erase(caret_, after - caret_);
        return true;
    default:
        return false;
    }
}

}  // namespace teahouse::app
