#pragma once

#include "ai/budget.h"

namespace teahouse::ai::dots {

/// Shares out the limits of one move among the searches that work on it in turn.
class Allowance {
public:
    explicit Allowance(const Limits& limits) : whole_(limits) {}

    /// Calls `search` with a budget of this share of what is left, and at most `most_nodes`.
    template <typename Search>
    auto spend(double share, std::uint64_t most_nodes, Search search) {
        Limits part = whole_.limits();
        if (part.time) {
            part.time = std::chrono::ceil<Milliseconds>((*part.time - elapsed()) * share);
        }
        if (part.nodes) {
            const std::uint64_t left = *part.nodes - std::min(*part.nodes, nodes_);
            most_nodes =
                std::min(most_nodes, left - static_cast<std::uint64_t>(left * (1 - share)));
        }
        part.nodes = most_nodes;
        Budget budget(std::move(part));
        budget.check();
        auto result = search(budget);
        nodes_ += budget.nodes();
        return result;
    }

    template <typename Search>
    auto spend(double share, Search search) {
        return spend(share, UINT64_MAX, search);
    }

    /// Whether a limit has been reached, or the search was stopped.
    bool is_spent() {
        return whole_.check() || nodes_ >= whole_.limits().nodes.value_or(UINT64_MAX);
    }

    std::uint64_t nodes() const { return nodes_; }
    Milliseconds elapsed() const { return whole_.elapsed(); }

private:
    Budget whole_;
    std::uint64_t nodes_ = 0;
};

}  // namespace teahouse::ai::dots
