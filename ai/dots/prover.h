#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/budget.h"
#include "ai/dots/link_order.h"
#include "ai/dots/margin_table.h"
#include "ai/dots/network.h"

namespace teahouse::ai::dots {

/// The graphs that some thread is searching, so that the others can turn to something else first.
/// It is only a hint: a claim may be lost.
class Claims {
public:
    void claim(Key key) { slot_of(key).store(key, std::memory_order_relaxed); }
    void release(Key key) { slot_of(key).store(0, std::memory_order_relaxed); }
    bool is_claimed(Key key) { return slot_of(key).load(std::memory_order_relaxed) == key; }

private:
    std::atomic<Key>& slot_of(Key key) { return slots_[key % slots_.size()]; }

    std::array<std::atomic<Key>, 4096> slots_{};
};

/// How far a search checks what the network believes: until the logarithm of its odds is beyond
/// this. With nothing here the network is never believed, and the search proves.
using Rigour = std::optional<int>;

/// One thread's search for whether a margin reaches a target. A target has the parity of the boxes.
class Prover {
public:
    struct Result {
        Bounds bounds;
        /// A link that gets at least `bounds.low`, if the target was reached.
        std::optional<Link> link{};
    };

    /// Hears of each question that the table cannot answer, and may search it.
    using Observer = std::function<void(int target)>;

    Prover(MarginTable& table, const Network& network) : table_(table), network_(network) {}

    /// What is proven without a search. The next search needs `begin` again.
    Bounds recall(const ChainGraph& graph);

    /// Turns to a graph that PackedGraph can hold. With `claims` it shares the work with others.
    void begin(const ChainGraph& graph, Rigour rigour = {}, Claims* claims = nullptr);
    void report_to(Observer observer) { observer_ = std::move(observer); }
    const PackedGraph& graph() const { return graph_; }

    /// Searches unless the answer is known.
    Bounds narrow(int target, Budget& budget);
    /// Always searches, and so finds a link.
    Result search(int target, Budget& budget);
    /// What the side to move gets by one link.
    Bounds try_link(const Link& link, int target, Budget& budget);

private:
    using Option = Candidate;
    using Options = std::span<Option>;

    /// What an option gives and leaves, for as long as it is being looked up.
    struct Sequel {
        Gift gift;
        int boxes = 0;
    };

    /// The search of one graph.
    struct Node {
        /// Nothing at the root, where another thread's answer would be no use without its link.
        std::optional<Key> key;
        int target;
        Result result;

        /// Takes in what a link gets. True if that reaches the target.
        bool consider(const Link& link, Bounds bounds);
    };

    void expand(Node& node, Budget& budget);
    void try_all(Node& node, Options options, Budget& budget);
    Options look_up(Node& node, Options options, Budget& budget);
    void ask_network_about(Options options, int target);
    bool is_answered_by_others(Node& node) const;
    void bring_forward_unclaimed(Options options) const;
    Bounds settle(Gift gift, Key key, int target, Budget& budget);
    Bounds recall(Key key);
    Bounds narrow(Key key, Bounds known, int target, Budget& budget);
    std::optional<Bounds> belief(int target) const;
    Key current_key() const { return graph_.key() + salt_; }
    bool is_shared() const;

    MarginTable& table_;
    const Network& network_;
    Rigour rigour_;
    /// Keeps what is only believed apart from what is proven, and one rigour from another.
    Key salt_ = 0;
    Claims* claims_ = nullptr;
    Observer observer_;
    PackedGraph graph_;
    ChainGraph unpacked_;
    LinkOrder order_;
    std::array<Sequel, PackedGraph::most_links> sequels_;
    /// Those of all the turns being searched. They live here to keep the stack small.
    std::vector<Option> options_;
    std::size_t options_in_use_ = 0;
};

}  // namespace teahouse::ai::dots
