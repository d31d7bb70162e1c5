#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace teahouse::storage {

/// Runs jobs on a background thread, one after another. A job must not throw.
class JobQueue {
public:
    JobQueue();
    /// Finishes the jobs.
    ~JobQueue();

    void post(std::function<void()> job);
    void wait_until_idle();

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool busy_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace teahouse::storage
