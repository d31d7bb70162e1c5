#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "src/storage/storage.h"

namespace teahouse::storage {

/// A file that the program keeps up to date by itself. Changes wait as edits, and are applied to
/// the file as it is on disk by then: the player or another copy may have changed it meanwhile.
/// A damaged file is set aside, never overwritten. One that may be healthy, but cannot be read or
/// is of a newer format, is left as it is.
class KeptFile {
public:
    /// Throws InputError if the bytes are damaged, or NewerFormatError.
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

    /// It holds secrets, so only its owner may read it. Before the first write().
    KeptFile& as_private() {
        is_private_ = true;
        return *this;
    }

    /// Calls `read` if the file is there, and reports what goes wrong.
    void load(const Reader& read);
    /// What the file will hold once the waiting edits are written. No write() may be under way.
    std::string load_with_edits();
    /// Whether it has ever been left alone, unread.
    bool was_left_alone() const { return was_left_alone_; }

    /// An edit replaces a waiting one of the same `topic`, unless that is empty.
    void add(std::string topic, Edit edit);
    /// Applies the waiting edits; after a failure they wait for the next call. For one thread.
    void write();
    /// Why the last write() failed; empty if it did not. For the thread that writes.
    const std::string& last_failure() const { return last_failure_; }

private:
    struct Waiting {
        std::string topic;
        Edit edit;
    };

    bool read_or_set_aside(const Reader& read);
    void set_aside(std::string_view damage) const;
    void leave_alone(std::string_view cause);
    bool apply(const std::vector<Waiting>& edits);
    void keep_waiting(std::vector<Waiting> edits);

    Path file_;
    std::string blank_;
    Reader check_;
    Access access_;
    Reporter report_;
    bool is_private_ = false;
    std::mutex mutex_;
    std::vector<Waiting> waiting_;
    std::string last_failure_;
    std::atomic<bool> was_left_alone_ = false;
};

/// "FILE could not be saved: cause."
Message save_failure(const Path& file, std::string_view cause);

}  // namespace teahouse::storage
