#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/widgets/dialog.h"
#include "src/app/core/context.h"
#include "src/app/games/club/setup_rows.h"

namespace teahouse::app {

/// The empty board of the club's settings, with an opening only if their rule has it.
Record club_game(const ini::ClubSettings& settings);

/// Chooses the rule, the opening, the seat, the clock and the opponent of a club game.
class SetupDialog final : public render::Dialog {
public:
    /// `on_chosen` follows the change to the settings.
    SetupDialog(Context& context, Action on_chosen);

private:
    void build(Column& column) override;
    std::vector<SetupOption> opponent_options();

    Context& context_;
    Action on_chosen_;
    ini::ClubSettings setup_;
    std::vector<storage::OutsideEngine> engines_;
};

}  // namespace teahouse::app
