#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "src/net/link.h"
#include "src/sockets/service.h"

namespace teahouse::sockets {

/// Serves pages, and WebSockets at `/socket`, on a thread of its own until it is destroyed.
class Listener {
public:
    struct Setup {
        std::string address;
        std::uint16_t port;
        int most_connections;
        std::size_t most_message_bytes;
        /// For a request to arrive, and for a close to be answered.
        std::chrono::milliseconds greeting;
        /// For a WebSocket that answers no ping.
        std::chrono::milliseconds silence;
        /// By its path, which is as the request spells it.
        std::function<Page(std::string_view)> page_at;
        std::function<void(const std::string&)> warn;
    };

    /// Throws InputError if the address is none, and std::runtime_error if it cannot be had.
    Listener(Setup setup, Service& service);
    /// Sends what is still to be sent, for a moment at most.
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    const net::Url& url() const;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

/// Waits for SIGINT or SIGTERM. `begin` is called first, once they no longer kill the program.
void wait_for_stop_signal(const std::function<void()>& begin);

}  // namespace teahouse::sockets
