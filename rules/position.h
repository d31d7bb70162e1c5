#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "rules/dots.h"
#include "rules/stones.h"

namespace teahouse::rules {

/// A position of any of the games, as a value.
class Position {
public:
    Position(const StonesPosition& stones) : board_(stones) {}
    Position(DotsPosition dots) : board_(std::move(dots)) {}

    GameKind kind() const;
    bool is_dots() const { return std::holds_alternative<DotsPosition>(board_); }
    const StonesPosition& stones() const { return std::get<StonesPosition>(board_); }
    const DotsPosition& dots() const { return std::get<DotsPosition>(board_); }

    /// Turns do not always alternate. Once the game is over this is who would have moved.
    Player to_move() const;
    Result result() const;
    bool is_over() const { return result() != Result::Playing; }
    std::optional<Player> winner() const;
    /// Captured pairs, or boxes.
    PerPlayer<int> score() const;

    std::optional<Refusal> refusal(Move move) const;
    bool is_legal(Move move) const { return !refusal(move); }
    std::vector<Move> legal_moves() const;

    /// Throws InputError, and changes nothing, if the move is illegal.
    void play(Move move);
    Position after(Move move) const;

    bool operator==(const Position&) const = default;

private:
    std::variant<StonesPosition, DotsPosition> board_;
};

/// The empty board of a game's standard rules.
Position standard_position(GameKind game);

}  // namespace teahouse::rules
