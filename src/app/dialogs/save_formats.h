#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/record.h"

namespace teahouse::app {

struct SaveFormat {
    std::string_view ending;
    std::string_view owner;
};

std::vector<SaveFormat> all_save_formats();

/// What Save As offers. The first is `.tea`, which holds any game.
std::vector<SaveFormat> formats_that_hold(const rules::Record& record);

/// Such as ".tea, .sgf or .txt".
std::string endings_in_words(const std::vector<SaveFormat>& formats);

}  // namespace teahouse::app
