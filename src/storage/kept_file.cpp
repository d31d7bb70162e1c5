#include "src/storage/kept_file.h"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "src/storage/record_files.h"

namespace teahouse::storage {
namespace {

/// `gomoku.damaged.tea`, then `gomoku.damaged-2.tea` and so on.
Path free_name_aside(const Path& file) {
    for (int number = 1;; ++number) {
        Path aside = file.parent_path() / file.stem();
        aside += number == 1 ? ".damaged" : fmt::format(".damaged-{}", number);
        aside += file.extension();
        if (!platform::is_present(aside)) {
            return aside;
        }
    }
}

/// In a folder that may not be looked into, a file is not known to be missing.
bool is_missing(const Path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

/// No release writes a folder or so large a file.
bool cannot_be_ours(const Path& file) {
    std::error_code error;
    return std::filesystem::is_directory(file, error) ||
           (std::filesystem::file_size(file, error) > rules::max_file_bytes && !error);
}

}  // namespace

Message save_failure(const Path& file, std::string_view cause) {
    return {Message::Kind::Failure,
            fmt::format("{} could not be saved: {}.", platform::to_utf8(file), cause), file};
}

void KeptFile::load(const Reader& read) {
    try {
        read_or_set_aside(read);
    } catch (const platform::FileError& error) {
        leave_alone(fmt::format("it is damaged, and cannot be set aside: {}", error.what()));
    }
}

std::string KeptFile::load_with_edits() {
    std::string bytes = blank_;
    load([&](std::string_view found) {
        check_(found);
        bytes = found;
    });
    const std::lock_guard lock(mutex_);
    for (const Waiting& waiting : waiting_) {
        bytes = waiting.edit(bytes);
    }
    return bytes;
}

void KeptFile::add(std::string topic, Edit edit) {
    const std::lock_guard lock(mutex_);
    std::erase_if(waiting_,
                  [&](const Waiting& old) { return !topic.empty() && old.topic == topic; });
    waiting_.push_back({std::move(topic), std::move(edit)});
}

void KeptFile::write() {
    std::unique_lock lock(mutex_);
    std::vector<Waiting> edits = std::exchange(waiting_, {});
    lock.unlock();
    if (edits.empty()) {
        return;
    }
    try {
        const bool is_written = apply(edits);
        last_failure_.clear();
        if (is_written) {
            return;
        }
    } catch (const std::exception& error) {
        if (std::exchange(last_failure_, error.what()) != error.what()) {
            report_(save_failure(file_, error.what()));
        }
    }
    keep_waiting(std::move(edits));
}

/// False if the file is left alone. Throws FileError if it is damaged and cannot be set aside.
bool KeptFile::read_or_set_aside(const Reader& read) {
    try {
        if (!is_missing(file_)) {
            read(platform::read_file(file_, rules::max_file_bytes));
        }
    } catch (const platform::FileError& error) {
        if (!cannot_be_ours(file_)) {
            leave_alone(fmt::format("it cannot be read: {}", error.what()));
            return false;
        }
        set_aside(error.what());
    } catch (const rules::NewerFormatError& error) {
        leave_alone(error.what());
        return false;
    } catch (const base::InputError& error) {
        set_aside(error.what());
    }
    return true;
}

void KeptFile::set_aside(std::string_view damage) const {
    std::string text = about_file(file_, damage);
    if (access_ == Access::ReadWrite) {
        const Path aside = free_name_aside(file_);
        platform::rename_file(file_, aside);
        text += fmt::format(". It was set aside as {}.", platform::to_utf8(aside.filename()));
    }
    report_({Message::Kind::Warning, std::move(text), file_});
}

void KeptFile::leave_alone(std::string_view cause) {
    if (!was_left_alone_.exchange(true)) {
        const std::string text = fmt::format("{}. It is left as it is, and not saved over.", cause);
        report_({Message::Kind::Warning, about_file(file_, text), file_});
    }
}

bool KeptFile::apply(const std::vector<Waiting>& edits) {
    platform::make_folder(file_.parent_path());
    const platform::FolderLock lock(file_.parent_path());
    std::string bytes = blank_;
    const bool may_write = read_or_set_aside([&](std::string_view found) {
        check_(found);
        bytes = found;
    });
    if (may_write) {
        for (const Waiting& waiting : edits) {
            bytes = waiting.edit(bytes);
        }
        is_private_ ? platform::replace_private_file(file_, bytes)
                    : platform::replace_file(file_, bytes);
    }
    return may_write;
}

void KeptFile::keep_waiting(std::vector<Waiting> edits) {
    const std::lock_guard lock(mutex_);
    std::erase_if(edits, [&](const Waiting& old) {
        return !old.topic.empty() && std::ranges::count(waiting_, old.topic, &Waiting::topic) > 0;
    });
    waiting_.insert(waiting_.begin(), edits.begin(), edits.end());
}

}  // namespace teahouse::storage
