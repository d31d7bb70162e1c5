#include "src/platform/child_process.h"

#include "src/platform/native.h"

namespace teahouse::platform {

ChildProcess::ChildProcess(const std::string& command) : pipes_(std::make_unique<Pipes>(command)) {}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write_line(std::string_view line) {
    if (!pipes_->write(std::string(line) + '\n')) {
        throw ProcessError("it has exited");
    }
}

std::string ChildProcess::read_line(Deadline deadline) {
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= max_line_bytes) {
        const bool late = std::chrono::steady_clock::now() >= deadline;
        const std::optional<std::string> more = late ? "" : pipes_->read(deadline);
        if (!more || late) {
            throw ProcessError(late ? "it did not answer in time" : "it has exited");
        }
        unread_ += *more;
        end = unread_.find('\n', unread_.size() - more->size());
    }
    if (end > max_line_bytes) {
        throw ProcessError("it wrote a line longer than the limit of 64 KB");
    }
    std::string line = unread_.substr(0, end > 0 && unread_[end - 1] == '\r' ? end - 1 : end);
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace teahouse::platform
