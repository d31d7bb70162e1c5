#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "src/app/friends/network.h"
#include "tests/support/loopback.h"

namespace teahouse::app {

/// One server's tables with no socket, which every address leads to. Its time is a test's to set.
class MemoryNetwork final : public Network {
public:
    /// With a `home`, the tables outlast their server.
    explicit MemoryNetwork(const std::optional<platform::Path>& home = {}) : wire({}, home) {
        wire.kill();
    }

    std::unique_ptr<net::Transport> make_transport() override {
        ++transports;
        return wire.transport();
    }
    net::Milliseconds now() const override { return wire.now; }
    std::optional<net::Url> page_server() const override { return page; }
    void note_table(const std::optional<net::Link>& link) override { noted = link; }

    std::unique_ptr<OwnServer> listen(const std::string& address, std::uint16_t port,
                                      const platform::Path& /*home*/) override {
        if (!listening_on.empty()) {
            throw std::runtime_error("the port is in use");
        }
        listening_on = address + ':' + std::to_string(port);
        return std::make_unique<Listener>(*this, port);
    }

    testing::Loopback wire;
    std::optional<net::Url> page;
    bool has_browser_version = true;

    std::string listening_on;
    int transports = 0;
    std::optional<net::Link> noted;

private:
    struct Listener final : OwnServer {
        Listener(MemoryNetwork& owner, std::uint16_t port) : network(owner) {
            local_url = {.host = "127.0.0.1", .port = port};
            guest_url = {.host = "host.test", .port = port};
            has_browser_version = network.has_browser_version;
            network.wire.start();
        }
        ~Listener() override {
            network.wire.settle();
            network.wire.kill();
            network.listening_on.clear();
        }

        MemoryNetwork& network;
    };
};

}  // namespace teahouse::app
