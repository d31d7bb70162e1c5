#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "src/storage/job_queue.h"
#include "src/storage/kept_file.h"

namespace teahouse::storage {

/// Does Storage's writing in the background, in order, and gathers what there is to tell of it. It
/// does not know what the files hold.
class Scribe {
public:
    Scribe(Path log_file, Access access);
    /// Finishes writing. What the disk refused earlier gets a last try.
    ~Scribe();
    Scribe(const Scribe&) = delete;
    Scribe& operator=(const Scribe&) = delete;

    /// The file lasts as long as the scribe.
    KeptFile& keep(const Path& file, KeptFile::Reader check, std::string blank = "");
    /// Adds the edit to the file, and writes that.
    void edit(KeptFile& file, std::string topic, KeptFile::Edit change);
    void write(KeptFile& file);
    /// Under Access::ReadOnly the job is dropped.
    void post(std::function<void()> job);
    void flush();

    /// A job may call these two.
    void log(std::string text);
    void report(Message message);
    std::vector<Message> take_messages();

private:
    void report_on_kept(Message message);

    Path log_file_;
    Access access_;
    std::list<KeptFile> files_;
    /// For the background thread only.
    std::set<const KeptFile*> written_;
    std::mutex messages_mutex_;
    std::vector<Message> messages_;
    JobQueue queue_;
};

}  // namespace teahouse::storage
