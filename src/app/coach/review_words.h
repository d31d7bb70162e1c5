#pragma once

#include <string>

#include "ai/coach/review.h"
#include "src/app/coach/line_walk.h"
#include "src/app/core/vocabulary.h"

/// What the Review panel says under its graph.
namespace teahouse::app {

/// A finished review, and the place in it that is being looked at.
struct ReviewPlace {
    const Record& record;
    const ai::coach::Review& review;
    int ply = 0;
    const ai::coach::Mistake* fault = nullptr;  ///< That of the move to `ply`, if it is one.
};

void tell_of_move(Column& column, const ReviewPlace& place);

/// `is_better` if the line stands in for the move to the place's ply, and does not follow it.
void tell_of_line(Column& column, const ReviewPlace& place, const LineWalk& walk, bool is_better);

}  // namespace teahouse::app
