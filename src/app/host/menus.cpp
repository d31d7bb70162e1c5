#include "src/app/host/menus.h"

#include <algorithm>
#include <utility>

#include "render/layout.h"
#include "render/widgets/open_menu.h"

namespace teahouse::app {
namespace {

/// A bar's menus become submenus, under the commands that are wanted most.
Menu as_free_standing(const Menu& titles) {
    Menu menu;
    for (const Command* const command : commands_in(titles)) {
        if (command->prominent) {
            menu.push_back(*command);
        }
    }
    if (!menu.empty()) {
        menu.push_back(separator());
    }
    for (const Command& title : titles) {
        menu.push_back(title);
        if (title.label == render::emblem_title) {
            menu.back().label = "Help";
        }
    }
    return menu;
}

std::optional<int> title_picked(const render::Skin& skin, const Menu& titles, const Input& input) {
    if (const auto* const click = std::get_if<render::PointerPressed>(&input)) {
        return lay_out_bar(skin, titles).row_at(click->at);
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if (press != nullptr && press->hotkey.alt && !press->repeated) {
        return mnemonic_row(skin, titles, press->hotkey.key);
    }
    return std::nullopt;
}

/// Beside the Display menu if that is at the top level, and else at the end.
Menu with_extras(Menu menu, const Menu& extras) {
    const auto display = std::ranges::find(menu, "Display", &Command::label);
    menu.insert(display == menu.end() ? display : display + 1, extras.begin(), extras.end());
    return menu;
}

}  // namespace

void open_f1_menu(Context& context, Screen& screen, bool by_keyboard,
                  const std::function<Menu()>& extras) {
    constexpr Pixel beside_size_grid{236, 62};
    constexpr Pixel over_board{96, 64};
    context.host.show(std::make_unique<render::OpenMenu>(render::OpenMenu::Setup{
        .table =
            [&screen, extras] {
                Menu menu = screen.commands_here();
                return with_extras(screen.has_menu_bar() ? as_free_standing(menu) : std::move(menu),
                                   extras ? extras() : Menu{});
            },
        .corner = screen.has_menu_bar() ? over_board : beside_size_grid,
        .build_side = [&screen](Form& form) { screen.build_beside_menu(form); },
        .on_close = [&screen] { screen.menu_closed(); },
        .by_keyboard = by_keyboard}));
}

bool is_on_menu_corner(const Screen& screen, const Input& input) {
    const auto* const click = std::get_if<render::PointerPressed>(&input);
    return click != nullptr && !screen.has_menu_bar() &&
           render::title_layout().menu.contains(click->at);
}

bool pick_from_menu_bar(Context& context, Screen& screen, const Input& input) {
    const auto* const click = std::get_if<render::PointerPressed>(&input);
    if (!screen.has_menu_bar()) {
        const bool on_corner = is_on_menu_corner(screen, input);
        if (on_corner) {
            open_f1_menu(context, screen, false);
        }
        return on_corner;
    }
    if (click == nullptr && !std::holds_alternative<KeyPress>(input)) {
        return false;
    }
    const Menu titles = screen.commands_here();
    const std::optional<int> title = title_picked(context.art.skin(screen.skin()), titles, input);
    if (!title || !titles[*title].enabled) {
        return title.has_value();
    }
    if (titles[*title].action) {
        titles[*title].action();
    } else {
        context.host.show(std::make_unique<render::OpenMenu>(
            render::OpenMenu::Setup{.table = [&screen] { return screen.commands_here(); },
                                    .title = title,
                                    .by_keyboard = click == nullptr}));
    }
    return true;
}

}  // namespace teahouse::app
