#pragma once

#include <optional>
#include <vector>

#include "ai/dots/allowance.h"
#include "ai/dots/nimstring.h"
#include "ai/dots/tree_search.h"
#include "ai/levels.h"

namespace teahouse::ai::dots {

/// What the searches keep from one move to the next, and how they share the memory.
struct Memory {
    explicit Memory(std::size_t hash_bytes)
        : bytes(hash_bytes), solver(bytes / 2), nimstring(bytes / 4), tree_bytes(bytes / 4) {}

    std::size_t bytes;
    Solver solver;
    Nimstring nimstring;
    std::size_t tree_bytes;
};

/// Thinks about one graph: by proof if it can, else by the fight for control, else by a search
/// that trusts the network, else by playouts.
class Planner {
public:
    /// `lead` is how far the side to move on `graph` is ahead already.
    Planner(ChainGraph graph, int lead, const DotsStrength& strength, Memory& memory,
            Allowance& allowance, base::Random& random);

    /// `listener` hears a first guess at once, and then each better one.
    void report_to(GuessListener listener);

    /// What has been proven of the graph's margin.
    Bounds bounds() const { return bounds_; }

    /// Whether the strength allows a proof, and there is hope of one.
    bool is_within_reach() const;
    /// Whether the strength allows a search that trusts the network, and the graph suits one.
    bool can_be_selective() const;
    /// Takes a short look with such a search. True if that went so quickly that a proof may follow.
    bool scout();
    /// Tries to decide whether the margin reaches `target`, with a share of what is left.
    bool decide(int target, double share);
    /// Tries for the exact margin, with all that is left.
    void prove_margin();
    /// If the game is proven drawn or lost, prefers the best link that is hardest to answer.
    void set_trap();

    /// The best link by all that has been proven, or else by judgement. The graph must have one.
    Guess choose(bool is_mirrored);
    /// Has playouts judge, which tell the margin better than who wins.
    void ask_for_margin() { wants_margin_ = true; }

private:
    struct Control {
        bool mover_has_it = false;
        std::vector<int> links;
    };

    Guess proven_guess() const;
    Guess judge(bool is_mirrored);
    int shortest_length() const;
    std::vector<int> plausible_links() const;
    Guess judge_endgame() const;
    std::optional<Control> fight_for_control();
    std::vector<int> links_that_win_control(Budget& budget);
    std::vector<int> links_known_to_win_control(Budget& budget);
    bool wins_control(int link, Budget& budget);
    double worth_of_control(Budget& budget);
    std::vector<int> links_of_length(int shortest, int longest) const;

    ChainGraph graph_;
    int lead_;
    DotsStrength strength_;
    Memory& memory_;
    Allowance& allowance_;
    base::Random& random_;
    Bounds bounds_;
    /// Gets at least `bounds_.low`.
    std::optional<int> proven_link_;
    GuessListener listener_;
    bool wants_margin_ = false;
};

}  // namespace teahouse::ai::dots
