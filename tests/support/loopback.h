#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "src/net/transport.h"
#include "src/server/tables.h"

namespace teahouse::testing {

/// A server's tables with no socket, and a time that a test sets. It outlives its transports.
class Loopback {
public:
    explicit Loopback(const server::Limits& limits = {}, std::optional<platform::Path> home = {})
        : limits_(limits), home_(std::move(home)) {
        start();
    }

    std::unique_ptr<net::Transport> transport() { return std::make_unique<Plug>(*this); }

    /// Breaks every connection, and loses what was on its way.
    void cut() {
        while (!plugs_.empty()) {
            Plug& plug = *plugs_.begin()->second;
            plug.close();
            plug.events.push_back({net::TransportEvent::Kind::Closed});
        }
    }

    /// As if the server were killed: all that is not in its home is lost.
    void kill() {
        tables_.reset();
        journal_.reset();
        cut();
    }

    void start() {
        tables_.emplace(
            limits_, home_ ? &journal_.emplace(*home_) : nullptr, [this] { return now; },
            [this](const std::string& warning) { warnings += warning + "\n"; });
    }

    /// Lets the server answer. Asking a transport for an event does this too.
    void settle() {
        if (!tables_) {
            return;
        }
        for (sockets::Outgoing& outgoing : tables_->settle()) {
            if (const auto found = plugs_.find(outgoing.to); found != plugs_.end()) {
                auto& events = found->second->events;
                events.push_back({net::TransportEvent::Kind::Message, std::move(outgoing.text)});
                if (outgoing.is_last) {
                    events.push_back({net::TransportEvent::Kind::Closed});
                    plugs_.erase(found);
                }
            }
        }
    }

    rules::Milliseconds now{};
    std::string warnings;

private:
    class Plug : public net::Transport {
    public:
        explicit Plug(Loopback& server) : server_(server) {}
        ~Plug() override { unplug(); }

        void open(const net::Link& link) override {
            using enum net::TransportEvent::Kind;
            events.push_back({server_.tables_ ? Opened : Closed});
            if (server_.tables_) {
                id_ = sockets::SocketId{++server_.opened_};
                server_.plugs_[id_] = this;
                server_.tables_->opened(id_, link.socket_target());
            }
        }

        void send(const std::string& text) override {
            if (server_.plugs_.contains(id_)) {
                server_.tables_->received(id_, text);
            }
        }

        void close() override { unplug(); }

        std::optional<net::TransportEvent> next_event() override {
            server_.settle();
            if (events.empty()) {
                return std::nullopt;
            }
            net::TransportEvent event = std::move(events.front());
            events.pop_front();
            return event;
        }

        std::deque<net::TransportEvent> events;

    private:
        void unplug() {
            events.clear();
            if (server_.plugs_.erase(id_) > 0 && server_.tables_) {
                server_.tables_->closed(id_);
            }
        }

        Loopback& server_;
        sockets::SocketId id_{};
    };

    server::Limits limits_;
    std::optional<platform::Path> home_;
    std::optional<server::Journal> journal_;
    std::optional<server::Tables> tables_;
    std::map<sockets::SocketId, Plug*> plugs_;
    std::uint64_t opened_ = 0;
};

}  // namespace teahouse::testing
