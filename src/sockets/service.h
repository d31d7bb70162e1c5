#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace teahouse::sockets {

/// The answer to a GET. What it views must last as long as the Listener.
struct Page {
    int status = 200;
    std::string_view type{};
    std::string_view body{};
    /// Its address changes whenever it does, so a browser may keep it.
    bool is_immutable = false;
};

enum class SocketId : std::uint64_t { None };

struct Outgoing {
    SocketId to{};
    std::string text{};
    /// The socket is closed after it, and the Service hears no more of it.
    bool is_last = false;
};

/// What is behind a Listener's WebSockets. One thread calls it.
class Service {
public:
    Service() = default;
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    virtual ~Service() = default;

    /// `target` is the request's path and query.
    virtual void opened(SocketId socket, std::string_view target) = 0;
    virtual void received(SocketId socket, std::string_view text) = 0;
    virtual void closed(SocketId socket) = 0;
    /// What is to be sent. It is asked after each batch of events, and twenty times a second.
    virtual std::vector<Outgoing> settle() = 0;
};

}  // namespace teahouse::sockets
