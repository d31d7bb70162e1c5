#pragma once

#include "render/study_view.h"
#include "src/app/board/face.h"

namespace teahouse::app {

/// The study's board, for either family. Every place can be pointed at, taken or not.
const BoardFace& study_face();

/// What that face shows, for a screen to add its marks to.
render::StudyView study_view(const Showing& showing);
/// The same for a board at rest, with no cursor.
render::StudyView still_view(const Record& record, const ini::DisplaySettings& display);

/// The player's own marks.
void add_marks(render::StudyView& view, const rules::Annotation& annotation);

}  // namespace teahouse::app
