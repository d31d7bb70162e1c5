#pragma once

#include <vector>

#include "rules/records/records.h"

namespace teahouse::app {

using SaveFormat = rules::FormatName;
using rules::endings_in_words;

std::vector<SaveFormat> all_save_formats();

/// What Save As offers. The first is `.tea`, which holds any game.
std::vector<SaveFormat> formats_that_hold(const rules::Record& record);

}  // namespace teahouse::app
