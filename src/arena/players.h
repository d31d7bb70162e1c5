#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "src/seats/seat.h"

namespace teahouse::arena {

/// By a name such as `fire`, `full,time_ms=50`, `naive` or `gomocup:COMMAND`. Throws InputError if
/// there is no such player for games from `start`.
std::unique_ptr<seats::Seat> make_player(std::string_view name, const rules::Position& start,
                                         const ai::Limits& limits);

/// About how many nodes such a player of a game with stones searches for a move. An outside program
/// is taken to be like ours.
std::uint64_t foresight_of(std::string_view name, const rules::Position& start,
                           const ai::Limits& limits);

}  // namespace teahouse::arena
