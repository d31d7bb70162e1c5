#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "src/net/link.h"
#include "src/net/protocol.h"
#include "src/net/transport.h"
#include "src/platform/files.h"

namespace teahouse::app {

/// A server inside this program. It listens for as long as it lives.
struct OwnServer {
    OwnServer() = default;
    OwnServer(const OwnServer&) = delete;
    OwnServer& operator=(const OwnServer&) = delete;
    virtual ~OwnServer() = default;

    net::Url local_url;
    net::Url guest_url;
    bool has_browser_version = false;
};

/// The ways to a friend that a platform has. Nothing is opened until it is asked for.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    virtual std::unique_ptr<net::Transport> make_transport() = 0;
    /// Real time, which no boss key stops.
    virtual net::Milliseconds now() const;

    /// A browser cannot listen, and has this instead: where its page came from.
    virtual std::optional<net::Url> page_server() const { return std::nullopt; }
    /// A browser keeps the table in its address bar, so that a reload finds it.
    virtual void note_table(const std::optional<net::Link>& /*link*/) {}

    /// The tables are kept in `home`. Throws std::runtime_error with a message that is fit to show.
    virtual std::unique_ptr<OwnServer> listen(const std::string& address, std::uint16_t port,
                                              const platform::Path& home);
};

}  // namespace teahouse::app
