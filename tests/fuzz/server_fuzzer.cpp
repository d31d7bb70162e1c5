// Each line is a message to the server. Its first byte says from which of four connections, and how
// much time has passed. Whatever they send, an honest watcher must find nothing to distrust.
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "src/base/text.h"
#include "src/net/client.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/loopback.h"

using namespace teahouse;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const net::Link link{.code = std::string(26, 'a')};
    testing::Loopback server;
    net::Client watcher({link}, server.transport());
    std::array<std::unique_ptr<net::Transport>, 4> lines;
    const std::string text = testing::text_from(data, size);
    for (const std::string_view message : base::split(text, "\n")) {
        const auto choice = static_cast<unsigned char>(message.front());
        server.now += rules::Milliseconds(choice < 128 ? choice : choice * 1000);
        std::unique_ptr<net::Transport>& line = lines.at(choice % lines.size());
        if (!line) {
            line = server.transport();
            line->open(link);
        }
        line->send(std::string(message.substr(1)));
        while (const std::optional<net::TransportEvent> event = line->next_event()) {
            if (event->kind == net::TransportEvent::Kind::Message) {
                net::read_server_message(event->text);
            } else if (event->kind == net::TransportEvent::Kind::Closed) {
                line.reset();
                break;
            }
        }
        watcher.poll(server.now);
        testing::insist(watcher.status() != net::Client::Status::Ended || watcher.dismissal());
        if (!watcher.has_table()) {
            watcher.try_again();
        }
    }
    return 0;
}
