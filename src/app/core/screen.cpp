#include "src/app/core/screen.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/app/core/remapping.h"

namespace teahouse::app {
namespace {

/// A browser opens and closes its own windows with these, and tells no page of them.
constexpr std::array browsers_own_keys{ctrl('n'), ctrl('q'), ctrl('t'), ctrl('w')};

/// It comes first, so that menus show it.
void add_shift_for_ctrl(Menu& menu) {
    for (Command& command : menu) {
        if (const auto kept = std::ranges::find_first_of(command.keys, browsers_own_keys);
            kept != command.keys.end()) {
            command.keys.insert(kept, {.key = kept->key, .shift = true});
        }
        add_shift_for_ctrl(command.submenu);
    }
}

/// With the separators and the submenus that this leaves with nothing to do.
void leave_out_withheld(Menu& menu) {
    Menu kept;
    for (Command& command : menu) {
        const bool was_submenu = !command.submenu.empty();
        leave_out_withheld(command.submenu);
        const bool is_idle = command.is_separator() ? kept.empty() || kept.back().is_separator()
                                                    : was_submenu && command.submenu.empty();
        if (!command.withheld && !is_idle) {
            kept.push_back(std::move(command));
        }
    }
    if (!kept.empty() && kept.back().is_separator()) {
        kept.pop_back();
    }
    menu = std::move(kept);
}

}  // namespace

void Host::step_in(std::unique_ptr<Screen> visitor) {
    visit(std::move(visitor));
}

Menu Screen::commands_here() {
    Menu menu = commands();
    if (context_.browser != nullptr) {
        add_shift_for_ctrl(menu);
    }
    if (context_.is_locked) {
        leave_out_withheld(menu);
    }
    if (context_.settings.controls != ini::standard_bindings()) {
        show_remapped_keys(menu, usable(context_.settings.controls).bindings);
    }
    return menu;
}

}  // namespace teahouse::app
