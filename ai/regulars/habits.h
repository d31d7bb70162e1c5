#pragma once

#include "ai/regulars.h"
#include "rules/position.h"

namespace teahouse::ai::regulars {

/// Whether a legal `move` is of that kind.
///
/// |           | with captures          | other stones             | dots                         |
/// | Attack    | makes a four or an open three                     | lengthens two chains at once |
/// | Block     | takes a point where the other side would          | gives no box a second side   |
/// | Capture   | takes or threatens     | touches two enemy stones | takes a box, or stalks one   |
/// | Sacrifice | can be taken at once   | touches no stone         | gives boxes when it need not |
bool shows_habit(const rules::Position& position, rules::Move move, Habit habit);

}  // namespace teahouse::ai::regulars
