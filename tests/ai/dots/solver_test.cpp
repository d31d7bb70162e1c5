#include "ai/dots/solver.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <map>
#include <memory>
#include <string>

#include "ai/dots/baselines.h"
#include "ai/dots/nimstring.h"
#include "ai/dots/open_boxes.h"
#include "ai/dots/playout.h"
#include "ai/engine.h"
#include "src/base/input_error.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::dots {
namespace {

constexpr std::size_t small_table = 1 << 16;

ChainGraph graph_with(int links, rules::DotsGrid grid, base::Random& random) {
    ChainGraph graph = OpenBoxes(rules::DotsPosition(grid)).graph();
    while (graph.link_count() > links) {
        graph.open(random.below(10) == 0 ? random.below(graph.link_count())
                                         : random_shortest_link(graph, random));
    }
    return graph;
}

rules::DotsGrid any_grid(base::Random& random) {
    return {random.between(2, 6), random.between(2, 6)};
}

/// Tries every link of every graph, and knows no rule by which to leave one out.
class PlainGraphSearch {
public:
    struct Truth {
        int margin = 0;
        bool wins_control = false;
    };

    int margin_after(const ChainGraph& graph, int link) {
        ChainGraph rest = graph;
        const Gift gift = rest.open(link);
        const int then = of(rest).margin;
        const int declining = gift.declinable > 0 ? -then - 2 * gift.declinable : INT_MIN;
        return -gift.boxes - std::max(then, declining);
    }

    Truth of(const ChainGraph& graph) {
        const Key key = key_of(graph);
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        Truth truth{-graph.boxes()};
        for (int link = 0; link < graph.link_count(); ++link) {
            truth.margin = std::max(truth.margin, margin_after(graph, link));
            if (!graph.link(link).is_long() && !truth.wins_control) {
                ChainGraph rest = graph;
                rest.open(link);
                truth.wins_control = !of(rest).wins_control;
            }
        }
        return known_[key] = truth;
    }

private:
    std::map<Key, Truth> known_;
};

rules::Position after_safe_edges(int edges, base::Random& random) {
    rules::Position position = testing::dots_board(5, 5);
    for (int edge = 0; edge < edges; ++edge) {
        position.play(naive_move(position.dots(), random));
    }
    return position;
}

}  // namespace

TEST_CASE("The solver and nimstring agree with a search that leaves nothing out") {
    base::Random random(11);
    PlainGraphSearch plain;
    Solver solver(small_table);
    Nimstring nimstring(small_table);
    Budget budget({});
    for (int round = 0; round < 150; ++round) {
        const ChainGraph graph = graph_with(random.between(4, 12), any_grid(random), random);
        const auto [margin, wins_control] = plain.of(graph);
        const Solver::Proof reached = solver.test(graph, margin, budget);
        REQUIRE(reached.bounds.low == margin);
        REQUIRE(plain.margin_after(graph, reached.link.value()) == margin);
        REQUIRE(solver.test(graph, margin + 1, budget).bounds.high == margin);
        REQUIRE(Solver(small_table).margin(graph, budget).low == margin);
        REQUIRE(nimstring.mover_wins(graph, INT_MAX, budget) == wins_control);
    }
}

TEST_CASE("What the network believes never passes for a proof") {
    base::Random random(12);
    PlainGraphSearch plain;
    Budget budget({});
    int wrong_beliefs = 0;
    for (int round = 0; round < 40; ++round) {
        const ChainGraph graph = graph_with(11, {5, 5}, random);
        Solver solver(small_table);
        const int margin = plain.of(graph).margin;
        for (int link = 0; link < graph.link_count(); ++link) {
            const bool is_believed =
                solver.believed_of(graph, link, margin, 0, budget).low >= margin;
            wrong_beliefs += is_believed != (plain.margin_after(graph, link) == margin) ? 1 : 0;
        }
        REQUIRE(solver.margin(graph, budget).low == margin);
    }
    CHECK(wrong_beliefs > 0);
}

TEST_CASE("Threads prove the margin that one proves, and keep to a node limit", "[worker]") {
    base::Random random(13);
    for (int round = 0; round < 3; ++round) {
        const ChainGraph graph = graph_with(18, {3, 4}, random);
        Budget alone({});
        const int margin = Solver(small_table).margin(graph, alone).low;
        Solver solver(small_table);
        Budget together({.threads = 3});
        const Solver::Proof reached = solver.test(graph, margin, together);
        CHECK((reached.bounds.low == margin && reached.link));
        CHECK(solver.test(graph, margin + 1, together).bounds.high == margin);
    }
    const Report cut_short = Engine().solve(
        testing::dots_board(4, 4), {.nodes = 3000, .threads = 2, .hash_bytes = small_table});
    CHECK((cut_short.outcome == Outcome::Unknown && cut_short.nodes < 3200));
}

TEST_CASE("The network tells most margins from those that are four boxes off") {
    base::Random random(14);
    Solver solver(small_table);
    Budget budget({});
    const auto packed = std::make_unique<PackedGraph>();
    int right = 0;
    for (int round = 0; round < 100; ++round) {
        const ChainGraph graph = graph_with(12, {5, 5}, random);
        const int margin = solver.margin(graph, budget).low;
        packed->assign(graph);
        right += log_odds(fitted_network(), Features(*packed, margin - 4)) > 0 ? 1 : 0;
        right += log_odds(fitted_network(), Features(*packed, margin + 4)) < 0 ? 1 : 0;
    }
    CHECK(right > 160);
}

TEST_CASE("A network survives its file, and a damaged one is refused") {
    const std::string text = format_network(fitted_network());
    const auto network = std::make_unique<Network>();
    parse_network(text, *network);
    CHECK(format_network(*network) == text);
    const std::string heading = text.substr(0, text.find('\n') + 1);
    for (const std::string& damaged :
         {text.substr(0, text.size() / 2), text + "1\n", heading + "999",
          "teahouse dots network 2\n" + text.substr(heading.size())}) {
        CHECK_THROWS_AS(parse_network(damaged, *network), base::InputError);
    }
}

TEST_CASE("Little effort gives a modest opinion, that does not flatter the side to move") {
    const Strength strength = GENERATE(Strength(FullStrength{}), Strength(Level::Hard));
    const std::uint64_t nodes = GENERATE(300, 3000);
    base::Random random(15);
    constexpr int positions = 20;
    double sum = 0;
    for (int edges = 0; edges < positions; ++edges) {
        const double opinion = Engine()
                                   .best(after_safe_edges(edges, random), strength,
                                         {.nodes = nodes, .hash_bytes = small_table})
                                   .opinion;
        CHECK(std::abs(opinion) < 0.6);
        sum += opinion;
    }
    CHECK(std::abs(sum / positions) < 0.2);
}

}  // namespace teahouse::ai::dots
