#include "render/widgets/column.h"

#include <algorithm>

#include "render/widgets/text_layout.h"

namespace teahouse::render {
namespace {

int line_height_of(TextStyle style) {
    return style == TextStyle::Heading ? metrics::heading_height : metrics::line_height;
}

}  // namespace

Rect Column::take(int height) {
    const Rect taken{rest_.x, rest_.y, rest_.width, height};
    rest_.y += height;
    rest_.height -= height;
    return taken;
}

Rect Column::take_centred(Size size) {
    const Rect row = take(size.height);
    return {row.centre().x - size.width / 2, row.y, size.width, size.height};
}

Rect Column::take_from_bottom(int height) {
    rest_.height -= height;
    return {rest_.x, rest_.bottom(), rest_.width, height};
}

void Column::text(std::string_view text, TextStyle style) {
    for (const std::string& line : wrap(form_.skin(), text, style, rest_.width)) {
        if (rest_.height >= line_height_of(style)) {
            form_.show({take(line_height_of(style)), look::Text{line, style}});
        }
    }
}

void Column::centred_text(std::string_view text, TextStyle style) {
    for (const std::string& line : wrap(form_.skin(), text, style, rest_.width)) {
        if (rest_.height >= line_height_of(style)) {
            form_.centred_text(take(line_height_of(style)), line, style);
        }
    }
}

void Column::rule() {
    gap(2);
    form_.show({take(metrics::separator_height), look::Surface::Separator});
    gap(2);
}

void Column::buttons(const Menu& commands, std::optional<int> focus) {
    constexpr int spacing = 10;
    const auto width_of = [this](const Command& command) {
        return std::max(68, form_.skin().text_width(command.label, TextStyle::Label) + 20);
    };
    const Rect row = take(metrics::button_height);
    int x = row.right() + spacing;
    for (const Command& command : commands) {
        x -= width_of(command) + spacing;
    }
    for (int index = 0; const Command& command : commands) {
        if (focus == index++) {
            form_.focus_next();
        }
        form_.button({x, row.y, width_of(command), row.height}, command);
        x += width_of(command) + spacing;
    }
}

void Column::bottom_buttons(const Menu& commands) {
    const Rect row = take_from_bottom(metrics::button_height);
    take_from_bottom(4);
    for (int index = 0; const Command& command : commands) {
        form_.button(share_of(row, index++, static_cast<int>(commands.size())), command);
    }
}

Rect share_of(Rect row, int index, int count, int gap) {
    const int left = (row.width + gap) * index / count;
    const int right = (row.width + gap) * (index + 1) / count - gap;
    return {row.x + left, row.y, right - left, row.height};
}

Rect show_window(Form& form, Rect rect, std::string title, int padding) {
    form.show({rect, look::Window{std::move(title)}});
    constexpr int border = metrics::window_border;
    constexpr int top = metrics::window_title_height;
    return Rect{rect.x + border, rect.y + top, rect.width - 2 * border, rect.height - top - border}
        .inset(padding);
}

}  // namespace teahouse::render
