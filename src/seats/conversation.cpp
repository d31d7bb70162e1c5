#include "src/seats/conversation.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <utility>

#include "src/base/encoding.h"
#include "src/base/executor.h"

namespace teahouse::seats {
namespace {

using namespace std::chrono_literals;
using platform::ProcessError;

constexpr ai::Milliseconds usual_program_time = 1s;
/// How soon a caller who has left, or is in a hurry, is noticed.
constexpr ai::Milliseconds attention_span = 20ms;
/// With the moment that ChildProcess adds, the second that the Gomocup protocol suggests.
constexpr ai::Milliseconds time_after_farewell = 700ms;

/// What the background jobs work on. It outlives the seat until they are done.
struct Exchange {
    std::unique_ptr<Conversation> conversation;
    std::atomic<bool> is_closed = false;
    std::uint64_t seed = 0;
    std::optional<ai::Failure> failure_to_prepare{};

    void prepare(const rules::Referee& referee) {
        failure_to_prepare.reset();
        try {
            conversation->prepare(referee, seed, {[this] { return is_closed.load(); }});
        } catch (const std::exception& error) {
            failure_to_prepare = ai::failure_of(error);
            conversation->hang_up();
        }
    }

    void answer(const rules::Referee& referee, const rules::Clock& clock,
                const ai::Promise& promise) {
        const Caller caller{[&] { return is_closed || promise.is_dropped(); }, promise.stop(),
                            [&](std::string_view remark) {
                                constexpr std::size_t longest_remark = 200;
                                promise.deliver(ai::Progress{
                                    .remark = base::printable(remark.substr(0, longest_remark))});
                            }};
        if (caller.has_left()) {
            return promise.deliver(ai::Failure{"its seat has gone"});
        }
        if (failure_to_prepare) {
            return promise.deliver(*std::exchange(failure_to_prepare, std::nullopt));
        }
        try {
            const rules::Action action = conversation->choose(referee, clock, caller);
            rules::Referee(referee).act(action);  // One that plays illegally is ended too.
            promise.deliver(ai::Decision{action});
        } catch (const std::exception& error) {
            const bool was_interrupted = promise.is_dropped();
            promise.deliver(ai::failure_of(error));
            conversation->hang_up();
            // A pause or an undo is not the program's fault, so it starts again off the clock.
            if (was_interrupted && !is_closed) {
                prepare(referee);
            }
        }
    }
};

class ProgramSeat final : public Seat {
public:
    explicit ProgramSeat(std::unique_ptr<Conversation> conversation) {
        exchange_->conversation = std::move(conversation);
    }
    ProgramSeat(const ProgramSeat&) = delete;
    ProgramSeat& operator=(const ProgramSeat&) = delete;

    /// An executor's end waits for its jobs, so that is left to a thread which nobody waits for.
    ~ProgramSeat() override {
        exchange_->is_closed = true;
        try {
            hang_up();
            if (base::has_threads) {
                std::thread([executor = std::move(executor_)] {}).detach();
            }
        } catch (const std::exception&) {
            executor_.reset();
        }
    }

    void prepare(const rules::Referee& referee, std::uint64_t seed) override {
        prepared_ = executor_->submit([exchange = exchange_, referee, seed] {
            exchange->seed = seed;
            exchange->prepare(referee);
        });
    }

    bool is_ready() const override {
        const bool is_recovering = asked_ && asked_->is_dropped() && !base::has_arrived(answered_);
        return !is_recovering && (!prepared_.valid() || base::has_arrived(prepared_));
    }
    void wait_until_ready() override { executor_->wait_until_idle(); }

    void wait_until_gone() override {
        hang_up();
        executor_->wait_until_idle();
    }

private:
    ai::Task<ai::Decision> think(const rules::Referee& referee,
                                 const rules::Clock& clock) override {
        auto ends = ai::Promise::make<ai::Decision>();
        asked_ = ends.second;
        answered_ = executor_->submit([exchange = exchange_, referee, clock, promise = *asked_] {
            exchange->answer(referee, clock, promise);
        });
        return std::move(ends.first);
    }

    void hang_up() {
        executor_->post([exchange = exchange_] { exchange->conversation->hang_up(); });
    }

    std::shared_ptr<Exchange> exchange_ = std::make_shared<Exchange>();
    std::unique_ptr<base::Executor> executor_ = base::make_executor();
    std::future<void> prepared_;
    std::optional<ai::Promise> asked_;
    std::future<void> answered_;
};

}  // namespace

Deadline deadline_in(ai::Milliseconds time) {
    return std::chrono::steady_clock::now() + time;
}

void Conversation::hang_up() {
    if (const std::optional<std::string_view> last_word = farewell(); process_ && last_word) {
        try {
            say(*last_word);
            process_->wait_for_exit(deadline_in(time_after_farewell));
        } catch (const ProcessError&) {  // NOLINT(bugprone-empty-catch): it has gone already.
        }
    }
    process_.reset();
}

std::optional<std::string> Conversation::listen(Deadline deadline, const Caller& caller) {
    if (caller.has_left()) {
        throw ProcessError("nobody waits for its answer");
    }
    if (std::chrono::steady_clock::now() >= deadline) {
        throw ProcessError("it did not answer in time");
    }
    return process_->line_by(deadline_in(attention_span));
}

ai::Milliseconds Conversation::time_offered(std::optional<ai::Milliseconds> of_clock) const {
    return of_clock ? std::min(*of_clock, options_.time.value_or(*of_clock))
                    : options_.time.value_or(usual_program_time);
}

std::unique_ptr<Seat> make_program_seat(std::unique_ptr<Conversation> conversation) {
    return std::make_unique<ProgramSeat>(std::move(conversation));
}

}  // namespace teahouse::seats
