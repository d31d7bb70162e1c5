#pragma once

#include <memory>

#include "src/net/transport.h"

namespace teahouse::sockets {

/// A WebSocket of this machine's own, which works while it is asked for events. For an `https`
/// link, the certificate must name the host and be trusted by the system, or by OpenSSL's
/// SSL_CERT_FILE.
std::unique_ptr<net::Transport> make_transport();

}  // namespace teahouse::sockets
