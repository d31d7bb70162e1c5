#pragma once

#include <span>
#include <string_view>

#include "src/app/core/tables.h"

/// What each table tells a newcomer, and the short game that it leads them through.
namespace teahouse::app {

/// One move of the learner's. Moves are in the game's notation.
struct LessonStep {
    std::string_view heading;
    std::string_view words;
    std::string_view move;
    std::string_view reply{};
};

struct FirstMoves {
    std::string_view name;
    std::string_view aim;
    std::string_view picture;  ///< The rows of a diagram of the help, with `/` between them.
    Position (*start)();
    std::string_view set_moves;  ///< On the board before the first step.
    std::span<const LessonStep> steps;
    std::string_view last_words;  ///< After the last step, which wins.
};

const FirstMoves& first_moves_at(Table table);

}  // namespace teahouse::app
