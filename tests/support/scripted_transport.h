#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "src/net/transport.h"

namespace teahouse::testing {

/// What a made-up server says and hears.
struct Script {
    std::deque<net::TransportEvent> events;
    std::vector<std::string> sent;
    int opened = 0;

    void say(std::string text) {
        events.push_back({net::TransportEvent::Kind::Message, std::move(text)});
    }
};

class ScriptedTransport : public net::Transport {
public:
    explicit ScriptedTransport(Script& script) : script_(script) {}

    void open(const net::Link& /*link*/) override {
        ++script_.opened;
        script_.events.push_front({net::TransportEvent::Kind::Opened});
    }
    void send(const std::string& text) override { script_.sent.push_back(text); }
    void close() override { script_.events.clear(); }

    std::optional<net::TransportEvent> next_event() override {
        if (script_.events.empty()) {
            return std::nullopt;
        }
        net::TransportEvent event = std::move(script_.events.front());
        script_.events.pop_front();
        return event;
    }

private:
    Script& script_;
};

}  // namespace teahouse::testing
