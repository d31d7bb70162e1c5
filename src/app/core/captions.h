#pragma once

#include <string>

#include "ini/settings.h"
#include "src/app/core/vocabulary.h"

/// What the screens call the players and the state of a game.
namespace teahouse::app {

/// The level of a record whose computer is an outside engine, which plays under its own name.
inline constexpr std::string_view outside_level = ini::outside_opponent;
/// The level of a record between two computers, each of which is named for its own.
inline constexpr std::string_view two_levels = "two";

/// "Black", "White", "Player 1" or "Player 2".
std::string side_name(const Record& record, Player player);
PerPlayer<std::string> side_names(const Record& record);

/// Who sits there: the computer's level, the record's name for the player, or "Human".
std::string seat_name(const Record& record, Player player);
PerPlayer<std::string> seat_names(const Record& record);

/// Such as "Black to move", "White wins", "Black wins on time" or "A draw".
std::string turn_text(const Record& record);

/// "a double three", "an overline".
std::string with_article(std::string_view noun);

/// A clause as a sentence.
std::string sentence(std::string_view clause);

}  // namespace teahouse::app
