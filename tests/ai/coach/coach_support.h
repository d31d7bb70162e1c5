#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "ai/coach/vocabulary.h"
#include "ai/search_types.h"
#include "tests/ai/brute_force.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::ai::coach::test {

inline const PerPlayer<std::string> player_names{{"Black", "White"}};

inline Position reached(const Position& start, std::string_view moves) {
    return testing::played(start, moves).position();
}

inline Position after_line(Position position, std::span<const Move> line) {
    for (const Move move : line) {
        position.play(move);
    }
    return position;
}

}  // namespace teahouse::ai::coach::test
