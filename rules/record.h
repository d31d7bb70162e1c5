#pragma once

#include <string>

#include "rules/game.h"

namespace teahouse::rules {

/// A game and what is known about its players: everything that a `.tea` file holds.
struct Record {
    Game game;
    PerPlayer<Controller> controllers{{Controller::Human, Controller::Human}};
    PerPlayer<std::string> names{};
    std::string level{};  ///< The computer's level by name; empty if there is none.
    StoneColour first_colour = StoneColour::Black;  ///< Player One's stones.

    StoneColour colour_of(Player player) const {
        return player == Player::One ? first_colour : opposite(first_colour);
    }

    bool operator==(const Record&) const = default;
};

}  // namespace teahouse::rules
