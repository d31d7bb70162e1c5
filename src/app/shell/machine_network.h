#pragma once

#include "src/app/friends/network.h"
#include "src/storage/storage.h"

namespace teahouse::app {

/// A desktop's own sockets.
class MachineNetwork final : public Network {
public:
    /// The server's troubles go to the log of `storage`.
    explicit MachineNetwork(storage::Storage& storage) : storage_(storage) {}

    std::unique_ptr<net::Transport> make_transport() override;
    std::unique_ptr<OwnServer> listen(const std::string& address, std::uint16_t port,
                                      const platform::Path& home) override;

private:
    storage::Storage& storage_;
};

}  // namespace teahouse::app
