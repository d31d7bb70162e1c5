#pragma once

#include <optional>
#include <string>

#include "src/app/games/game_screen.h"

namespace teahouse::app {

/// Gives each of two controllers a seat. Between two people only the mover's works the board, and
/// against the computer the second one may take the computer's place.
class TwoPlayers {
public:
    /// `table` is null unless the press would reach a table's board. Returns whether it may.
    bool admits(const KeyPress& press, GameScreen* table);
    /// For the F1 menu, while two controllers are in use.
    Menu commands();

private:
    int pad_of(rules::SeatId seat) const {
        return (seat == rules::SeatId::First) == swapped_ ? 1 : 0;
    }
    void follow_names(const Match& match);
    bool admits_to_board(const KeyPress& press, GameScreen& table) const;
    void invite(int pad, GameScreen& table);

    /// The controller that was last obeyed. Against the computer, the other is a newcomer's.
    std::optional<int> latest_pad_;
    rules::PerSeat<std::string> names_{};
    bool one_each_ = true;
    bool swapped_ = false;
};

}  // namespace teahouse::app
