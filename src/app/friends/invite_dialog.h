#pragma once

#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"
#include "src/app/games/club/setup_rows.h"

namespace teahouse::app {

/// The empty board of the next invitation, with its opening and its clock.
Record invited_game(const ini::Settings& settings);

/// Chooses the game, the rule, the opening or board, the seat and the clock of an invitation.
class InviteDialog final : public render::Dialog {
public:
    /// `on_chosen` follows the change to the settings.
    InviteDialog(Context& context, Action on_chosen);

private:
    void build(Column& column) override;
    const rules::Variant& variant() const { return *rules::variant_named(setup_.friends.rule); }
    std::vector<SetupOption> game_options();
    std::vector<SetupOption> board_options();

    Context& context_;
    Action on_chosen_;
    ini::Settings setup_;
};

}  // namespace teahouse::app
