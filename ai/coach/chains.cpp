#include "ai/coach/chains.h"

#include <algorithm>

namespace teahouse::ai::coach {
namespace {

int boxes_left(const DotsPosition& position) {
    return position.grid().box_count() - position.score()[Player::One] -
           position.score()[Player::Two];
}

bool is_link(const DotsPosition& position, Point box) {
    const int sides = position.sides_drawn(box);
    return sides == 2 || sides == 3;
}

/// The links that `box` shares a free edge with.
std::vector<Point> links_beside(const DotsPosition& position, Point box) {
    std::vector<Point> links;
    for (const Move side : position.grid().sides_of(box)) {
        if (position.edge_owner(side)) {
            continue;
        }
        for (const Point other : position.grid().boxes_beside(side)) {
            if (other != box && is_link(position, other)) {
                links.push_back(other);
            }
        }
    }
    return links;
}

/// Follows the links from `first`, which is the end of a chain or any box of a loop.
std::vector<Point> follow_links(const DotsPosition& position, Point first,
                                std::vector<bool>& seen) {
    const DotsGrid& grid = position.grid();
    std::vector<Point> boxes;
    for (std::optional<Point> box = first; box;) {
        boxes.push_back(*box);
        seen[grid.box_index(*box)] = true;
        const std::vector<Point> links = links_beside(position, *box);
        const auto next =
            std::ranges::find_if(links, [&](Point link) { return !seen[grid.box_index(link)]; });
        box = next == links.end() ? std::nullopt : std::optional(*next);
    }
    return boxes;
}

std::vector<Chain> find_chains(const DotsPosition& position) {
    std::vector<Chain> chains;
    std::vector<bool> seen(position.grid().box_count());
    // Once everything with an end has been followed, only loops are left.
    for (const bool loop : {false, true}) {
        for (int index = 0; index < position.grid().box_count(); ++index) {
            const Point box = position.grid().box_at(index);
            if (seen[index] || !is_link(position, box) ||
                (!loop && links_beside(position, box).size() == 2)) {
                continue;
            }
            std::vector<Point> boxes = follow_links(position, box, seen);
            const bool open =
                position.sides_drawn(box) == 3 || position.sides_drawn(boxes.back()) == 3;
            chains.push_back({std::move(boxes), loop, open});
        }
    }
    std::ranges::stable_sort(chains, std::ranges::greater(),
                             [](const Chain& chain) { return chain.boxes.size(); });
    return chains;
}

/// Its last edge will complete two boxes.
bool is_open_at_both_ends(const DotsPosition& position, const Chain& chain) {
    return chain.boxes.size() > 1 && position.sides_drawn(chain.boxes.front()) == 3 &&
           position.sides_drawn(chain.boxes.back()) == 3;
}

bool offers_choice(const DotsPosition& position, const Chain& chain) {
    return chain.open && chain.boxes.size() >= (is_open_at_both_ends(position, chain) ? 4U : 2U);
}

/// Whoever has control plays the last turn. Every edge ends a turn unless it takes a box, so the
/// turns can be counted from the edges that take two: one in each long chain but the last. The
/// count starts from the board as it is, so double-crosses already played do not upset it.
std::optional<Player> favoured_by_rule(const DotsPosition& position, const ChainSurvey& survey,
                                       int free_edges) {
    if (survey.long_chains == 0) {
        return std::nullopt;
    }
    int double_takes = survey.long_chains - 1;
    for (const Chain& chain : survey.chains) {
        if (offers_choice(position, chain)) {
            return position.to_move();
        }
        double_takes += is_open_at_both_ends(position, chain) ? 1 : 0;
    }
    const int turns_ended = free_edges - boxes_left(position) + double_takes;
    return turns_ended % 2 == 0 ? position.to_move() : opponent(position.to_move());
}

}  // namespace

ChainSurvey survey_chains(const DotsPosition& position) {
    ChainSurvey survey{.chains = find_chains(position)};
    int free_edges = 0;
    for (int index = 0; index < position.move_count(); ++index) {
        if (position.edge_owner({index})) {
            continue;
        }
        ++free_edges;
        if (std::ranges::none_of(position.grid().boxes_beside({index}),
                                 [&](Point box) { return is_link(position, box); })) {
            survey.safe_edges.push_back({index});
        }
    }
    survey.long_chains = static_cast<int>(std::ranges::count_if(survey.chains, [](const Chain& c) {
        return !c.loop && !c.open && std::ssize(c.boxes) >= shortest_long_chain;
    }));
    survey.favoured = favoured_by_rule(position, survey, free_edges);
    return survey;
}

bool takes_box(const DotsPosition& position, Move move) {
    return std::ranges::any_of(position.grid().boxes_beside(move),
                               [&](Point box) { return position.sides_drawn(box) == 3; });
}

int boxes_on_offer(DotsPosition position) {
    const int at_first = boxes_left(position);
    for (bool took = true; took;) {
        took = false;
        for (int index = 0; index < position.move_count(); ++index) {
            if (!position.edge_owner({index}) && takes_box(position, {index})) {
                position.play({index});
                took = true;
            }
        }
    }
    return at_first - boxes_left(position);
}

int boxes_given(DotsPosition position, Move move) {
    position.play(move);
    return boxes_on_offer(std::move(position));
}

bool may_double_cross(const DotsPosition& position) {
    return std::ranges::any_of(find_chains(position),
                               [&](const Chain& chain) { return offers_choice(position, chain); });
}

std::optional<Chain> chain_beside(const DotsPosition& position, Move move) {
    const std::vector<Point> beside = position.grid().boxes_beside(move);
    for (const Chain& chain : find_chains(position)) {
        if (std::ranges::find_first_of(chain.boxes, beside) != chain.boxes.end()) {
            return chain;
        }
    }
    return std::nullopt;
}

}  // namespace teahouse::ai::coach
