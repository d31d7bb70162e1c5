#pragma once

#include <cstdint>
#include <string>

#include "ai/analysis.h"
#include "src/app/study/study.h"

/// What the study says of a record, a place in it, and a position of Dots and Boxes.
namespace teahouse::app {

/// "Ada - Bob", or the name of the rule.
std::string title_of_study(const Record& record);
/// The rule and the board, the result, and the event.
std::string facts_of(const Record& record);
/// One line for a list.
std::string summary_of(const Record& record);

/// "Move 12: h8!?", or "The start".
std::string heading_of(const Study& study);
/// The comment, and what else happened before the next move.
std::string notes_of(const Study& study);

/// Who has control and by what sum. Empty if nothing is known.
std::string control_text(const Record& record, const ai::Analysis& analysis);
/// "950", "12k" or "3.4M".
std::string short_count(std::uint64_t count);

}  // namespace teahouse::app
