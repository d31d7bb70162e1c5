#pragma once

#include <optional>

#include "render/study_view.h"
#include "src/app/core/context.h"
#include "src/app/study/study.h"

/// Pictures of a study. Each asks for a name in the folder of `near`, or in a browser downloads.
namespace teahouse::app {

/// The board of `view`, as a PNG at twice its size.
void export_picture(Context& context, const render::StudyView& view,
                    const std::optional<Path>& near);
/// The study's line from its start to its end, as an animated GIF.
void export_animation(Context& context, const Study& study, const std::optional<Path>& near);

}  // namespace teahouse::app
