#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ini/settings.h"

namespace teahouse::ini {

/// A setting, for showing and writing. The first alternative is a number that is not set.
using Value = std::variant<std::monostate, bool, int, double, std::string>;

/// One key of the file, bound to its field in some Settings.
struct Key {
    std::string_view section;
    std::string_view name;
    std::string_view comment;
    std::string allowed;  ///< Such as "yes or no".
    std::function<Value()> get;
    /// False, and nothing changes, if the text is not an allowed value.
    std::function<bool(std::string_view)> set;
    std::function<void()> reset;
};

/// Every key, in the order of the default file. They must not outlive `settings`.
std::vector<Key> keys_of(Settings& settings);

}  // namespace teahouse::ini
