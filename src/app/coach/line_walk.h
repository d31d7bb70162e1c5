#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "src/app/core/tables.h"

namespace teahouse::app {

/// A line that branches off a game. It plays itself out, until it is stepped by hand.
class LineWalk {
public:
    /// `line` starts from the board of `game`.
    LineWalk(Game game, std::span<const Move> line) : game_(std::move(game)), start_(game_.ply()) {
        game_.forget_undone();
        for (const Move move : line) {
            game_.play(move);
        }
        game_.go_to(start_);
    }

    const Game& game() const { return game_; }
    /// The game's ply at which the line starts.
    int start() const { return start_; }
    int shown() const { return game_.ply() - start_; }
    int length() const { return static_cast<int>(game_.all_moves().size()) - start_; }

    void show(int moves) {
        is_running_ = false;
        game_.go_to(start_ + std::clamp(moves, 0, length()));
    }

    /// Whether it has played a move.
    bool tick() {
        if (!is_running_ || !game_.can_redo() ||
            ++ticks_ < manner_of(game_.position()).ticks_a_move) {
            return false;
        }
        ticks_ = 0;
        game_.redo();
        return true;
    }

private:
    Game game_;
    int start_;
    bool is_running_ = true;
    int ticks_ = 0;
};

}  // namespace teahouse::app
