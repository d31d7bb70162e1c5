#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <type_traits>

#include "ai/engine.h"

namespace teahouse::ai {

/// The only way to a job's answer. Dropping it cancels the job, so an answer for a position that
/// has been left cannot land.
template <typename Answer>
class Task {
public:
    Task(std::future<Answer> answer, std::stop_source stop)
        : answer_(std::move(answer)), stop_(std::move(stop)) {}
    Task(Task&&) noexcept = default;
    Task& operator=(Task&&) = delete;
    ~Task() { stop_.request_stop(); }

    /// Asks for the best answer so far.
    void hurry() { stop_.request_stop(); }
    bool ready() const { return answer_.wait_for(Milliseconds(0)) == std::future_status::ready; }
    /// Waits for the answer, or throws what the job threw. Call it once.
    Answer take() { return answer_.get(); }

private:
    std::future<Answer> answer_;
    std::stop_source stop_;
};

/// A thread with an engine of its own, which runs jobs in turn. It must outlive their tasks.
class Worker {
public:
    Worker();

    /// `job(engine, limits)` gets these limits, with a stop token that its task works.
    template <typename Job, typename Answer = std::invoke_result_t<Job, Engine&, const Limits&>>
    Task<Answer> run(Limits limits, Job job) {
        const std::stop_source stop;
        limits.stop = stop.get_token();
        const auto packaged =
            std::make_shared<std::packaged_task<Answer(Engine&, const Limits&)>>(std::move(job));
        Task<Answer> task(packaged->get_future(), stop);
        enqueue([packaged, limits](Engine& engine) { (*packaged)(engine, limits); });
        return task;
    }

    void wait_until_idle();

private:
    void enqueue(std::function<void(Engine&)> job);
    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void(Engine&)>> jobs_;
    bool busy_ = false;
    std::jthread thread_;  // Last, so that it ends before what it uses.
};

}  // namespace teahouse::ai
