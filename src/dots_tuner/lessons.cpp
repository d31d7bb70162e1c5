#include "src/dots_tuner/lessons.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "ai/dots/open_boxes.h"
#include "ai/dots/playout.h"
#include "ai/dots/prover.h"

namespace teahouse::dots_tuner {
namespace {

using ai::dots::ChainGraph;

constexpr std::uint64_t nodes_a_position = 100'000;
constexpr std::size_t table_bytes = std::size_t{4} << 20;

/// A game of mostly the cheapest moves, until few enough are left for a proof.
ChainGraph random_graph(base::Random& random) {
    constexpr std::array<rules::DotsGrid, 10> grids{
        {{3, 5}, {4, 4}, {4, 4}, {4, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {6, 6}, {7, 7}}};
    constexpr int turns_a_whim = 16;
    ChainGraph graph = ai::dots::OpenBoxes(rules::DotsPosition(random.pick(grids))).graph();
    for (const int left = random.between(14, 38); graph.short_link_count() > left;) {
        const int any = random.below(graph.link_count());
        const bool whim = random.below(turns_a_whim) == 0 && !graph.link(any).is_long();
        graph.open(whim ? any : ai::dots::random_shortest_link(graph, random));
    }
    return graph;
}

/// Large graphs are rare in a search, and matter most.
double share_to_sample(int links) {
    constexpr double at_twenty_links = 0.3;
    constexpr double growth = 1.15;
    constexpr double most = 0.5;
    return std::min(most, at_twenty_links * std::pow(growth, links - 20));
}

/// Watches a search that trusts the network, and now and then makes it look into a graph, whatever
/// the network thinks of it. So what is known of the last turns spreads to ever earlier ones.
class Teacher {
public:
    Teacher(const ai::dots::Network& network, base::Random& random, std::vector<Lesson>& lessons)
        : prover_(table_, network), random_(random), lessons_(lessons) {
        for (std::size_t links = 0; links < shares_.size(); ++links) {
            shares_[links] = share_to_sample(static_cast<int>(links));
        }
    }

    /// Asks one question, with a target near 0. Returns the nodes that it took.
    std::uint64_t ask(const ChainGraph& graph) {
        ai::Budget budget({.nodes = nodes_a_position});
        table_.grow_older();
        // The larger the graph, the more must be taken on trust.
        prover_.begin(graph, std::max(2, 10 - graph.short_link_count() / 5));
        prover_.report_to([&](int target) {
            if (random_.fraction() < shares_[prover_.graph().link_count()]) {
                teach(target, budget);
            }
        });
        const int spread = 1 + graph.boxes() / 12;
        teach(2 * random_.between(-spread, spread) + graph.boxes() % 2, budget);
        return budget.nodes() + 1;
    }

private:
    void teach(int target, ai::Budget& budget) {
        const ai::dots::Features features(prover_.graph(), target);
        const bool is_reached = prover_.search(target, budget).bounds.low >= target;
        Lesson lesson{.parity = static_cast<std::uint8_t>(features.parity()),
                      .is_reached = is_reached};
        if (!budget.exhausted() && features.all().size() <= lesson.room.size()) {
            lesson.size = features.all().size();
            std::ranges::copy(features.all(), lesson.room.begin());
            lessons_.push_back(lesson);
        }
    }

    ai::dots::MarginTable table_{table_bytes};
    ai::dots::Prover prover_;
    std::array<double, ai::dots::PackedGraph::most_links + 1> shares_{};
    base::Random& random_;
    std::vector<Lesson>& lessons_;
};

}  // namespace

void gather_lessons(const ai::dots::Network& network, std::uint64_t nodes, base::Random& random,
                    std::vector<Lesson>& lessons) {
    const auto teacher = std::make_unique<Teacher>(network, random, lessons);
    for (std::uint64_t spent = 0; spent < nodes;) {
        spent += teacher->ask(random_graph(random));
    }
}

}  // namespace teahouse::dots_tuner
