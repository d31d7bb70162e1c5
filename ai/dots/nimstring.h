#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "ai/budget.h"
#include "ai/dots/hash_table.h"
#include "ai/dots/regions.h"

namespace teahouse::ai::dots {

/// Nimstring is the fight for control with the score left out: whoever must first open a long
/// link loses. Each region is worth a heap of Nim, and the heaps add by exclusive or.
class Nimstring {
public:
    explicit Nimstring(std::size_t hash_bytes) : table_(hash_bytes) {}

    void grow_older() { table_.grow_older(); }

    /// Whether no region has more than `largest_region` short links.
    static bool can_analyse(const ChainGraph& graph, int largest_region);
    /// Whether the side to move wins control. Nothing if it cannot analyse the graph, or if the
    /// budget runs out.
    std::optional<bool> mover_wins(const ChainGraph& graph, int largest_region, Budget& budget);
    /// The value of one of the parts of Regions. Nothing if the budget runs out.
    std::optional<int> value(const ChainGraph& region, Budget& budget);

private:
    /// One bit for each value that a region may still have.
    using Candidates = std::uint32_t;

    /// A position in which all regions but the largest have been added up to one heap.
    struct Sum {
        Regions regions;
        Key key = 0;  ///< Of the largest region.
        int heap = 0;
        int size = 0;
    };

    struct Ply {
        ChainGraph scratch;
        std::vector<Sum> storage;
        std::vector<Sum*> options;
    };

    void add_up(Sum& sum, const ChainGraph& graph, int ply, Budget& budget);
    std::optional<bool> recall(const Sum& sum, int value) const;
    bool has_value(const Sum& sum, int value, int ply, Budget& budget);
    bool has_value(const ChainGraph& region, Key key, int value, int ply, Budget& budget);
    bool can_move_to(const ChainGraph& region, int value, int ply, Budget& budget);
    int value_of(const ChainGraph& region, int ply, Budget& budget);

    HashTable<Candidates> table_;
    std::deque<Ply> plies_;
};

}  // namespace teahouse::ai::dots
