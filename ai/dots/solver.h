#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "ai/budget.h"
#include "ai/dots/bounds.h"
#include "ai/dots/hash_table.h"

namespace teahouse::ai::dots {

/// Exact search on the chain graph. It answers one question: does the margin reach a target?
/// Whatever it returns is proven; if the budget runs out, the bounds just fail to decide.
class Solver {
public:
    struct Proof {
        Bounds bounds;
        /// A link that gets at least `bounds.low`, if the target was reached.
        std::optional<int> link{};
    };

    explicit Solver(std::size_t hash_bytes) : table_(hash_bytes) {}

    void grow_older() { table_.grow_older(); }

    /// What is known without a search.
    Bounds recall(const ChainGraph& graph, Key key) const;

    /// The graph must have a link.
    Proof test(const ChainGraph& graph, int target, Budget& budget);

    /// The margin, as narrowly as the budget allows.
    Bounds margin(const ChainGraph& graph, Budget& budget);

private:
    /// A move, and the graph that it leaves.
    struct Option {
        int link = 0;
        Gift gift;
        ChainGraph rest;
        Key key = 0;
        Bounds rest_bounds;
        int rank = 0;

        Bounds bounds() const { return -receiving(gift, rest_bounds); }
    };

    /// The options of one ply. They live here to keep the stack small and their memory in use.
    struct Ply {
        std::vector<Option> storage;
        std::vector<Option*> options;
    };

    Proof search(const ChainGraph& graph, int target, int ply, Budget& budget);
    int list_options(const ChainGraph& graph, int target, Ply& ply, Budget& budget);
    void settle(Option& option, int target, int ply, Budget& budget);
    Bounds narrow(const ChainGraph& graph, Key key, Bounds known, int target, int ply,
                  Budget& budget);

    HashTable<Bounds> table_;
    std::deque<Ply> plies_;
};

/// A target between the bounds that halves them. Margins go in steps of two.
inline int middle_target(Bounds bounds) {
    return bounds.low + 2 * ((bounds.high - bounds.low + 2) / 4);
}

}  // namespace teahouse::ai::dots
