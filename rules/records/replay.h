#pragma once

#include <cstdint>
#include <functional>

#include "rules/records/records.h"
#include "rules/records/scanning.h"

namespace teahouse::rules {

/// What to do with moves that follow the end of the game. Published records have them.
enum class AfterTheEnd : std::uint8_t { Refuse, LeaveOut };

/// Plays a record's moves, and names the line and the move of one that fails.
class Replay {
public:
    /// Finds the move that some text means. Throws InputError if there is none.
    using Parser = std::function<Move(const Position&, std::string_view)>;

    Replay(const Position& start, AfterTheEnd after_the_end)
        : opened_{.record = {.game = Game(start)}}, after_the_end_(after_the_end) {}

    /// `move` is one move as the record spells it.
    void play(Line move, const Parser& parse);

    Opened& opened() { return opened_; }
    const Game& game() const { return opened_.record.game; }

private:
    Opened opened_;
    AfterTheEnd after_the_end_;
    bool left_out_ = false;
};

/// The move at `point`, which the record spells as `text`. Throws InputError if off the board.
Move move_on_board(const StonesRules& rules, Point point, std::string_view text);

}  // namespace teahouse::rules
