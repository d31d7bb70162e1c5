#pragma once

#include <string_view>

#include "rules/game.h"
#include "rules/notation.h"
#include "rules/random.h"
#include "rules/text.h"

namespace teahouse::testing {

inline rules::Position quintette(bool captures = true, bool tournament = false) {
    return rules::StonesPosition(rules::quintette_rules(captures, tournament));
}

inline rules::Position gomoku(int size = 18, int row = 5, bool reverse = false) {
    return rules::StonesPosition(rules::gomoku_rules(size, row, reverse));
}

inline rules::Position dots_board(int width, int height) {
    return rules::DotsPosition({width, height});
}

/// `moves` are in the game's notation, parted by spaces.
inline rules::Game played(const rules::Position& start, std::string_view moves) {
    rules::Game game(start);
    for (const std::string_view move : rules::split(moves)) {
        game.play(rules::parse_move(game.position(), move));
    }
    return game;
}

/// Random legal moves, until the game ends or has `plies` of them.
inline rules::Game random_game(const rules::Position& start, rules::Random& random,
                               int plies = 1000) {
    rules::Game game(start);
    while (!game.position().is_over() && game.ply() < plies) {
        game.play(random.pick(game.position().legal_moves()));
    }
    return game;
}

}  // namespace teahouse::testing
