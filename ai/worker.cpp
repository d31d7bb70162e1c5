#include "ai/worker.h"

namespace teahouse::ai {

Worker::Worker() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Worker::wait_until_idle() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty() && !busy_; });
}

void Worker::enqueue(std::function<void(Engine&)> job) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void Worker::serve(const std::stop_token& stop) {
    Engine engine;
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        const std::function<void(Engine&)> job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        job(engine);
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace teahouse::ai
