#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "src/platform/files.h"
#include "src/server/table.h"

namespace teahouse::server {

using Warn = std::function<void(const std::string&)>;
using TablesByCode = std::map<std::string, Table, std::less<>>;

/// Every table in one file, a line for each change, so that one wait for the disk serves all that
/// has happened since the last. A table's last line counts.
class Journal {
public:
    /// Throws std::runtime_error if the folder cannot be made, or another server has it.
    explicit Journal(const platform::Path& home);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Comes first, and leaves the file tidy. Throws std::runtime_error, and leaves the file alone,
    /// if it cannot be read or written, or is of another kind or a later format.
    TablesByCode load(Milliseconds now, const Warn& warn);

    void put(const std::string& code, const Table& table);
    void erase(const std::string& code);
    /// Returns once all that was put and erased is on the disk. Throws FileError, and may then be
    /// tried again.
    void commit();

private:
    struct Closer {
        void operator()(std::FILE* stream) const { std::fclose(stream); }
    };

    TablesByCode read_tables(Milliseconds now, const Warn& warn);
    bool append();
    void rewrite();

    platform::Path file_;
    std::intptr_t lock_;
    /// Null if the file's end cannot be relied on.
    std::unique_ptr<std::FILE, Closer> stream_;
    std::map<std::string, std::string> lines_;
    std::string unwritten_;
    std::size_t appended_bytes_ = 0;
};

}  // namespace teahouse::server
