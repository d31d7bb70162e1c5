#include "src/app/shell/machine_network.h"

#include "src/server/server.h"
#include "src/sockets/dialer.h"

namespace teahouse::app {
namespace {

struct EmbeddedServer final : OwnServer {
    explicit EmbeddedServer(const server::Options& options) : running(options) {
        local_url = running.local_url();
        guest_url = running.guest_url();
        has_browser_version = options.web.has_value();
    }

    server::Server running;
};

}  // namespace

std::unique_ptr<net::Transport> MachineNetwork::make_transport() {
    return sockets::make_transport();
}

std::unique_ptr<OwnServer> MachineNetwork::listen(const std::string& address, std::uint16_t port,
                                                  const platform::Path& home) {
    return std::make_unique<EmbeddedServer>(
        server::Options{.address = address,
                        .port = port,
                        .home = home,
                        .web = server::installed_web_folder(),
                        .warn = [this](const std::string& trouble) { storage_.log(trouble); }});
}

}  // namespace teahouse::app
