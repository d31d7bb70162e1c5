#pragma once

#include <cstdint>

namespace teahouse::sockets {

/// Raises the limit on open files as far as need be. Returns how many of `wanted` now fit.
int make_room_for_sockets(int wanted);

/// So that an outside engine that the game starts does not hold the socket open.
void keep_from_children(std::uintptr_t socket);

}  // namespace teahouse::sockets
