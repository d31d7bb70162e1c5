#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/referee.h"

namespace teahouse::server {

/// One game at a table. A Referee keeps every position, which is too much for thousands of games,
/// so past the opening this one keeps only the last.
class Play {
public:
    /// Throws InputError if one of `actions`, words with spaces between, is refused.
    explicit Play(rules::Referee start, std::string_view actions = {});

    const rules::Position& position() const { return referee_.position(); }
    rules::SeatId seat_to_act() const { return as_seated(referee_.turn().seat); }
    rules::Player side_of(rules::SeatId seat) const { return referee_.side_of(as_seated(seat)); }
    const std::string& actions() const { return actions_; }
    bool has_acted(rules::SeatId seat) const;
    /// Those before the last one of `seat`, which has acted.
    std::string actions_before_last_of(rules::SeatId seat) const;

    /// Throws InputError, and changes nothing, if the word is no action or is refused.
    void act(std::string_view word);

private:
    rules::SeatId as_seated(rules::SeatId seat) const {
        return is_swapped_ ? other_seat(seat) : seat;
    }
    void forget_the_past();

    rules::Referee referee_;
    /// By an opening that the referee no longer knows of.
    bool is_swapped_ = false;
    std::string actions_;
    std::vector<rules::SeatId> actors_;
};

}  // namespace teahouse::server
