#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace teahouse::sockets {

struct Interface {
    std::uint32_t address = 0;  ///< IPv4.
    /// It leads to a container, a virtual machine or a tunnel, and hardly to a friend's phone.
    bool is_side_door = false;
};

/// Those that are up. Nothing is sent to find them.
std::vector<Interface> list_interfaces();

/// The likeliest for a guest first, and loopback last, which is always there.
std::vector<std::string> own_addresses(std::vector<Interface> interfaces = list_interfaces());

}  // namespace teahouse::sockets
