#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ai/coach/shapes.h"

/// The English that the coach's sentences are made of.
namespace teahouse::ai::coach {

/// What a game calls its shapes.
struct ShapeNames {
    std::string open_three;        ///< "open three", "open trio"
    std::string four;              ///< "four", "quartette"
    std::string row;               ///< "five in a row", "a quintette"
    std::string capture = "pair";  ///< What the score counts.
    std::string last_capture = "fifth pair";
};

ShapeNames shape_names(const StonesRules& rules);

/// "a four", "an open three", "two boxes", "14 boxes".
std::string counted(int count, std::string_view noun);

/// A move's name in a sentence, without the star of a capture.
std::string name_point(const StonesPosition& position, Move move);

/// "an overline", "a double four", "a double three".
std::string_view name_foul(rules::Foul foul);

/// "an open four", "a four and an open three at once". The blow must win or threaten something.
std::string name_blow(const Blow& blow, const ShapeNames& names);

/// "opens a loop of four boxes", if that is all that `move` puts on offer and it is long.
std::optional<std::string> name_opening(const DotsPosition& before, Move move);

}  // namespace teahouse::ai::coach
