#include "src/server/site.h"

#include <array>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "src/base/input_error.h"

namespace teahouse::server {
namespace {

constexpr std::size_t most_site_bytes = std::size_t{64} << 20;
constexpr std::size_t most_site_files = 1000;
constexpr std::string_view front_page = "/index.html";

constexpr std::string_view plain_page = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Teahouse</title>
<h1>You need Teahouse for this table</h1>
<p>This server was built without the browser version. Start Teahouse, and paste this page's link
into it, or run <code>teahouse --join LINK</code>.</p>
</html>
)";

/// Nothing for a kind of file that the browser version does not have.
std::optional<std::string_view> type_of(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".wasm", "application/wasm"},
        {".png", "image/png"},
        {".packed", "application/octet-stream"},
    }};
    for (const auto& [extension, type] : types) {
        if (path.ends_with(extension)) {
            return type;
        }
    }
    return std::nullopt;
}

}  // namespace

Site::Site(const std::optional<platform::Path>& folder) {
    if (!folder) {
        files_.emplace(front_page, plain_page);
        return;
    }
    try {
        if (!platform::is_present(*folder / "index.html")) {
            throw platform::FileError("it has no index.html");
        }
        std::size_t room = most_site_bytes;
        read_folder(*folder, "/", room);
    } catch (const std::runtime_error& error) {
        throw base::InputError(fmt::format("{} is not the browser version: {}",
                                           platform::to_utf8(*folder), error.what()));
    }
}

sockets::Page Site::page_at(std::string_view path) const {
    const auto found = files_.find(path == "/" ? front_page : path);
    if (found == files_.end()) {
        return {404, "text/plain; charset=utf-8", "There is no such page.\n"};
    }
    // That folder is named by its contents.
    return {200, *type_of(found->first), found->second, path.starts_with("/game-")};
}

/// Hidden files are left out, and links, which could lead anywhere.
void Site::read_folder(const platform::Path& folder, const std::string& path, std::size_t& room) {
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder)) {
        const std::string name = platform::to_utf8(entry.path().filename());
        if (name.starts_with('.') || entry.is_symlink()) {
            continue;
        }
        if (entry.is_directory()) {
            read_folder(entry.path(), fmt::format("{}{}/", path, name), room);
        } else if (entry.is_regular_file() && type_of(name)) {
            if (entry.file_size() > room || files_.size() >= most_site_files) {
                throw platform::FileError("it is far too large");
            }
            room -= (files_[path + name] = platform::read_file(entry.path(), room)).size();
        }
    }
}

}  // namespace teahouse::server
