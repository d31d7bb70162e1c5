#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "src/base/text.h"
#include "src/net/client.h"
#include "tests/support/games.h"
#include "tests/support/loopback.h"

namespace teahouse::testing {

/// Clients at one table of a Loopback.
struct Party {
    explicit Party(const server::Limits& limits = {}, std::optional<platform::Path> home = {})
        : server(limits, std::move(home)) {}

    net::Client& come(net::Ticket ticket) {
        clients.emplace_back(std::move(ticket), server.transport());
        settle();
        return clients.back();
    }

    net::Client& open(const net::Terms& terms) {
        return come({link, net::new_key(), "Ann", terms});
    }
    net::Client& join() { return come({link, net::new_key(), "Ben"}); }
    net::Client& watch() { return come({link}); }

    void settle() {
        for (int round = 0; round < 2; ++round) {
            for (net::Client& client : clients) {
                client.poll(server.now);
            }
        }
    }

    void pass(rules::Milliseconds time) {
        server.now += time;
        server.settle();
        settle();
    }

    /// Each action by whoever may take it.
    void play(std::string_view actions) {
        for (const std::string_view word : base::split(actions)) {
            for (net::Client& client : clients) {
                if (client.may_act()) {
                    client.act(rules::parse_action(client.referee().position(), word));
                }
            }
            settle();
        }
    }

    Loopback server;
    net::Link link{{.host = "127.0.0.1"}, net::new_key()};
    std::list<net::Client> clients;
};

/// A visitor who sends whatever a test likes.
class Stranger {
public:
    Stranger(Loopback& server, const net::Link& link) : line_(server.transport()) {
        line_->open(link);
    }

    /// All that has come since the last time, a message a line.
    std::string hear() {
        std::string heard;
        while (const std::optional<net::TransportEvent> event = line_->next_event()) {
            heard +=
                event->kind == net::TransportEvent::Kind::Closed ? "closed" : event->text + "\n";
        }
        return heard;
    }

    std::string say(const std::string& text) {
        line_->send(text);
        return hear();
    }

    std::string ask(const net::VisitorMessage& message) {
        return say(net::write_visitor_message(message));
    }

private:
    std::unique_ptr<net::Transport> line_;
};

inline net::Terms terms_of(std::string_view rule, rules::TimeControl time_control = {},
                           rules::Opening opening = rules::Opening::Free) {
    return {rules::Referee(variant(rule), opening), time_control};
}

/// The reason of the last refusal that has come, or "".
inline std::string refusal_of(net::Client& client) {
    std::string reason;
    for (const net::Notice& notice : client.take_notices()) {
        if (const auto* const refused = std::get_if<net::Refused>(&notice)) {
            reason = refused->reason;
        }
    }
    return reason;
}

}  // namespace teahouse::testing
