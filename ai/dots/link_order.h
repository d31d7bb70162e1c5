#pragma once

#include <array>

#include "ai/dots/packed_graph.h"

namespace teahouse::ai::dots {

/// A link that may be the best to open. The higher its appeal, the sooner it is tried.
struct Candidate {
    Link link;
    int appeal = 0;
    /// Of the graph that it leaves, once a search has worked that out.
    Key key = 0;
};

/// Lists the links of a graph for a search. Which of them will work is hard to tell, so it prefers
/// those that leave little to search, and keeps to one order, from the centre out: then the same
/// graphs come up again and again.
class LinkOrder {
public:
    /// Finds the centre of the graph that a search begins with.
    void survey(const PackedGraph& root);

    /// Leaves out each link that another is known to match. `out` has room for one more than the
    /// graph has links. Returns the end of the list.
    Candidate* list(const PackedGraph& graph, Candidate* out) const;

private:
    Candidate* list_at(const PackedGraph& graph, Joint joint, Candidate* out) const;

    std::array<int, joint_limit> centrality_{};
};

}  // namespace teahouse::ai::dots
