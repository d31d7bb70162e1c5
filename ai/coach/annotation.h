#pragma once

#include <string>

#include "ai/coach/review.h"
#include "rules/record.h"

namespace teahouse::ai::coach {

/// `record` with the review written into it: the summary at the start, and at each fault a
/// comment, a `?` or `??`, and its two lines as variations. The main line and all that the record
/// said stay as they were, but for the comments of an earlier review.
rules::Record annotated(rules::Record record, const Review& review,
                        const PerPlayer<std::string>& names);

}  // namespace teahouse::ai::coach
