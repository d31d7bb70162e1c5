#include "ai/analysis.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "ai/analysis_words.h"
#include "ai/engine.h"
#include "ai/requests_json.h"
#include "tests/ai/brute_force.h"

namespace teahouse::ai {
namespace {

using rules::Move;
using rules::Position;

Position position_after_line(Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        position.play(move);
    }
    return position;
}

/// Dots and Boxes and nimstring on a small board, by their rules alone. A set of edges is a mask.
class TinyDots {
public:
    explicit TinyDots(const Position& position) : grid_(position.dots().grid()) {
        free_ = mask_of(position.legal_moves());
    }

    static unsigned mask_of(const std::vector<Move>& edges) {
        unsigned mask = 0;
        for (const Move edge : edges) {
            mask |= 1U << edge.index;
        }
        return mask;
    }

    int margin_by(Move edge) { return margin_by(free_, edge.index); }

    /// With `playable` as the only edges that may be drawn. Loony positions have no value.
    std::optional<int> nimstring(unsigned playable) {
        values_.clear();
        const int value = nimstring(free_, playable);
        return value == loony ? std::nullopt : std::optional(value);
    }

private:
    static constexpr int loony = -1;

    int closed_by(unsigned free, int edge) const {
        int closed = 0;
        for (const rules::Point box : grid_.boxes_beside({edge})) {
            const auto sides = grid_.sides_of(box);
            closed += (mask_of({sides.begin(), sides.end()}) & free) == 1U << edge ? 1 : 0;
        }
        return closed;
    }

    int margin_by(unsigned free, int edge) {
        const int closed = closed_by(free, edge);
        const int rest = margin(free & ~(1U << edge));
        return closed > 0 ? closed + rest : -rest;
    }

    int margin(unsigned free) {
        if (const auto known = margins_.find(free); known != margins_.end()) {
            return known->second;
        }
        int best = free == 0 ? 0 : INT_MIN;
        for (int edge = 0; edge < grid_.edge_count(); ++edge) {
            if ((free >> edge & 1) != 0) {
                best = std::max(best, margin_by(free, edge));
            }
        }
        return margins_[free] = best;
    }

    /// The one heap of Nim beside which the mover loses.
    int nimstring(unsigned free, unsigned playable) {
        constexpr int largest_heap = 7;
        for (int heap = 0; heap <= largest_heap; ++heap) {
            if (!wins(free, playable, heap)) {
                return heap;
            }
        }
        return loony;
    }

    /// Whoever cannot finish a turn loses. Boxes may be taken wherever they are.
    bool wins(unsigned free, unsigned playable, int heap) {
        if (const auto known = values_.find({free, heap}); known != values_.end()) {
            return known->second;
        }
        bool can_win = false;
        for (int less = 0; less < heap && !can_win; ++less) {
            can_win = !wins(free, playable, less);
        }
        const unsigned allowed = playable | beside_offers(free);
        for (int edge = 0; edge < grid_.edge_count() && !can_win; ++edge) {
            if (((free & allowed) >> edge & 1) != 0) {
                const bool moves_again = closed_by(free, edge) > 0;
                can_win = wins(free & ~(1U << edge), playable, heap) == moves_again;
            }
        }
        return values_[{free, heap}] = can_win;
    }

    /// The edges that take a box, and those that would decline it and its neighbour.
    unsigned beside_offers(unsigned free) const {
        unsigned edges = 0;
        for (int edge = 0; edge < grid_.edge_count(); ++edge) {
            if ((free >> edge & 1) == 0 || closed_by(free, edge) == 0) {
                continue;
            }
            for (const rules::Point box : grid_.boxes_beside({edge})) {
                const auto sides = grid_.sides_of(box);
                const unsigned open = mask_of({sides.begin(), sides.end()}) & free;
                edges |= std::popcount(open) <= 2 ? open : 0;
            }
        }
        return edges;
    }

    rules::DotsGrid grid_;
    unsigned free_ = 0;
    std::map<unsigned, int> margins_;
    std::map<std::pair<unsigned, int>, bool> values_;
};

/// Mostly by edges that give nothing away, so that chains and regions form.
Position late_dots_position(base::Random& random, int free_edges) {
    Position position = random.coin() ? testing::dots_board(3, 3) : testing::dots_board(4, 2);
    while (std::ssize(position.legal_moves()) > free_edges) {
        std::vector<Move> safe = position.legal_moves();
        std::erase_if(safe, [&](Move edge) {
            return std::ranges::any_of(
                position.dots().grid().boxes_beside(edge),
                [&](rules::Point box) { return position.dots().sides_drawn(box) == 2; });
        });
        position.play(
            random.pick(safe.empty() || random.below(12) == 0 ? position.legal_moves() : safe));
    }
    return position;
}

constexpr std::uint64_t ample_nodes = 5'000'000;
constexpr std::size_t small_hash = std::size_t{1} << 20;

}  // namespace

TEST_CASE("Each edge's value is what brute force finds, and each line gets it", "[analysis]") {
    base::Random random(11);
    Engine engine;
    for (int round = 0; round < 25; ++round) {
        const Position position = late_dots_position(random, random.between(1, 10));
        const Analysis analysis =
            engine.analyse(position, 3, {.nodes = ample_nodes, .hash_bytes = small_hash});
        TinyDots truth(position);
        REQUIRE(analysis.values.size() == position.legal_moves().size());
        for (const EdgeValue& value : analysis.values) {
            REQUIRE(value.margin == truth.margin_by(value.edge));
        }
        REQUIRE(
            std::ranges::is_sorted(analysis.values, std::ranges::greater{}, &EdgeValue::margin));
        for (const RankedMove& line : analysis.lines) {
            const Position end = position_after_line(position, line.line);
            const rules::Player mover = position.to_move();
            REQUIRE(end.is_over());
            REQUIRE(end.score()[mover] - end.score()[opponent(mover)] ==
                    final_lead(position, *line.margin));
        }
    }
}

TEST_CASE("Nimstring values and control are what brute force finds", "[analysis][long]") {
    base::Random random(5);
    Engine engine;
    std::set<int> values_seen;
    int several_regions = 0;
    int loony = 0;
    for (int round = 0; round < 40; ++round) {
        const Position position = late_dots_position(random, random.between(9, 12));
        const Analysis analysis =
            engine.analyse(position, 1, {.nodes = ample_nodes, .hash_bytes = small_hash});
        TinyDots truth(position);
        const std::optional<int> whole = truth.nimstring(UINT_MAX);
        if (analysis.control) {
            REQUIRE((analysis.control == position.to_move()) == (whole != 0));
        }
        if (!whole) {
            ++loony;
            continue;
        }
        int sum = 0;
        for (const Region& region : analysis.regions) {
            REQUIRE(region.nimstring == truth.nimstring(TinyDots::mask_of(region.edges)));
            sum ^= *region.nimstring;
            values_seen.insert(*region.nimstring);
        }
        REQUIRE(sum == whole);
        several_regions += analysis.regions.size() > 1 ? 1 : 0;
    }
    CHECK(values_seen.size() >= 3);
    CHECK(several_regions >= 5);
    CHECK(loony >= 1);
}

TEST_CASE("On a tiny board the lines are the best moves, with their true results", "[analysis]") {
    const bool reverse = GENERATE(false, true);
    base::Random random(3);
    BruteForce truth;
    Engine engine;
    for (int round = 0; round < 20; ++round) {
        const Position position =
            testing::random_game(testing::gomoku(3, 3, reverse), random, random.between(2, 7))
                .position();
        if (position.is_over()) {
            continue;
        }
        const auto worth = [&](Move move) {
            const Outcome outcome = truth.outcome_for(position.to_move(), position.after(move));
            return outcome == Outcome::Win ? 1 : outcome == Outcome::Loss ? -1 : 0;
        };
        std::vector<Move> best = position.legal_moves();
        std::ranges::sort(best, std::ranges::greater{}, worth);
        const Analysis analysis =
            engine.analyse(position, 4, {.nodes = ample_nodes, .hash_bytes = small_hash});
        REQUIRE(analysis.lines.size() == std::min<std::size_t>(best.size(), 4));
        for (int rank = 0; const RankedMove& line : analysis.lines) {
            REQUIRE(line.outcome ==
                    truth.outcome_for(position.to_move(), position.after(line.move)));
            REQUIRE(worth(line.move) == worth(best[rank++]));
        }
    }
}

TEST_CASE("Every analysis, early or late, has distinct legal lines, best first", "[analysis]") {
    base::Random random(8);
    for (const rules::Variant& variant : rules::all_variants()) {
        Engine engine;
        for (const std::uint64_t nodes : {1, 3000}) {
            const Position position =
                testing::random_game(variant.start(), random, random.between(2, 20)).position();
            int told = 0;
            const auto check = [&](const Analysis& analysis) {
                std::set<Move> moves;
                for (const RankedMove& line : analysis.lines) {
                    REQUIRE(line.line.front() == line.move);
                    REQUIRE_NOTHROW(position_after_line(position, line.line));
                    moves.insert(line.move);
                }
                REQUIRE(moves.size() == most_lines);
                REQUIRE(std::ranges::is_sorted(analysis.lines, std::ranges::greater{},
                                               &RankedMove::opinion));
                ++told;
            };
            check(engine.analyse(position, most_lines, {.nodes = nodes, .hash_bytes = small_hash},
                                 check));
            CHECK(told >= 2);
        }
    }
}

TEST_CASE("A proven line says in how many moves it ends", "[analysis]") {
    const auto verdicts = [](std::string_view moves) {
        const Position position = testing::played(testing::gomoku(15), moves).position();
        std::vector<std::string> words;
        for (const RankedMove& line : Engine().analyse(position, 3, {.nodes = 20'000}).lines) {
            words.push_back(verdict_on(position, line));
        }
        return words;
    };
    using Words = std::vector<std::string>;
    CHECK(verdicts("h8 a1 i8 a3 j8 a5 k8 a7") == Words{"wins in 1", "wins in 1", "wins in 2"});
    CHECK(verdicts("h8 a1 i8 a3 j8 a5 k8") == Words(3, "loses in 1"));
    const Words forced = verdicts("h8 g8 i8 a3 j8 a5 k8");
    CHECK((forced[0].ends_with('%') && forced[1] == "loses in 1"));
}

TEST_CASE("A few playouts do not pass for a verdict on an empty board of dots", "[analysis]") {
    for (const std::uint64_t nodes : {2000, 20'000}) {
        const Limits limits{.nodes = nodes, .hash_bytes = small_hash};
        for (const auto& line : Engine().analyse(testing::dots_board(5, 5), 5, limits).lines) {
            CHECK(std::abs(line.opinion) < 0.2);
        }
    }
}

TEST_CASE("Several threads find the same proof", "[analysis][worker]") {
    const Position position = testing::played(testing::gomoku(15), "h8 a1 i8 a3 j8 a5").position();
    const Analysis analysis = Engine().analyse(position, 2, {.nodes = 20'000, .threads = 3});
    CHECK((analysis.lines.at(0).moves_to_win == 2 && analysis.lines.at(1).moves_to_win == 2));
}

TEST_CASE("An analysis of a board that was set up crosses as JSON, progress and all",
          "[analysis]") {
    base::Random random(2);
    const rules::DotsPosition reached = late_dots_position(random, 9).dots();
    rules::DotsArrangement arrangement = reached.arrangement();
    arrangement.to_move = opponent(arrangement.to_move);
    const AnalysisRequest sent{
        rules::Game(rules::DotsPosition(reached.grid(), arrangement)), 2, {.nodes = 50'000}};
    const Request got = read_request(write_request(sent));
    REQUIRE(std::get<AnalysisRequest>(got).game == sent.game);

    std::vector<Reply> replies;
    Engine engine;
    answer(engine, got,
           [&](const Reply& reply) { replies.push_back(read_reply(write_reply(reply))); });
    CHECK(std::get<Progress>(replies.front()).analysis.value().lines.size() == 2);
    CHECK(std::get<Analysis>(replies.back()).values.size() == 9);
}

}  // namespace teahouse::ai
