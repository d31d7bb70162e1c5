#include "ai/dots/edge_ranking.h"

#include <algorithm>
#include <climits>
#include <optional>
#include <span>
#include <tuple>

#include "ai/dots/harvest.h"
#include "ai/dots/tree_search.h"
#include "rules/position.h"

namespace teahouse::ai::dots {
namespace {

/// With more free edges than this, only the best are searched.
constexpr int most_searched_edges = 64;
/// So many edges beyond the lines that are wanted get the full effort.
constexpr int runners_up = 3;
constexpr std::uint64_t lesser_share = 4;

int lead_for(rules::Player player, const rules::DotsPosition& position) {
    return position.score()[player] - position.score()[opponent(player)];
}

rules::DotsPosition with_edges(rules::DotsPosition position, std::span<const rules::Move> edges) {
    for (const rules::Move edge : edges) {
        position.play(edge);
    }
    return position;
}

void settle_margin(RankedMove& edge, int lead, int margin) {
    edge.margin = margin;
    edge.opinion = std::clamp(lead + margin, -1, 1);
    edge.outcome = edge.opinion == 0  ? Outcome::Draw
                   : edge.opinion > 0 ? Outcome::Win
                                      : Outcome::Loss;
}

/// Whether it gives no box its third or fourth side.
bool is_quiet(const rules::DotsPosition& position, rules::Move edge) {
    return std::ranges::all_of(position.grid().boxes_beside(edge),
                               [&](rules::Point box) { return position.sides_drawn(box) < 2; });
}

/// By the boxes that it takes and gives.
RankedMove first_look_at(const rules::DotsPosition& position, rules::Move move) {
    RankedMove edge{.move = move, .line = {move}};
    const rules::Player mover = position.to_move();
    const rules::DotsPosition after = with_edges(position, edge.line);
    const int lead = lead_for(mover, position);
    if (after.result() != rules::Result::Playing) {
        settle_margin(edge, lead, lead_for(mover, after) - lead);
        return edge;
    }
    const Harvest harvest = harvest_of(after);
    const int taken = after.to_move() == mover ? harvest.gift.boxes : -harvest.gift.boxes;
    edge.opinion = opinion_of(lead_for(mover, after) + taken, harvest.rest.boxes() + 1);
    return edge;
}

/// Runs `search` with what `budget` allows, and counts its nodes there.
Report search_within(Budget& budget, const EdgeRanking::Search& search,
                     const rules::DotsPosition& position) {
    Report report = search(position, budget.limits());
    budget.count_nodes(report.nodes);
    return report;
}

}  // namespace

EdgeRanking::EdgeRanking(const rules::DotsPosition& position, int count, Search search)
    : position_(position), count_(count), search_(std::move(search)) {
    // All quiet edges look alike at first, and a large board has hundreds.
    std::optional<double> quiet_opinion;
    for (const rules::Move move : rules::Position(position).legal_moves()) {
        if (!is_quiet(position, move)) {
            edges_.push_back(first_look_at(position, move));
            continue;
        }
        if (!quiet_opinion) {
            quiet_opinion = first_look_at(position, move).opinion;
        }
        edges_.push_back({.move = move, .opinion = *quiet_opinion, .line = {move}});
    }
    sort();
}

bool EdgeRanking::search_round(Allowance& allowance, std::uint64_t nodes,
                               const std::function<void()>& on_news) {
    const int favourites = count_ + runners_up;
    const int searched = std::ssize(edges_) > most_searched_edges ? favourites : INT_MAX;
    std::vector<rules::Move> order(std::min<std::size_t>(edges_.size(), searched));
    std::ranges::transform(std::span(edges_).first(order.size()), order.begin(), &RankedMove::move);

    bool wants_more = false;
    for (int rank = 0; rank < std::ssize(order) && !allowance.is_spent(); ++rank) {
        RankedMove& edge = *std::ranges::find(edges_, order[rank], &RankedMove::move);
        if (!edge.margin) {
            const std::uint64_t share = rank < favourites ? nodes : nodes / lesser_share;
            wants_more = search_edge(edge, allowance, share) || wants_more;
            if (edge.margin) {
                sort();
                on_news();
            }
        }
    }
    sort();
    for (RankedMove& edge : std::span(edges_).first(std::min<std::size_t>(edges_.size(), count_))) {
        play_to_end(edge, allowance, nodes);
    }
    return wants_more && !allowance.is_spent();
}

std::vector<RankedMove> EdgeRanking::best_lines() const {
    return {edges_.begin(), edges_.begin() + std::min<std::ptrdiff_t>(std::ssize(edges_), count_)};
}

std::vector<EdgeValue> EdgeRanking::values() const {
    std::vector<EdgeValue> values;
    for (const RankedMove& edge : edges_) {
        if (edge.margin) {
            values.push_back({edge.move, *edge.margin});
        }
    }
    return values;
}

/// Returns whether the search would have had use for more nodes.
bool EdgeRanking::search_edge(RankedMove& edge, Allowance& allowance, std::uint64_t nodes) const {
    const rules::Player mover = position_.to_move();
    const rules::DotsPosition after = with_edges(position_, {&edge.move, 1});
    const Report reply = allowance.spend(
        1, nodes, [&](Budget& budget) { return search_within(budget, search_, after); });
    const bool learnt_less = reply.outcome == Outcome::Unknown &&
                             (edge.outcome != Outcome::Unknown || allowance.is_spent());
    if (learnt_less) {
        return true;
    }
    const int sign = after.to_move() == mover ? 1 : -1;
    edge.opinion = sign * reply.opinion;
    edge.depth = reply.depth + 1;
    edge.line = {edge.move};
    edge.line.insert(edge.line.end(), reply.line.begin(), reply.line.end());
    if (reply.margin) {
        const int lead = lead_for(mover, position_);
        settle_margin(edge, lead, lead_for(mover, after) - lead + sign * *reply.margin);
    } else if (reply.outcome != Outcome::Unknown) {
        edge.outcome = edge.opinion > 0 ? Outcome::Win : Outcome::Loss;
    }
    return !edge.margin && 2 * reply.nodes >= nodes;
}

/// Lengthens an exact line for as long as best play can be proven.
void EdgeRanking::play_to_end(RankedMove& edge, Allowance& allowance, std::uint64_t nodes) const {
    constexpr std::uint64_t least_nodes = 5000;
    rules::DotsPosition position = with_edges(position_, edge.line);
    while (edge.margin && position.result() == rules::Result::Playing && !allowance.is_spent()) {
        const Report next = allowance.spend(1, std::max(nodes, least_nodes), [&](Budget& budget) {
            return search_within(budget, search_, position);
        });
        if (!next.margin) {
            return;
        }
        position = with_edges(std::move(position), next.line);
        edge.line.insert(edge.line.end(), next.line.begin(), next.line.end());
    }
}

void EdgeRanking::sort() {
    // Of two proven results, a win by a known margin comes first, and a loss by one too.
    std::ranges::stable_sort(edges_, std::ranges::greater{}, [](const RankedMove& edge) {
        return std::tuple(edge.opinion, edge.margin.value_or(INT_MIN));
    });
}

}  // namespace teahouse::ai::dots
