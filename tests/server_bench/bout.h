#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "src/net/client.h"

namespace teahouse::testing {

using BenchClock = std::chrono::steady_clock;

/// What a new watcher is shown, unless it is turned away.
std::optional<net::State> look_at(const net::Link& link);

/// Two clients at a table, who play at random on a clock, game after game.
class Bout {
public:
    /// The number picks the variant and the moves. It waits until both are seated.
    Bout(const net::Url& server, int number);

    const net::Link& link() const { return players_[0].ticket().link; }
    /// The latest that the server has acknowledged to either.
    const net::State& latest() const;

    /// Throws if a client has given up.
    void poll();
    void reconnect_now();
    /// Both see the same, and wait for nothing.
    bool is_settled() const;
    /// A move, or else a rematch. It must be settled. Returns whether it was a move.
    bool go_on();

private:
    std::array<net::Client, 2> players_;
    rules::Random random_;
};

}  // namespace teahouse::testing
