#include "src/sockets/addresses.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

namespace teahouse::sockets {
namespace {

/// A home network is nearly always in 192.168; 169.254 is an interface that has found none.
auto unlikeliness(const Interface& one) {
    const std::uint32_t network = one.address >> 16;
    return std::tuple(network == 0xA9FE, one.is_side_door, network != 0xC0A8);
}

}  // namespace

std::vector<std::string> own_addresses(std::vector<Interface> interfaces) {
    std::erase_if(interfaces, [](const Interface& one) { return one.address >> 24 == 127; });
    std::ranges::stable_sort(interfaces, {}, unlikeliness);
    std::vector<std::string> addresses;
    addresses.reserve(interfaces.size() + 1);
    for (const auto& [address, is_side_door] : interfaces) {
        addresses.push_back(fmt::format("{}.{}.{}.{}", address >> 24, address >> 16 & 255,
                                        address >> 8 & 255, address & 255));
    }
    addresses.emplace_back("127.0.0.1");
    return addresses;
}

}  // namespace teahouse::sockets
