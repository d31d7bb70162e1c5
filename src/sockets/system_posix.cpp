#ifndef _WIN32

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>

#include "src/sockets/addresses.h"
#include "src/sockets/descriptors.h"

namespace teahouse::sockets {
namespace {

/// Containers, virtual machines and tunnels.
bool is_side_door(std::string_view name) {
    constexpr std::array prefixes{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet",
                                  "lxc",    "lxd", "tun",  "utun",  "wg"};
    return std::ranges::any_of(prefixes,
                               [&](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::vector<Interface> list_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & IFF_RUNNING) != 0) {
            found.push_back(
                {ntohl(reinterpret_cast<sockaddr_in*>(entry->ifa_addr)->sin_addr.s_addr),
                 is_side_door(entry->ifa_name)});
        }
    }
    return found;
}

int make_room_for_sockets(int wanted) {
    constexpr rlim_t for_files = 64;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::clamp(wanted + for_files, limit.rlim_cur, limit.rlim_max),
                        limit.rlim_max};
    const rlim_t room = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return static_cast<int>(std::min<rlim_t>(wanted, room - std::min(for_files, room / 2)));
}

void keep_from_children(std::uintptr_t socket) {
    fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

}  // namespace teahouse::sockets

#endif
