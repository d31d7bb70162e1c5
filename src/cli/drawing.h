#pragma once

#include <string>

#include "rules/record.h"

namespace teahouse::cli {

/// The board in characters, with its coordinates. X is Black and O is White.
std::string draw_board(const rules::Record& record);

/// "Player 1 (Black)", with the record's name for the player if it has one.
std::string call_player(const rules::Record& record, rules::Player player);

}  // namespace teahouse::cli
