#include "src/app/core/streams.h"

#include "src/storage/record_files.h"

namespace teahouse::app {

std::optional<std::string> refusal_of_stream(const platform::Path& path) {
    if (!platform::is_stream(path)) {
        return std::nullopt;
    }
    return "That is a pipe or a device, not a file.";
}

storage::Catalogue catalogue_unless_stream(const platform::Path& path,
                                           const rules::ReadOptions& options) {
    if (const std::optional<std::string> refusal = refusal_of_stream(path)) {
        throw base::InputError(storage::about_file(path, *refusal));
    }
    return storage::Catalogue(path, options);
}

}  // namespace teahouse::app
