#pragma once

#include "ai/stones/board.h"
#include "tests/support/games.h"

namespace teahouse::ai::stones {

/// A random game on one board, and turned or mirrored on another.
struct TurnedGame {
    TurnedGame(const Tables& tables, const rules::StonesRules& played_by, bool is_mirrored)
        : square(played_by),
          mirrors(is_mirrored),
          board(tables, rules::StonesPosition(square)),
          image(tables, rules::StonesPosition(square)) {
        rules::Random random(3);
        const rules::Game game = testing::random_game(rules::StonesPosition(square), random, 30);
        for (const rules::Move move : game.moves()) {
            board.play(move == rules::pass_move ? pass_cell : move.index);
            image.play(move == rules::pass_move ? pass_cell : image_of(move.index));
        }
    }

    Cell image_of(Cell cell) const {
        const rules::Point point = square.point_of({cell});
        return square.move_at({mirrors ? point.y : square.size - 1 - point.y, point.x}).index;
    }

    rules::StonesRules square;
    bool mirrors;
    Board board;
    Board image;
};

}  // namespace teahouse::ai::stones
