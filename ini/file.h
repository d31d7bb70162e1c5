#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ini/settings.h"

/// The settings file, as bytes in any encoding that decode_text() knows. What takes bytes throws
/// InputError if they are not text.
namespace teahouse::ini {

struct Loaded {
    Settings settings{};
    /// Bad values, each with its line. They fell back alone.
    std::vector<std::string> warnings{};
    /// Lines that mean nothing to this version. They do no harm, and rewriting keeps them.
    std::vector<std::string> unknown{};
};

Loaded read_settings(std::string_view bytes);

/// Every key with its comment and its default.
std::string default_file();

struct Change {
    std::string_view section;
    std::string_view key;
    std::string value;  ///< As the file spells it.
};

std::vector<Change> changes_between(Settings before, Settings after);

/// The file with one value changed or added, and all else as it was: comments, order, unknown
/// keys, encoding and line ends.
std::string rewrite(std::string_view bytes, const Change& change);

}  // namespace teahouse::ini
