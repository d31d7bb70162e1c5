#pragma once

#include <cstddef>
#include <string_view>

#include "src/storage/home.h"

namespace teahouse::storage {

inline constexpr std::size_t max_log_bytes = 900'000;

/// Adds a line with the time. A log that would outgrow max_log_bytes loses its older half. A log
/// that cannot be written is not worth troubling the player with, so this never throws FileError.
void append_to_log(const Path& file, std::string_view text);

}  // namespace teahouse::storage
