#pragma once

#include <string>

#include "render/widgets/dialog.h"
#include "render/widgets/scrolling.h"
#include "src/app/core/context.h"
#include "src/app/dialogs/spelling_dialog.h"

namespace teahouse::app {

/// Whether a player's name could begin so.
bool may_become_name(const std::string& text);

/// Takes a name, and seats that player.
class NameDialog final : public SpellingDialog {
public:
    NameDialog(storage::Storage& storage, Action then);
};

/// Asks for a name, or in a cabinet for initials, and seats that player.
void ask_for_climber(Context& context, const Action& then = {});

/// Who is playing, among those who share the machine.
class PlayersDialog final : public render::Dialog {
public:
    explicit PlayersDialog(Context& context) : Dialog("Who Is Playing?", 400), context_(context) {}

private:
    void build(Column& column) override;
    void ask_to_remove(const std::string& name);

    Context& context_;
    render::ListState list_{.selected = 0};
};

}  // namespace teahouse::app
