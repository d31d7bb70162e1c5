#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "src/base/unicode.h"

namespace teahouse::platform {

using Path = std::filesystem::path;

/// The message is the cause alone, such as "it is a folder": the caller knows the file.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using base::path_from_utf8;
using base::to_utf8;

/// Where this system expects a program's files. The folders may not exist yet.
struct UserFolders {
    Path settings;
    Path data;
    Path documents;
};
UserFolders user_folders();

/// Throws FileError, also if the file has more than `most_bytes`.
std::string read_file(const Path& file, std::size_t most_bytes);

/// Writes a temporary file, flushes it and renames it, so that `file` is always either the old
/// one or the new one. Throws FileError and leaves the old one whole. A symbolic link stays one,
/// even if the file behind it is yet to be made.
void replace_file(const Path& file, std::string_view bytes);
/// The same, for secrets: only the owner may read it, where the file system knows of owners.
void replace_private_file(const Path& file, std::string_view bytes);

/// These three throw FileError too.
void append_to_file(const Path& file, std::string_view bytes);
void rename_file(const Path& from, const Path& to);
void make_folder(const Path& folder);

bool is_present(const Path& file);
/// Whether it is a pipe or a device, which can be read only once.
bool is_stream(const Path& file);

/// Removes the temporary files that a killed program left in `folder`.
void remove_stale_temporaries(const Path& folder);

/// Keeps other copies of the program out while a file in `folder` is read, changed and written.
/// It goes ahead without the lock after two seconds: a stopped copy must not hang this one.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

}  // namespace teahouse::platform
