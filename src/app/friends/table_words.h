#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/app/friends/online_seat.h"
#include "src/app/games/club/prompts.h"

/// What a friend's table says.
namespace teahouse::app {

/// With "You" for this seat.
PerPlayer<std::string> spoken_names(const OnlineSeat& seat);

/// What is being asked, and of whom; how the game has ended; or what keeps it from going on.
Prompt prompt_of(const OnlineSeat& seat);

/// "Draw", "Take-Back" or "Rematch".
std::string_view title_of(net::Proposal proposal);
/// What has been proposed, and is not yet answered. Empty if nothing has.
std::string proposal_text(const OnlineSeat& seat);
std::string declined_text(const OnlineSeat& seat, net::Proposal proposal);

/// Who is away, and how many watch.
std::vector<std::string> company_lines(const OnlineSeat& seat);
/// A word or two about the connection.
std::string connection_text(const OnlineSeat& seat);

}  // namespace teahouse::app
