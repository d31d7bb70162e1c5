#include "src/app/friends/network.h"

#include <chrono>
#include <stdexcept>

namespace teahouse::app {

net::Milliseconds Network::now() const {
    return std::chrono::duration_cast<net::Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<OwnServer> Network::listen(const std::string& /*address*/, std::uint16_t /*port*/,
                                           const platform::Path& /*home*/) {
    throw std::runtime_error("this version of Teahouse cannot hold a table itself");
}

}  // namespace teahouse::app
