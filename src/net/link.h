#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace teahouse::net {

/// A table's code or a seat's secret: 130 bits from the system's random source, in base 32.
std::string new_key();
bool is_key(std::string_view text);

/// Where a server is: `http://192.168.1.20:8765/` or `https://example.org/teahouse/`.
struct Url {
    bool is_secure = false;
    std::string host{};  ///< An IPv6 address has no brackets here.
    std::uint16_t port = 80;
    std::string folder = "/";  ///< It begins and ends with a slash.

    /// The host, with the port unless that is the scheme's own.
    std::string authority() const;
    std::string text() const;

    bool operator==(const Url&) const = default;
};

/// A table. The code is in the query, where a proxy can see it.
struct Link {
    Url server{};
    std::string code{};

    /// `http://HOST:PORT/?table=CODE`, which opens the browser version at that table.
    std::string text() const;
    /// `/socket?table=CODE`, below the server's folder.
    std::string socket_target() const;
    /// `ws://HOST:PORT/socket?table=CODE`, or `wss:`.
    std::string socket_url() const;

    bool operator==(const Link&) const = default;
};

/// These two take text as people paste it, and throw InputError.
Url parse_url(std::string_view text);
Link parse_link(std::string_view text);
/// Whether the text is meant as a table's link, though it may be a broken one.
bool looks_like_link(std::string_view text);

/// What follows `table=` in the query of a URL or of a request's target.
std::optional<std::string> code_in(std::string_view target);

}  // namespace teahouse::net
