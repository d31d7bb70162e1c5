#pragma once

#include <string>
#include <vector>

namespace teahouse::sockets {

/// The IPv4 addresses of this machine's interfaces that are up, the likeliest for a guest first and
/// loopback last. Nothing is sent to find them.
std::vector<std::string> own_addresses();

}  // namespace teahouse::sockets
