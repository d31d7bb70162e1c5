#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rules/records/scanning.h"

namespace teahouse::rules {

/// One value of a property; `AB[aa][bb]` gives two.
struct SgfValue {
    int line = 0;
    std::string_view property;  ///< In upper case.
    std::string_view text;      ///< Without its escapes.
};

/// Calls `use` for each value on the main line of the first game in `text`, and returns whether
/// another game follows. Throws InputError if the first game's syntax is wrong anywhere.
bool walk_sgf_main_line(Line text, const std::function<void(const SgfValue&)>& use);

/// Where the first game starts, or npos.
std::size_t find_sgf_start(std::string_view text);

/// `[text]`, with escapes.
std::string sgf_value(std::string_view text);

}  // namespace teahouse::rules
