#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "src/net/transport.h"

/// What each system's transport says when a socket closes.
namespace teahouse::sockets {

inline net::TransportEvent closed_since(std::string why) {
    return {net::TransportEvent::Kind::Closed, std::move(why)};
}

inline net::TransportEvent unknown_host(const net::Url& url) {
    return closed_since(fmt::format("the name {} cannot be found", url.host));
}

inline net::TransportEvent unreachable(const net::Url& url) {
    return closed_since(fmt::format("no server answers at {}", url.authority()));
}

inline net::TransportEvent not_upgraded(const net::Url& url, unsigned status) {
    return closed_since(
        status >= 500
            ? fmt::format("the server is full or down (status {})", status)
            : fmt::format("{} has no tables, and answers with status {}", url.text(), status));
}

inline net::TransportEvent not_secured(const net::Url& url) {
    return closed_since(fmt::format("no secure connection can be made with {}", url.authority()));
}

inline net::TransportEvent untrusted(const net::Url& url, std::string_view why) {
    return {net::TransportEvent::Kind::Untrusted,
            fmt::format("the certificate of {} is not trusted: {}", url.host, why)};
}

inline net::TransportEvent connection_lost() {
    return closed_since("the connection was lost");
}

}  // namespace teahouse::sockets
