#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ini/keys.h"

namespace teahouse::ini {

/// A line that is neither blank nor a comment. Its views point into the file's text.
struct Statement {
    int line = 0;
    std::string_view text;     ///< All of it.
    std::string_view section;  ///< The one that it opens or stands in, in lower case.
    bool opens_section = false;
    std::string key;           ///< In lower case.
    bool has_value = false;    ///< Whether an `=` or a `:` follows the key.
    std::string_view written;  ///< The value as it stands, with its quotes.
    std::string_view value;
};

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& use);

/// A value as the file spells it, in quotes where it needs them.
std::string spell(const Value& value);

}  // namespace teahouse::ini
