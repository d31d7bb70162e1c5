#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "src/net/protocol.h"

/// Holding what a server says to the rules, and to what this seat has asked for. Both functions
/// throw an InputError that says what is wrong.
namespace teahouse::net {

/// A State that the rules bear out.
struct Sight {
    State state;
    rules::Referee referee;
    /// Who took each of the state's actions.
    std::vector<SeatId> actors{};
};

/// `known` is an earlier sight of the same table, which spares replaying the game.
Sight sight_of(const Terms& terms, const State& state, const std::optional<Sight>& known);

/// For two states of one connection, between which nobody else can have used this seat: nothing is
/// done in its name but `requests`.
void check_consent(const Sight& before, const Sight& after, const std::deque<Request>& requests);

}  // namespace teahouse::net
