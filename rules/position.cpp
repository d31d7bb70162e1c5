#include "rules/position.h"

#include <fmt/core.h>

#include "rules/notation.h"

namespace teahouse::rules {

GameKind Position::kind() const {
    return is_dots() ? GameKind::Dots : stones().rules().game;
}

Player Position::to_move() const {
    return std::visit([](const auto& board) { return board.to_move(); }, board_);
}

Result Position::result() const {
    return std::visit([](const auto& board) { return board.result(); }, board_);
}

std::optional<Player> Position::winner() const {
    for (const Player player : both_players) {
        if (result() == win_for(player)) {
            return player;
        }
    }
    return std::nullopt;
}

PerPlayer<int> Position::score() const {
    return std::visit([](const auto& board) { return board.score(); }, board_);
}

std::optional<Refusal> Position::refusal(Move move) const {
    return std::visit([&](const auto& board) { return board.refusal(move); }, board_);
}

std::vector<Move> Position::legal_moves() const {
    const int count = std::visit([](const auto& board) { return board.move_count(); }, board_);
    std::vector<Move> moves;
    for (int index = 0; index < count; ++index) {
        if (is_legal({index})) {
            moves.push_back({index});
        }
    }
    return moves;
}

void Position::play(Move move) {
    if (const std::optional<Refusal> why = refusal(move)) {
        throw InputError(fmt::format("{} is illegal: {}", format_move(*this, move), explain(*why)));
    }
    std::visit([&](auto& board) { board.play(move); }, board_);
}

Position Position::after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
}

Position standard_position(GameKind game) {
    if (game == GameKind::Dots) {
        return DotsPosition(DotsGrid{});
    }
    return StonesPosition(game == GameKind::Quintette ? quintette_rules() : gomoku_rules());
}

}  // namespace teahouse::rules
