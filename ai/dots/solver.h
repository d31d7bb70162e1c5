#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/budget.h"
#include "ai/dots/bounds.h"
#include "ai/dots/hash_table.h"
#include "ai/dots/prover.h"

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

    explicit Solver(std::size_t hash_bytes);

    void grow_older() { table_->grow_older(); }

    /// What is known without a search.
    Bounds recall(const ChainGraph& graph, Key key) const;

    /// The graph must have a link. It uses as many threads as the budget's limits allow.
    Proof test(const ChainGraph& graph, int target, Budget& budget);

    /// The margin, as narrowly as the budget allows.
    Bounds margin(const ChainGraph& graph, Budget& budget);

    /// What a search that trusts the network takes one link to get. The graph is one that
    /// PackedGraph can hold.
    Bounds believed_of(const ChainGraph& graph, int link, int target, Rigour rigour,
                       Budget& budget);

private:
    Prover& prover(int thread) const;
    Prover::Result search_together(const ChainGraph& graph, int target, int threads,
                                   Budget& budget);

    /// On the heap, so that the provers can rely on where it is.
    std::unique_ptr<MarginTable> table_;
    /// One for each thread. All that they hold is scratch space.
    mutable std::vector<std::unique_ptr<Prover>> provers_;
};

/// A target between the bounds that halves them. Margins go in steps of two.
inline int middle_target(Bounds bounds) {
    return bounds.low + 2 * ((bounds.high - bounds.low + 2) / 4);
}

}  // namespace teahouse::ai::dots
