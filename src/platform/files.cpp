#include "src/platform/files.h"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "src/platform/native.h"

namespace teahouse::platform {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view temporary_prefix = ".teahouse-";
constexpr std::string_view temporary_suffix = ".tmp";

struct StreamCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

[[noreturn]] void fail_with(std::error_code error) {
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) {
        throw FileError("there is no such file or folder");
    }
    if (error == std::errc::no_space_on_device) {
        throw FileError("the disk is full");
    }
    if (error == std::errc::permission_denied || error == std::errc::operation_not_permitted) {
        throw FileError("permission is denied: it or its folder is read-only or private");
    }
    if (error == std::errc::device_or_resource_busy) {
        throw FileError("another program is using it, or it is protected");
    }
    throw FileError(error.message());
}

[[noreturn]] void fail_with_errno() {
    fail_with({errno, std::generic_category()});
}

void refuse_folder(const Path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw FileError("it is a folder");
    }
}

Stream open_or_fail(const Path& file, const char* mode) {
    Stream stream(open_stream(file, mode));
    if (!stream) {
        fail_with_errno();
    }
    return stream;
}

void write_all(const Stream& stream, std::string_view bytes) {
    if ((!bytes.empty() &&
         std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size()) ||
        std::fflush(stream.get()) != 0) {
        fail_with_errno();
    }
}

Path end_of_links(const Path& file) {
    std::error_code error;
    Path end = behind_links(file, error);
    if (error) {
        fail_with(error);
    }
    return end;
}

/// A new file that is removed unless it has been renamed.
class TemporaryFile {
public:
    explicit TemporaryFile(const Path& folder)
        : path_(folder / fmt::format("{}{:08x}{}", temporary_prefix, std::random_device{}(),
                                     temporary_suffix)),
          stream_(open_or_fail(path_, "wbx")) {}
    ~TemporaryFile() {
        stream_.reset();
        std::error_code ignored;
        fs::remove(path_, ignored);
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    void fill(std::string_view bytes) {
        write_all(stream_, bytes);
        if (!sync_stream(stream_.get()) || std::fclose(stream_.release()) != 0) {
            fail_with_errno();
        }
    }

    const Path& path() const { return path_; }

private:
    Path path_;
    Stream stream_;
};

/// Without `permissions`, it keeps those that it has.
void replace_with(const Path& file, std::string_view bytes, std::optional<fs::perms> permissions) {
    refuse_folder(file);
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw FileError("it is not an ordinary file");
    }
    if (fs::exists(old) && !is_writable(file)) {
        fail_with_errno();
    }
    // A link stays a link: it is the file behind it that is replaced.
    const Path target = end_of_links(file);
    TemporaryFile temporary(target.parent_path());
    if (permissions || fs::exists(old)) {
        fs::permissions(temporary.path(), permissions.value_or(old.permissions()), error);
    }
    temporary.fill(bytes);
    rename_file(temporary.path(), target);
    sync_folder(target.parent_path());
}

}  // namespace

std::string read_file(const Path& file, std::size_t most_bytes) {
    refuse_folder(file);
    const Stream stream = open_or_fail(file, "rb");
    std::string bytes;
    std::array<char, 16384> block{};
    while (std::feof(stream.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
        if (std::ferror(stream.get()) != 0) {
            fail_with_errno();
        }
        if (bytes.size() > most_bytes) {
            throw FileError(fmt::format("it is larger than the limit of {} MB", most_bytes >> 20));
        }
    }
    return bytes;
}

void replace_file(const Path& file, std::string_view bytes) {
    replace_with(file, bytes, std::nullopt);
}

void replace_private_file(const Path& file, std::string_view bytes) {
    replace_with(file, bytes, fs::perms::owner_read | fs::perms::owner_write);
}

void append_to_file(const Path& file, std::string_view bytes) {
    write_all(open_or_fail(file, "ab"), bytes);
}

void rename_file(const Path& from, const Path& to) {
    if (const std::error_code error = rename_over(from, to)) {
        fail_with(error);
    }
}

void make_folder(const Path& folder) {
    std::error_code error;
    if (!folder.empty()) {
        fs::create_directories(folder, error);
    }
    if (error) {
        fail_with(error);
    }
}

bool is_stream(const Path& file) {
    std::error_code ignored;
    return fs::is_other(file, ignored);
}

bool is_present(const Path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

void remove_stale_temporaries(const Path& folder) {
    // A younger one may belong to another copy that is writing it now.
    const fs::file_time_type stale_before = fs::file_time_type::clock::now() - 1min;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = to_utf8(entry->path().filename());
        std::error_code ignored;
        if (name.starts_with(temporary_prefix) && name.ends_with(temporary_suffix) &&
            entry->last_write_time(ignored) < stale_before) {
            fs::remove(entry->path(), ignored);
        }
    }
}

FolderLock::FolderLock(const Path& folder) {
    const auto give_up = std::chrono::steady_clock::now() + 2s;
    std::optional<std::intptr_t> handle = try_lock_folder(folder);
    while (!handle && std::chrono::steady_clock::now() < give_up) {
        std::this_thread::sleep_for(1ms);
        handle = try_lock_folder(folder);
    }
    handle_ = handle.value_or(no_lock);
}

FolderLock::~FolderLock() {
    if (handle_ != no_lock) {
        unlock_folder(handle_);
    }
}

}  // namespace teahouse::platform
