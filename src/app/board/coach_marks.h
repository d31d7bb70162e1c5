#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "src/app/board/face.h"

/// What the coach adds to a board.
namespace teahouse::app {

/// The mistake and the better move, where they are places on the board.
std::vector<std::pair<Move, render::MarkKind>> verdict_marks(const Dressing& dressing);

/// Threats and numbers, if their toggles are on. With `numbered_from`, the moves after that ply
/// are numbered in any case, and no others.
void add_coach_marks(render::StonesBoardView& view, const Record& record,
                     const ini::DisplaySettings& display, std::optional<int> numbered_from = {});
void add_coach_marks(render::DotsBoardView& view, const Game& game,
                     const ini::DisplaySettings& display, std::optional<int> numbered_from = {});

/// The same threats in words.
void list_threats(Column& column, const Record& record);

}  // namespace teahouse::app
