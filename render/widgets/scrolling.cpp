#include "render/widgets/scrolling.h"

#include <algorithm>

#include "render/widgets/text_layout.h"

namespace teahouse::render {
namespace {

constexpr int page_margin = 8;

/// A well that shows `visible` of `total` rows, with a scroll bar at its right.
struct Scroller {
    Rect rect;
    Scroll& scroll;
    int row_height;
    int total;

    Rect well() const { return {rect.x, rect.y, rect.width - bar().width, rect.height}; }
    Rect inside() const { return well().inset(metrics::well_border); }
    int visible() const { return inside().height / row_height; }
    int last_first() const { return std::max(total - visible(), 0); }
    void go_to(int first) const { scroll.first = std::clamp(first, 0, last_first()); }
    void go_by(int rows) const { go_to(scroll.first + rows); }

    Rect bar() const {
        constexpr int width = metrics::scroll_bar_width;
        return {rect.right() - width, rect.y, width, rect.height};
    }
    /// How far the thumb can move between the two arrows.
    int travel() const { return std::max(bar().height - 3 * bar().width, 1); }
    Rect thumb() const {
        if (last_first() == 0) {
            return {};
        }
        const int side = bar().width;
        return {bar().x, bar().y + side + travel() * scroll.first / last_first(), side, side};
    }

    void press_bar(Pixel at) const {
        const int side = bar().width;
        if (thumb().contains(at)) {
            scroll.grip = at.y - thumb().y;
        } else if (at.y < bar().y + side || at.y >= bar().bottom() - side) {
            go_by(at.y < bar().centre().y ? -1 : 1);
        } else {
            go_by(at.y < thumb().y ? 1 - visible() : visible() - 1);
        }
    }

    /// The wheel, and the pointer on the bar.
    bool handle(const Input& input) const {
        if (const auto* const wheel = std::get_if<WheelTurned>(&input)) {
            go_by(wheel->rows);
            return true;
        }
        if (const auto* const press = std::get_if<PointerPressed>(&input)) {
            scroll.grip.reset();
            if (bar().contains(press->at)) {
                press_bar(press->at);
                return true;
            }
        }
        if (const auto* const drag = std::get_if<PointerMoved>(&input); drag && scroll.grip) {
            const int offset = drag->at.y - *scroll.grip - bar().y - bar().width;
            go_to((offset * last_first() + travel() / 2) / travel());
            return true;
        }
        return std::holds_alternative<PointerReleased>(input);
    }

    /// The rows that a key moves by, if it is one that does.
    std::optional<int> rows_for(const Input& input) const {
        if (is_key(input, Key::Up) || is_key(input, Key::Down)) {
            return is_key(input, Key::Up) ? -1 : 1;
        }
        if (is_key(input, Key::PageUp) || is_key(input, Key::PageDown)) {
            return is_key(input, Key::PageUp) ? 1 - visible() : visible() - 1;
        }
        if (is_key(input, Key::Home) || is_key(input, Key::End)) {
            return is_key(input, Key::Home) ? -total : total;
        }
        return std::nullopt;
    }

    void add_to(Form& form, Control control) const {
        go_by(0);
        form.show({well(), look::Surface::Well, form.add(std::move(control))});
        form.show({bar(), look::ScrollBar{thumb()}});
    }
};

struct ListHandler {
    Scroller scroller;
    ListState& state;
    std::function<void(int)> on_select;
    std::function<void(int)> on_choose;

    void select(int row) const {
        state.selected = std::clamp(row, 0, scroller.total - 1);
        if (on_select) {
            on_select(*state.selected);
        }
    }

    bool choose() const {
        if (state.selected && on_choose) {
            on_choose(*state.selected);
        }
        return state.selected && on_choose;
    }

    void click(const PointerPressed& press) const {
        const int shown_row = (press.at.y - scroller.inside().y) / metrics::row_height;
        const int row = scroller.scroll.first + shown_row;
        if (press.twice && state.selected == row) {
            choose();
        } else if (row < scroller.total && shown_row < scroller.visible()) {
            select(row);
        }
    }

    bool operator()(const Input& input) const {
        if (scroller.handle(input)) {
            return true;
        }
        if (const auto* const press = std::get_if<PointerPressed>(&input)) {
            click(*press);
            return true;
        }
        if (const std::optional<int> rows = scroller.rows_for(input); rows && scroller.total > 0) {
            select(state.selected.value_or(-1) + *rows);
            return true;
        }
        return is_key(input, Key::Enter) && choose();
    }
};

void reveal_selection(const Scroller& scroller, ListState& state) {
    if (state.selected && state.selected != state.revealed) {
        const int lowest_first = *state.selected - std::max(scroller.visible(), 1) + 1;
        scroller.go_to(std::clamp(state.scroll.first, lowest_first, *state.selected));
    }
    state.revealed = state.selected;
}

}  // namespace

void add_list(Form& form, Rect rect, ListState& state, const List& list) {
    const Scroller scroller{rect, state.scroll, metrics::row_height,
                            static_cast<int>(list.rows.size())};
    reveal_selection(scroller, state);
    scroller.add_to(form, {.rect = rect,
                           .handle = ListHandler{scroller, state, list.on_select, list.on_choose}});

    Rect line = scroller.inside();
    line.height = metrics::row_height;
    const int end = std::min(state.scroll.first + scroller.visible(), scroller.total);
    for (int row = state.scroll.first; row < end; ++row, line.y += line.height) {
        form.show(
            {line,
             look::ListRow{shorten(form.skin(), list.rows[row], TextStyle::Body, line.width - 6)},
             {.focused = state.selected == row}});
    }
}

int page_width(Rect rect) {
    return rect.width - metrics::scroll_bar_width - 2 * (metrics::well_border + page_margin);
}

void add_page(Form& form, Rect rect, Scroll& scroll, const Parts& page) {
    const int height = (page.empty() ? 0 : page.back().rect.bottom()) + 2 * page_margin;
    const Scroller scroller{rect, scroll, metrics::line_height, height / metrics::line_height + 1};
    const auto handle = [scroller](const Input& input) {
        const std::optional<int> rows = scroller.rows_for(input);
        scroller.go_by(rows.value_or(0));
        return rows || scroller.handle(input);
    };
    scroller.add_to(form, {.rect = rect, .handle = handle});

    const Rect inside = scroller.inside();
    const Pixel origin{inside.x + page_margin,
                       inside.y + page_margin - scroll.first * metrics::line_height};
    for (const Part& part : page) {
        const Rect placed = part.rect.moved(origin);
        const bool whole = placed.y >= inside.y && placed.bottom() <= inside.bottom();
        const bool partly = placed.bottom() > inside.y && placed.y < inside.bottom();
        // Half a diagram invites scrolling; half a line of text only looks broken.
        if (std::holds_alternative<look::Text>(part.look) ? whole : partly) {
            form.show({placed, part.look, part.state, inside});
        }
    }
}

}  // namespace teahouse::render
