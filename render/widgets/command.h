#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/widgets/input.h"

namespace teahouse::render {

using Action = std::function<void()>;

/// A row of the command table, which feeds the menu bar, the F1 menu, hotkeys, buttons and the
/// list of keys in help. A table is made anew each time it is needed, so it is never stale.
struct Command {
    std::string label{};  ///< Empty for a separator.
    Action action{};
    std::vector<Hotkey> keys{};  ///< Menus show the first.
    bool enabled = true;
    bool checked = false;
    bool prominent = false;  ///< The F1 menu shows it at its top level too.
    bool repeats = false;    ///< While its key is held.
    bool keeps_menu_open = false;
    std::vector<Command> submenu{};
    bool withheld = false;  ///< Menus leave it out.
    /// What the player presses for `keys`, if some of those have been remapped.
    std::optional<std::vector<Hotkey>> remapped_keys{};

    const std::vector<Hotkey>& keys_to_press() const {
        return remapped_keys ? *remapped_keys : keys;
    }
    bool is_separator() const { return label.empty(); }
    bool is_selectable() const { return enabled && !is_separator(); }
};
using Menu = std::vector<Command>;

inline Command separator() {
    return {};
}

inline Command submenu(std::string label, Menu items) {
    return {.label = std::move(label), .submenu = std::move(items)};
}

/// Flips `setting`, which must outlive the command.
Command toggle(std::string label, bool& setting, std::vector<Hotkey> keys = {});

/// One of several values for `setting`, which must outlive the command.
template <typename Value>
Command option(const std::string& label, Value& setting, const Value& value) {
    return {.label = label,
            .action = [&setting, value] { setting = value; },
            .checked = setting == value};
}

/// Every command that has an action, at any depth.
std::vector<const Command*> commands_in(const Menu& menu);

/// The enabled command that `press` stands for, if there is one.
const Command* command_for(const Menu& menu, const KeyPress& press);

}  // namespace teahouse::render
