#include "src/storage/scribe.h"

#include <algorithm>
#include <utility>

#include "src/storage/log_file.h"

namespace teahouse::storage {

Scribe::Scribe(Path log_file, Access access) : log_file_(std::move(log_file)), access_(access) {}

Scribe::~Scribe() {
    for (KeptFile& file : files_) {
        write(file);
    }
    // A job that fails posts a line for the log, so the queue must still be whole.
    flush();
}

KeptFile& Scribe::keep(const Path& file, KeptFile::Reader check, std::string blank) {
    return files_.emplace_back(file, std::move(blank), std::move(check), access_,
                               [this](Message message) { report_on_kept(std::move(message)); });
}

void Scribe::edit(KeptFile& file, std::string topic, KeptFile::Edit change) {
    file.add(std::move(topic), std::move(change));
    write(file);
}

void Scribe::write(KeptFile& file) {
    post([this, &file] {
        written_.insert(&file);
        file.write();
    });
}

void Scribe::post(std::function<void()> job) {
    if (access_ == Access::ReadWrite) {
        queue_.post(std::move(job));
    }
}

void Scribe::flush() {
    queue_.wait_until_idle();
}

void Scribe::log(std::string text) {
    post([this, text = std::move(text)] { append_to_log(log_file_, text); });
}

void Scribe::report(Message message) {
    log(message.text);
    const std::lock_guard lock(messages_mutex_);
    messages_.push_back(std::move(message));
}

std::vector<Message> Scribe::take_messages() {
    const std::lock_guard lock(messages_mutex_);
    return std::exchange(messages_, {});
}

/// A full disk stops every file. It is told for the first, and only logged for the others.
void Scribe::report_on_kept(Message message) {
    const auto has_same_cause = [&](const KeptFile* file) {
        return save_failure(message.file, file->last_failure()).text == message.text;
    };
    if (message.kind == Message::Kind::Failure &&
        std::ranges::count_if(written_, has_same_cause) > 1) {
        log(std::move(message.text));
    } else {
        report(std::move(message));
    }
}

}  // namespace teahouse::storage
