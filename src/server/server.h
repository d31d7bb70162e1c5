#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "src/net/link.h"
#include "src/platform/files.h"
#include "src/server/limits.h"

namespace teahouse::server {

inline constexpr std::uint16_t usual_port = 8765;

/// The browser version that is installed with this program, if there is one.
std::optional<platform::Path> installed_web_folder();

struct Options {
    /// "0.0.0.0" is every interface.
    std::string address = "127.0.0.1";
    /// 0 takes a free one.
    std::uint16_t port = usual_port;
    /// Where the tables are kept. It is made if need be, and only one server can use it.
    platform::Path home{};
    /// The browser version. Without it a plain page says that the guest needs Teahouse.
    std::optional<platform::Path> web{};
    Limits limits{};
    /// Hears of trouble, such as a full disk, on any thread.
    std::function<void(const std::string&)> warn{};
};

/// Listens, on a thread of its own, from its making to its end. The tables in its home go on.
class Server {
public:
    /// Throws InputError for a bad address or folder, and std::runtime_error if the port or the
    /// home cannot be had. The message is fit to show.
    explicit Server(Options options);
    /// Sends what is still to be sent, for a moment at most, and closes every socket.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// With the address that it listens on, and the port that it got.
    net::Url url() const;
    /// For this machine: loopback in place of every interface.
    net::Url local_url() const;
    /// For a guest: the first of sockets::own_addresses() in place of every interface.
    net::Url guest_url() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace teahouse::server
