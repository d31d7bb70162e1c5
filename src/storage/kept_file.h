#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "src/storage/storage.h"

namespace teahouse::storage {

/// A file that the program keeps up to date by itself. Changes wait as edits, and are applied to
/// the file as it is on disk by then: the player or another copy may have changed it meanwhile.
/// A damaged file is set aside, never overwritten.
class KeptFile {
public:
    /// Throws InputError if the bytes are damaged.
    using Reader = std::function<void(std::string_view bytes)>;
    using Edit = std::function<std::string(std::string_view bytes)>;
    using Reporter = std::function<void(Message)>;

    /// Edits to a missing file start from `blank`.
    KeptFile(Path file, std::string blank, Reader check, Access access, Reporter report)
        : file_(std::move(file)),
          blank_(std::move(blank)),
          check_(std::move(check)),
          access_(access),
          report_(std::move(report)) {}

    /// Calls `read` if the file is there, and reports what goes wrong.
    void load(const Reader& read);

    /// An edit replaces a waiting one of the same `topic`, unless that is empty.
    void add(std::string topic, Edit edit);
    /// Applies the waiting edits; after a failure they wait for the next call. For one thread.
    void write();

private:
    struct Waiting {
        std::string topic;
        Edit edit;
    };

    void read_or_set_aside(const Reader& read) const;
    void apply(const std::vector<Waiting>& edits) const;

    Path file_;
    std::string blank_;
    Reader check_;
    Access access_;
    Reporter report_;
    std::mutex mutex_;
    std::vector<Waiting> waiting_;
    std::string last_failure_;
};

/// "FILE could not be saved: cause."
Message save_failure(const Path& file, std::string_view cause);

}  // namespace teahouse::storage
