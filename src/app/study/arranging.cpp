#include "src/app/study/arranging.h"

#include <algorithm>

#include "rules/variants.h"

namespace teahouse::app {
namespace {

using rules::DotsPosition;
using rules::StonesPosition;

/// `change` gets the position's StonesLayout or its DotsArrangement.
template <typename... Changes>
Position rearranged(const Position& position, Changes... changes) {
    const base::Overloaded change{changes...};
    return position.visit(
        [&](const StonesPosition& board) -> Position {
            rules::StonesLayout layout = board.layout();
            for (int& captures : layout.pairs.values) {
                captures = std::min(captures, most_captures(position));
            }
            change(layout);
            return StonesPosition(board.rules(), layout);
        },
        [&](const DotsPosition& board) -> Position {
            rules::DotsArrangement arrangement = board.arrangement();
            change(arrangement);
            return DotsPosition(board.grid(), arrangement);
        });
}

void toggle_owner(std::optional<Player>& piece, Player owner) {
    piece = piece == owner ? std::nullopt : std::optional(owner);
}

}  // namespace

Position as_start(const Position& position) {
    return rearranged(position, [](auto& /*pieces*/) {});
}

Position with_piece_toggled(const Position& position, Move place, Player owner) {
    return rearranged(
        position,
        [&](rules::StonesLayout& layout) { toggle_owner(layout.stones[place.index], owner); },
        [&](rules::DotsArrangement& arrangement) {
            const rules::DotsGrid& grid = position.dots().grid();
            toggle_owner(arrangement.edges[place.index], owner);
            for (const Point box : grid.boxes_beside(place)) {
                const bool is_closed = std::ranges::all_of(grid.sides_of(box), [&](Move side) {
                    return arrangement.edges[side.index].has_value();
                });
                arrangement.boxes[grid.box_index(box)] =
                    is_closed ? std::optional(owner) : std::nullopt;
            }
        });
}

Position with_mover(const Position& position, Player mover) {
    return rearranged(position, [mover](auto& pieces) { pieces.to_move = mover; });
}

int most_captures(const Position& position) {
    const auto* const board = position.as<StonesPosition>();
    return board != nullptr && board->rules().captures ? board->rules().captures_to_win() - 1 : 0;
}

Position with_captures(const Position& position, Player captor, int captures) {
    return rearranged(
        position, [&](rules::StonesLayout& layout) { layout.pairs[captor] = captures; },
        [](rules::DotsArrangement& /*arrangement*/) {});
}

std::vector<Point> ways_to_grow(const Position& position) {
    if (info_of(position.kind()).opens_on_centre) {
        return {};
    }
    return position.visit(
        [](const StonesPosition&) {
            return std::vector{Point{1, 1}};
        },
        [](const DotsPosition&) {
            return std::vector{Point{1, 0}, Point{0, 1}};
        });
}

std::optional<Position> grown(const Position& position, Point step) {
    return position.visit(
        [step](const StonesPosition& board) -> std::optional<Position> {
            rules::StonesRules larger = board.rules();
            larger.size += step.x;
            if (larger.size < larger.row || larger.size > rules::max_board_size) {
                return std::nullopt;
            }
            return StonesPosition(larger);
        },
        [step](const DotsPosition& board) -> std::optional<Position> {
            const rules::DotsGrid larger{board.grid().width + step.x, board.grid().height + step.y};
            if (!rules::DotsGrid{rules::max_dots_width, rules::max_dots_height}.contains_box(
                    {larger.width - 1, larger.height - 1})) {
                return std::nullopt;
            }
            return DotsPosition(larger);
        });
}

}  // namespace teahouse::app
