#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace teahouse::rules {

/// An SGF file as UTF-8, by the charset that its `CA` property names. Nothing if it is Unicode
/// already (programs copy `CA` without thought), names none, or this system cannot convert it.
std::optional<std::string> from_declared_charset(std::string_view bytes);

}  // namespace teahouse::rules
