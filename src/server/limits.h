#pragma once

#include <chrono>

namespace teahouse::server {

/// docs/server.md says what happens past each.
struct Limits {
    int tables = 2000;
    int connections = 5000;
    int watchers = 50;  ///< At one table.
    /// From one connection. Twice as many may come at once.
    int messages_per_second = 100;
    /// For a request to arrive, and then for the first message.
    std::chrono::milliseconds greeting = std::chrono::seconds(10);
    /// For a connection that does not even answer pings.
    std::chrono::milliseconds silence = std::chrono::seconds(60);
    /// For a game in play in which nothing happens.
    std::chrono::milliseconds idle_game = std::chrono::hours(24 * 7);
    /// For a table that waits for its guest, or whose game is over.
    std::chrono::milliseconds idle_table = std::chrono::hours(24);
};

}  // namespace teahouse::server
