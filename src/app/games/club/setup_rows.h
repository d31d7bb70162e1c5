#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "src/app/core/context.h"

/// The rows of a dialog that sets a game up. What an option changes must outlive it.
namespace teahouse::app {

/// One value of a row, which `take` puts into the setup.
struct SetupOption {
    std::string title;
    std::string meaning;
    bool is_current;
    Action take;
};

/// Shows the current option, or else the first.
void add_setup_row(Column& column, std::string_view name, const std::vector<SetupOption>& options);
/// So that what a rule has left out of a row cannot come back unseen.
void take_shown(const std::vector<SetupOption>& options);

std::vector<SetupOption> rule_options(std::string& rule,
                                      const std::function<bool(const rules::Variant&)>& is_offered);
/// `rule` is one with stones.
std::vector<SetupOption> opening_options(rules::Opening& opening, std::string_view rule);
std::vector<SetupOption> seat_options(ini::ClubSeat& seat, const Record& game);
/// The usual ones, and the player's `own` from the INI file.
std::vector<SetupOption> clock_options(rules::TimeControl& clock, const rules::TimeControl& own);

}  // namespace teahouse::app
