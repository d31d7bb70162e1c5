#include "render/widgets/open_menu.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace teahouse::render {
namespace {

/// Where the command of `row` is now. While no row comes or goes, it may change its label.
std::optional<int> row_after_change(const Menu& before, const Menu& after, int row) {
    if (before.size() == after.size() && !after[row].is_separator()) {
        return row;
    }
    const auto same = std::ranges::find(after, before[row].label, &Command::label);
    if (same == after.end()) {
        return std::nullopt;
    }
    return static_cast<int>(same - after.begin());
}

}  // namespace

OpenMenu::OpenMenu(Setup setup) : setup_(std::move(setup)), table_(setup_.table()) {
    if (setup_.by_keyboard) {
        step(root(), 1);
    }
}

Parts OpenMenu::parts(const Skin& skin) {
    const std::vector<Panel> open = panels(skin);
    Parts parts = side_form(skin).parts();
    if (setup_.title) {
        parts.push_back(bar_title(skin, table_, *setup_.title, true));
    }
    for (std::size_t depth = 0; depth < open.size(); ++depth) {
        const Parts panel = panel_parts(skin, *open[depth].menu, open[depth].layout, path_[depth],
                                        setup_.title.has_value());
        parts.insert(parts.end(), panel.begin(), panel.end());
    }
    return parts;
}

void OpenMenu::handle(const Skin& skin, const Input& input) {
    if (const std::optional<Pixel> at = pointer_of(input)) {
        handle_pointer(skin, input, *at);
    } else if (const auto* const press = std::get_if<KeyPress>(&input)) {
        handle_key(skin, *press);
    }
}

const Menu& OpenMenu::root() const {
    return setup_.title ? table_.at(*setup_.title).submenu : table_;
}

/// A clock or a friend can add and remove rows under an open menu. The highlight keeps to its
/// command, and goes when that does.
void OpenMenu::reread_table() {
    const Menu earlier = std::exchange(table_, setup_.table());
    const Menu* before = setup_.title ? &earlier.at(*setup_.title).submenu : &earlier;
    const Menu* after = &root();
    for (std::size_t depth = 0; depth < path_.size() && path_[depth]; ++depth) {
        const int old_row = *path_[depth];
        const std::optional<int> row = row_after_change(*before, *after, old_row);
        path_[depth] = row;
        if (!row || after->at(*row).submenu.empty()) {
            path_.resize(depth + 1);
            return;
        }
        before = &before->at(old_row).submenu;
        after = &after->at(*row).submenu;
    }
}

/// Reads the table afresh, and lays out the panels that path_ has open.
std::vector<OpenMenu::Panel> OpenMenu::panels(const Skin& skin) {
    reread_table();
    Pixel corner = setup_.corner;
    if (setup_.title) {
        const Rect title = lay_out_bar(skin, table_).rows.at(*setup_.title);
        corner = {title.x, title.bottom() - 1};
    }
    std::vector<Panel> open;
    const Menu* menu = &root();
    for (const std::optional<int> row : path_) {
        open.push_back({menu, lay_out_panel(skin, *menu, corner)});
        if (row) {
            const Rect parent = open.back().layout.rows.at(*row);
            corner = {parent.right(), parent.y - metrics::menu_border};
            menu = &menu->at(*row).submenu;
        }
    }
    return open;
}

Form OpenMenu::side_form(const Skin& skin) {
    Form form(skin, side_state_);
    if (setup_.build_side) {
        setup_.build_side(form);
    }
    return form;
}

void OpenMenu::handle_pointer(const Skin& skin, const Input& input, Pixel at) {
    const std::vector<Panel> open = panels(skin);
    pointer_used_ = pointer_used_ || !std::holds_alternative<PointerReleased>(input);
    for (int depth = static_cast<int>(open.size()) - 1; depth >= 0 && !side_state_.held; --depth) {
        if (open[depth].layout.rect.contains(at)) {
            return point_at(open[depth], depth, input, at);
        }
    }
    const bool pressed = std::holds_alternative<PointerPressed>(input);
    const std::optional<int> title =
        setup_.title ? lay_out_bar(skin, table_).row_at(at) : std::nullopt;
    if (title) {
        point_at_title(*title, pressed);
    } else if (!side_form(skin).handle(input) && pressed) {
        finish();
    }
}

void OpenMenu::point_at(const Panel& panel, int depth, const Input& input, Pixel at) {
    const std::optional<int> row = panel.layout.row_at(at);
    path_.resize(depth + 1);
    path_.back().reset();
    if (!row || !panel.menu->at(*row).is_selectable()) {
        return;
    }
    path_.back() = row;
    const Command& command = panel.menu->at(*row);
    if (!command.submenu.empty()) {
        path_.emplace_back();
    } else if (std::holds_alternative<PointerReleased>(input) && pointer_used_) {
        run(command);
    }
}

void OpenMenu::point_at_title(int title, bool pressed) {
    const Command& command = table_[title];
    if (command.submenu.empty()) {
        if (pressed && command.enabled) {
            run(command);
        }
    } else if (title != setup_.title) {
        setup_.title = title;
        path_ = {std::nullopt};
        title_clicked_ = pressed;
    } else if (pressed && std::exchange(title_clicked_, true)) {
        finish();
    }
}

void OpenMenu::handle_key(const Skin& skin, const KeyPress& press) {
    const Menu& menu = *panels(skin).back().menu;
    if (const std::optional<Pixel> arrow = press.arrow()) {
        return handle_arrow(menu, *arrow);
    }
    if (press.repeated) {
        return;
    }
    const std::optional<int> underlined = setup_.title && !press.hotkey.ctrl
                                              ? mnemonic_row(skin, menu, press.hotkey.key)
                                              : std::nullopt;
    if (press.is(Key::Escape) && path_.size() > 1) {
        path_.pop_back();
    } else if (press.is(Key::Escape) || press.is(Key::F1)) {
        finish();
    } else if (press.is(Key::Enter)) {
        enter(menu);
    } else if (underlined) {
        path_.back() = underlined;
        enter(menu);
    } else if (const Command* const command = command_for(table_, press)) {
        run(*command);
    }
}

void OpenMenu::handle_arrow(const Menu& menu, Pixel arrow) {
    if (arrow.y != 0) {
        step(menu, arrow.y);
    } else if (arrow.x < 0 && path_.size() > 1) {
        path_.pop_back();
    } else if (arrow.x > 0 && path_.back() && !menu[*path_.back()].submenu.empty()) {
        enter(menu);
    } else if (setup_.title) {
        switch_title(arrow.x);
    }
}

/// Highlights the next row that can be chosen, round and round.
void OpenMenu::step(const Menu& menu, int by) {
    const int count = static_cast<int>(menu.size());
    int row = path_.back().value_or(by > 0 ? -1 : 0);
    for (int tried = 0; tried < count; ++tried) {
        row = (row + by + count) % count;
        if (menu[row].is_selectable()) {
            path_.back() = row;
            return;
        }
    }
}

void OpenMenu::switch_title(int by) {
    const int count = static_cast<int>(table_.size());
    do {
        setup_.title = (*setup_.title + by + count) % count;
    } while (root().empty());
    path_ = {std::nullopt};
    step(root(), 1);
}

void OpenMenu::enter(const Menu& menu) {
    if (!path_.back() || !menu[*path_.back()].enabled) {
        return;
    }
    const Command& command = menu[*path_.back()];
    if (command.submenu.empty()) {
        return run(command);
    }
    path_.emplace_back();
    step(command.submenu, 1);
}

void OpenMenu::run(const Command& command) {
    if (!command.keeps_menu_open) {
        finish();
    }
    command.action();
}

void OpenMenu::finish() {
    close();
    if (setup_.on_close) {
        setup_.on_close();
    }
}

}  // namespace teahouse::render
