#include "ai/regulars/whims.h"

#include <algorithm>

#include "ai/coach/chains.h"
#include "ai/coach/shapes.h"
#include "ai/regulars/habits.h"

namespace teahouse::ai::regulars {
namespace {

using rules::DotsPosition;
using rules::Move;
using rules::Player;
using rules::Point;
using rules::StonesPosition;

bool has_stone_within(const StonesPosition& position, Point point, int reach) {
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            if (position.at(point + Point{across, down})) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Move> moves_near_stones(const StonesPosition& position, int reach) {
    std::vector<Move> moves = rules::Position(position).legal_moves();
    std::erase_if(moves, [&](Move move) {
        const Point point = position.rules().point_of(move);
        return !has_stone_within(position, point, reach) || position.foul_at(point);
    });
    return moves;
}

bool is_win_in_the_air(const StonesPosition& position) {
    return std::ranges::any_of(rules::both_players, [&](Player player) {
        return !coach::winning_points(position, player).empty();
    });
}

/// What the rows that `player` could still make through `point` are worth; the fuller the more.
int room_for_rows(const StonesPosition& position, Point point, Player player) {
    const int row = position.rules().row;
    int worth = 0;
    for (const Point step : rules::line_directions) {
        for (int first = 1 - row; first <= 0; ++first) {
            int value = 1;
            for (int index = first; index < first + row && value > 0; ++index) {
                const Point part = point + step * index;
                if (!position.rules().contains(part) || position.at(part) == opponent(player)) {
                    value = 0;
                } else if (position.at(part)) {
                    value *= 3;
                }
            }
            worth += value;
        }
    }
    return worth;
}

std::vector<Move> careless_moves(const StonesPosition& position) {
    if (position.rules().reverse) {
        std::vector<Move> moves = rules::Position(position).legal_moves();
        std::erase_if(moves, [&](Move move) {
            return rules::Position(position).after(move).winner().has_value();
        });
        return moves;
    }
    return is_win_in_the_air(position) ? std::vector<Move>{} : moves_near_stones(position, 1);
}

std::vector<Move> careless_moves(const DotsPosition& position) {
    return coach::boxes_on_offer(position) > 0 ? std::vector<Move>{}
                                               : rules::Position(position).legal_moves();
}

/// Where rows lose, no habit makes sense.
std::vector<Move> thinkable_moves(const StonesPosition& position) {
    return position.rules().reverse || is_win_in_the_air(position) ? std::vector<Move>{}
                                                                   : moves_near_stones(position, 2);
}

std::vector<Move> thinkable_moves(const DotsPosition& position) {
    return rules::Position(position).legal_moves();
}

int promise_of(const StonesPosition& position, Move move) {
    const Point point = position.rules().point_of(move);
    const Player mover = position.to_move();
    constexpr int worth_of_a_stone = 40;
    return room_for_rows(position, point, mover) + room_for_rows(position, point, opponent(mover)) +
           worth_of_a_stone * static_cast<int>(position.captures_by(mover, point).size());
}

int promise_of(const DotsPosition& position, Move edge) {
    return coach::takes_box(position, edge) ? 1 : -coach::boxes_given(position, edge);
}

}  // namespace

std::optional<Move> careless_move(const rules::Position& position, base::Random& random) {
    const std::vector<Move> moves =
        position.visit([](const auto& board) { return careless_moves(board); });
    return moves.empty() ? std::nullopt : std::optional(random.pick(moves));
}

std::vector<Move> tempting_moves(const rules::Position& position, Habit habit, int count,
                                 base::Random& random) {
    std::vector<Move> moves =
        position.visit([](const auto& board) { return thinkable_moves(board); });
    std::erase_if(moves, [&](Move move) { return !shows_habit(position, move, habit); });
    random.shuffle(moves);
    std::vector<std::pair<int, Move>> rated;
    rated.reserve(moves.size());
    for (const Move move : moves) {
        rated.emplace_back(
            position.visit([&](const auto& board) { return promise_of(board, move); }), move);
    }
    std::ranges::stable_sort(rated, std::greater{}, &std::pair<int, Move>::first);
    moves.resize(std::min<std::size_t>(moves.size(), count));
    for (std::size_t index = 0; index < moves.size(); ++index) {
        moves[index] = rated[index].second;
    }
    return moves;
}

bool is_too_early_to_matter(const rules::Position& position, Move move) {
    constexpr int safe_edges_of_an_opening = 26;
    const auto* const board = position.as<DotsPosition>();
    if (board == nullptr || coach::boxes_on_offer(*board) > 0) {
        return false;
    }
    const std::vector<Move> safe = coach::survey_chains(*board).safe_edges;
    return std::ssize(safe) >= safe_edges_of_an_opening && std::ranges::count(safe, move) > 0;
}

}  // namespace teahouse::ai::regulars
