#include "ai/dots/traps.h"

#include <algorithm>

namespace teahouse::ai::dots {
namespace {

bool reaches(const ChainGraph& graph, int target, Solver& solver, Budget& budget) {
    return graph.link_count() == 0 ? target <= 0
                                   : solver.test(graph, target, budget).bounds.low >= target;
}

/// The share of the mover's shortest links that let the other side get `target` from the graph.
double share_of_mistakes(const ChainGraph& graph, int target, Solver& solver, Budget& budget) {
    if (graph.short_link_count() == 0) {
        return 0;
    }
    const int shortest = std::ranges::min(graph.links(), {}, &Link::length).length;
    int mistakes = 0;
    for (int index = 0; index < graph.link_count() && !budget.exhausted(); ++index) {
        if (graph.link(index).length == shortest) {
            ChainGraph rest = graph;
            const int given = rest.open(index).boxes;
            mistakes += reaches(rest, target - given, solver, budget) ? 1 : 0;
        }
    }
    return static_cast<double>(mistakes) / graph.links_up_to(shortest);
}

}  // namespace

std::optional<int> best_trap(const ChainGraph& graph, int margin, int lead, Solver& solver,
                             Budget& budget) {
    const int better_result = (margin + lead == 0 ? 1 : 0) - lead;
    std::optional<int> best;
    double best_share = 0;
    for (int index = 0; index < graph.link_count() && !budget.exhausted(); ++index) {
        if (graph.link(index).is_long()) {
            continue;
        }
        ChainGraph rest = graph;
        const int given = rest.open(index).boxes;
        if (reaches(rest, 1 - margin - given, solver, budget) || budget.exhausted()) {
            continue;
        }
        if (const double share = share_of_mistakes(rest, better_result + given, solver, budget);
            share > best_share) {
            best = index;
            best_share = share;
        }
    }
    return best;
}

}  // namespace teahouse::ai::dots
