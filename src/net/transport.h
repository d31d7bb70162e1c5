#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "src/net/link.h"

namespace teahouse::net {

struct TransportEvent {
    enum class Kind : std::uint8_t {
        Opened,
        Message,
        Closed,     ///< Also when it could not be opened.
        Untrusted,  ///< Closed, since the certificate is bad. Trying again would not help.
    };

    Kind kind = Kind::Closed;
    std::string text{};  ///< The message, or else a clause that says why it closed, if known.
};

/// One WebSocket at a time, for one thread. Only wait_for() waits, and nothing throws.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// Begins to connect to the link's socket_url(). Any earlier socket has been closed.
    virtual void open(const Link& link) = 0;
    /// One text message. It is dropped if the socket is not open.
    virtual void send(const std::string& text) = 0;
    /// Drops the socket, if there is one, and its events that were not taken. No Closed follows.
    virtual void close() = 0;
    virtual std::optional<TransportEvent> next_event() = 0;

    /// Until there may be an event. For a program that has no frames to draw.
    virtual void wait_for(std::chrono::milliseconds /*time*/) {}
};

}  // namespace teahouse::net
