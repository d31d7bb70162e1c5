#pragma once

#include "ini/settings.h"
#include "src/app/core/vocabulary.h"

/// What the Threats and Numbers toggles add to a board, if they are on.
namespace teahouse::app {

void add_coach_marks(render::StonesBoardView& view, const Record& record,
                     const ini::DisplaySettings& display);
void add_coach_marks(render::DotsBoardView& view, const Game& game,
                     const ini::DisplaySettings& display);

/// The same threats in words.
void list_threats(Column& column, const Record& record);

}  // namespace teahouse::app
