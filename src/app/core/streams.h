#pragma once

#include <optional>
#include <string>

#include "src/storage/catalogue.h"

/// Reading a pipe or a device may never end, and the window would wait for it.
namespace teahouse::app {

std::optional<std::string> refusal_of_stream(const platform::Path& path);

/// How the window reads any file or folder of games. Throws InputError, for a stream too.
storage::Catalogue catalogue_unless_stream(const platform::Path& path,
                                           const rules::ReadOptions& options);

}  // namespace teahouse::app
