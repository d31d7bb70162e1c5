#include "render/widgets/command.h"

#include <algorithm>

namespace teahouse::render {

Command toggle(std::string label, bool& setting, std::vector<Hotkey> keys) {
    return {.label = std::move(label),
            .action = [&setting] { setting = !setting; },
            .keys = std::move(keys),
            .checked = setting};
}

std::vector<const Command*> commands_in(const Menu& menu) {
    std::vector<const Command*> commands;
    for (const Command& command : menu) {
        if (command.action) {
            commands.push_back(&command);
        }
        const std::vector<const Command*> below = commands_in(command.submenu);
        commands.insert(commands.end(), below.begin(), below.end());
    }
    return commands;
}

const Command* command_for(const Menu& menu, const KeyPress& press) {
    for (const Command* const command : commands_in(menu)) {
        if (command->enabled && (command->repeats || !press.repeated) &&
            std::ranges::count(command->keys, press.hotkey) > 0) {
            return command;
        }
    }
    return nullptr;
}

}  // namespace teahouse::render
