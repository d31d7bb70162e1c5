#include "src/app/core/owner.h"

#include <utility>

namespace teahouse::app {

Command for_owner(Context& context, Command command) {
    if (!context.is_locked) {
        return command;
    }
    return {.label = std::move(command.label),
            .action = [&context] { turns_away(context); },
            .enabled = false,
            .withheld = true};
}

bool turns_away(Context& context) {
    if (context.is_locked) {
        context.host.notify("That is for the owner of this cabinet.");
    }
    return context.is_locked;
}

}  // namespace teahouse::app
