#include "ai/dots/solver.h"

#include <algorithm>
#include <stop_token>
#include <thread>

#include "ai/dots/endgame.h"
#include "src/base/executor.h"

namespace teahouse::ai::dots {
namespace {

/// A smaller graph is solved in the time that it takes to start a thread.
constexpr int short_links_worth_threads = 14;

int reachable(int target, const ChainGraph& graph) {
    return target + ((target + graph.boxes()) & 1);
}

int index_of(const Link& wanted, const ChainGraph& graph) {
    const auto is_wanted = [&](const Link& link) {
        return link.length == wanted.length && link.touches(wanted.from) &&
               link.end_opposite(wanted.from) == wanted.to;
    };
    return std::ranges::find_if(graph.links(), is_wanted) - graph.links().begin();
}

/// One thread's part of what is left of `budget`.
Limits part_of(const Budget& budget, int threads, std::stop_token stop) {
    Limits part = budget.limits();
    if (part.time) {
        *part.time -= budget.elapsed();
    }
    if (part.nodes) {
        part.nodes = (*part.nodes - std::min(*part.nodes, budget.nodes())) / threads + 1;
    }
    part.stop = std::move(stop);
    return part;
}

}  // namespace

Solver::Solver(std::size_t hash_bytes) : table_(std::make_unique<MarginTable>(hash_bytes)) {}

Bounds Solver::recall(const ChainGraph& graph, Key /*key*/) const {
    if (!PackedGraph::can_hold(graph)) {
        return evident_bounds(graph);
    }
    return prover(0).recall(graph);
}

Solver::Proof Solver::test(const ChainGraph& graph, int target, Budget& budget) {
    if (!PackedGraph::can_hold(graph)) {
        return {Bounds::within(graph.boxes())};
    }
    const bool is_large = graph.short_link_count() >= short_links_worth_threads;
    const int threads = base::has_threads && is_large ? budget.limits().threads : 1;
    Prover::Result result;
    if (threads > 1) {
        result = search_together(graph, reachable(target, graph), threads, budget);
    } else {
        prover(0).begin(graph);
        result = prover(0).search(reachable(target, graph), budget);
    }
    return {result.bounds,
            result.link ? std::optional(index_of(*result.link, graph)) : std::nullopt};
}

Bounds Solver::margin(const ChainGraph& graph, Budget& budget) {
    Bounds bounds = recall(graph, 0);
    if (bounds.is_exact() || !PackedGraph::can_hold(graph)) {
        return bounds;
    }
    prover(0).begin(graph);
    while (!bounds.is_exact()) {
        const int target = middle_target(bounds);
        bounds = bounds & prover(0).narrow(target, budget);
        if (!bounds.decides(target)) {
            break;
        }
    }
    return bounds;
}

Bounds Solver::believed_of(const ChainGraph& graph, int link, int target, Rigour rigour,
                           Budget& budget) {
    prover(0).begin(graph, rigour);
    return prover(0).try_link(graph.link(link), reachable(target, graph), budget);
}

Prover& Solver::prover(int thread) const {
    while (std::ssize(provers_) <= thread) {
        provers_.push_back(std::make_unique<Prover>(*table_, fitted_network()));
    }
    return *provers_[thread];
}

/// All threads search the same graph, and keep out of each other's way where they can. The first
/// to have the answer stops the others.
Prover::Result Solver::search_together(const ChainGraph& graph, int target, int threads,
                                       Budget& budget) {
    const auto claims = std::make_unique<Claims>();
    std::stop_source done;
    const std::stop_callback relay(budget.limits().stop, [&] { done.request_stop(); });
    std::vector<Prover::Result> results(threads);
    std::vector<std::uint64_t> nodes(threads);
    const auto work = [&](int thread, Limits limits) {
        Budget own(std::move(limits));
        own.check();
        results[thread] = provers_[thread]->search(target, own);
        nodes[thread] = own.nodes();
        if (results[thread].bounds.decides(target)) {
            done.request_stop();
        }
    };

    Limits limits = part_of(budget, threads, done.get_token());
    for (int thread = 0; thread < threads; ++thread) {
        prover(thread).begin(graph, {}, claims.get());
    }
    {
        Limits quiet = limits;
        quiet.heartbeat = nullptr;
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < threads; ++thread) {
            helpers.emplace_back(work, thread, quiet);
        }
        work(0, std::move(limits));
    }

    for (const std::uint64_t count : nodes) {
        budget.count_nodes(count);
    }
    budget.check();
    return *std::ranges::max_element(
        results, {}, [&](const Prover::Result& result) { return result.bounds.decides(target); });
}

}  // namespace teahouse::ai::dots
