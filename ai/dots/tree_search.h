#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/dots/solver.h"
#include "src/base/random.h"

namespace teahouse::ai::dots {

/// A move that is not proven best, and what is expected of it.
struct Guess {
    int link = 0;
    double margin = 0;
    /// As Report::opinion.
    double opinion = 0;
    int depth = 1;
    /// Of all the playouts, and nearer 0 the fewer they were. Nothing if there were none.
    std::optional<double> mean_opinion{};
};

/// Hears of the best guess so far.
using GuessListener = std::function<void(const Guess&)>;

/// From -1 to 1, for a lead at the end of the game that is only expected, give or take `doubt`.
double opinion_of(double lead, double doubt);

/// Monte Carlo search among the short links, with playouts that end in the exact solver.
/// Positions that are reached in several ways share one node.
class TreeSearch {
public:
    struct Question {
        /// By how many boxes the side to move is ahead already.
        int lead = 0;
        /// What happens after this many turns does not count.
        int horizon = 0;
        /// If this is known, the endgame goes to that side however a playout runs.
        std::optional<bool> mover_has_control{};
        std::size_t memory_bytes = 0;
        GuessListener progress{};
    };

    TreeSearch(Question question, Solver& solver, base::Random& random, Budget& budget);

    /// Chooses among `links`: short ones, and at least one. A search runs only once.
    Guess run(const ChainGraph& graph, std::span<const int> links);

private:
    /// The end of a game, for the side to move.
    struct Result {
        double reward = 0;
        double lead = 0;

        Result operator-() const { return {-reward, -lead}; }
    };

    struct Node;

    struct Branch {
        Node* node = nullptr;
        int link = 0;
        int visits = 0;
    };

    /// What a node gets on its second visit. The branches name links of this graph.
    struct Fork {
        ChainGraph graph;
        std::vector<Branch> branches;
    };

    struct Node {
        Result mean;
        Fork* fork = nullptr;
        int lead = 0;
        int visits = 0;
        /// More visits would not change `mean`.
        bool settled = false;
    };

    Guess guess_at(const Node& root) const;
    void visit(Node& root);
    Branch& most_promising(Node& node) const;
    void expand(Node& node, const ChainGraph& graph, std::span<const int> links);
    Node& node_for(const ChainGraph& graph, int lead);
    void sample(Node& node, ChainGraph& graph, int depth);
    Result result_of(int final_lead) const;
    static void gather(Node& node);
    static const Branch& best_branch(const Node& node);

    Question question_;
    Solver& solver_;
    base::Random& random_;
    Budget& budget_;
    HashTable<std::uint32_t> node_numbers_;
    std::deque<Node> nodes_;
    std::deque<Fork> forks_;
    std::vector<Node*> path_;
    ChainGraph leaf_;
    std::size_t bytes_used_ = 0;
    int deepest_ = 1;
};

}  // namespace teahouse::ai::dots
