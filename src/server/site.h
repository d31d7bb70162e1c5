#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "src/platform/files.h"
#include "src/sockets/service.h"

namespace teahouse::server {

/// The browser version. Its files are read once, so no request ever names a file on the disk.
class Site {
public:
    /// Without a folder there is one plain page. Throws InputError if the folder has no
    /// index.html, or is too large to be the browser version.
    explicit Site(const std::optional<platform::Path>& folder);

    sockets::Page page_at(std::string_view path) const;

private:
    void read_folder(const platform::Path& folder, const std::string& path, std::size_t& room);

    std::map<std::string, std::string, std::less<>> files_;
};

}  // namespace teahouse::server
