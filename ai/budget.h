#pragma once

#include <chrono>
#include <cstdint>

#include "ai/search_types.h"

namespace teahouse::ai {

/// Watches the limits of one search, from the moment it is made. Each thread keeps its own copy.
class Budget {
public:
    explicit Budget(Limits limits) : limits_(std::move(limits)) {}

    /// Counts one node. False once the search must end.
    bool spend_node() {
        ++nodes_;
        if (nodes_ >= node_limit_ || nodes_ < slow_nodes ||
            nodes_ % nodes_between_clock_reads == 0) {
            return !check();
        }
        return !exhausted_;
    }

    /// For work that has kept its own count.
    void count_nodes(std::uint64_t nodes) { nodes_ += nodes; }

    /// Reads the clock now, for work that is not counted in nodes. True once the search must end.
    bool check() {
        if (limits_.heartbeat) {
            limits_.heartbeat();
        }
        exhausted_ = exhausted_ || nodes_ >= node_limit_ || limits_.stop.stop_requested() ||
                     (limits_.time && elapsed() >= *limits_.time);
        return exhausted_;
    }

    bool exhausted() const { return exhausted_; }
    std::uint64_t nodes() const { return nodes_; }
    const Limits& limits() const { return limits_; }
    Milliseconds elapsed() const {
        return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
    }

private:
    /// Any of the first nodes may wait for the system to clear a page of a new hash table.
    static constexpr std::uint64_t slow_nodes = 2048;
    static constexpr std::uint64_t nodes_between_clock_reads = 256;

    Limits limits_;
    std::uint64_t node_limit_ = limits_.nodes.value_or(UINT64_MAX);
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::uint64_t nodes_ = 0;
    bool exhausted_ = false;
};

}  // namespace teahouse::ai
