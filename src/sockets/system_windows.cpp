#ifdef _WIN32

#include <vector>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
// After Winsock, which it needs.
#include <iphlpapi.h>

#include "src/sockets/addresses.h"
#include "src/sockets/descriptors.h"

namespace teahouse::sockets {

std::vector<Interface> list_interfaces() {
    constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG bytes = 0;
    GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &bytes);
    std::vector<IP_ADAPTER_ADDRESSES> list(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, flags, nullptr, list.data(), &bytes) != NO_ERROR) {
        return {};
    }
    std::vector<Interface> found;
    for (const auto* adapter = list.data(); adapter != nullptr; adapter = adapter->Next) {
        for (const auto* entry = adapter->FirstUnicastAddress;
             entry != nullptr && adapter->OperStatus == IfOperStatusUp; entry = entry->Next) {
            found.push_back(
                {ntohl(reinterpret_cast<sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr.s_addr),
                 adapter->FirstGatewayAddress == nullptr});
        }
    }
    return found;
}

int make_room_for_sockets(int wanted) {
    return wanted;
}

void keep_from_children(std::uintptr_t socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

}  // namespace teahouse::sockets

#endif
