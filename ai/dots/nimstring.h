#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/budget.h"
#include "ai/dots/hash_table.h"
#include "ai/dots/region_view.h"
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

    using Region = RegionView::Region;

    /// A move, after which all regions but the largest have been added up to one heap.
    struct Sum {
        Link link;
        Region largest;
        int heap = 0;
    };

    /// What a search works on. It is too large for the stack.
    struct Desk {
        PackedGraph graph;
        RegionView view;
        /// Of all the turns being searched.
        std::vector<Sum> options;
        std::vector<Region> parts;
    };

    Region take_up(const ChainGraph& region);
    Sum add_up(const Region& region, const Link& link, Budget& budget);
    bool list_options(const Region& region, int value, Budget& budget);
    std::optional<bool> recall(const Sum& sum, int value) const;
    bool has_value(const Sum& sum, int value, Budget& budget);
    bool has_value(const Region& region, int value, Budget& budget);
    static int likely_work(const Sum& sum, int value);
    bool can_move_to(const Region& region, int value, Budget& budget);
    int value_of(const Region& region, Budget& budget);

    HashTable<Candidates> table_;
    std::unique_ptr<Desk> desk_ = std::make_unique<Desk>();
};

}  // namespace teahouse::ai::dots
