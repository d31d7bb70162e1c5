#include "src/app/core/computer.h"

#include <utility>

#include "src/seats/engine_seat.h"
#include "src/seats/programs.h"

namespace teahouse::app {

void Computer::tick(const Opponent& opponent, const rules::Referee& referee,
                    const rules::Clock& clock) {
    if (opponent_ != opponent) {
        const bool was_hurried = hurried_;
        dismiss();
        hurried_ = was_hurried;
        opponent_ = opponent;
    }
    if (!thought_) {
        opponent_.program.empty() ? ask_own_engine(referee, clock) : ask_program(referee, clock);
    }
    if (thought_) {
        if (hurried_) {
            thought_->hurry();
        }
        // An answer waits for the next tick, so that a run without a clock is repeatable.
        if (ticks_++ > 0) {
            answer_ = thought_->poll();
        }
    }
}

void Computer::hurry() {
    hurried_ = true;
    if (thought_) {
        thought_->hurry();
    }
}

void Computer::drop() {
    thought_.reset();
    answer_.reset();
    ticks_ = leisurely_ticks_ = 0;
    hurried_ = false;
}

void Computer::dismiss() {
    drop();
    seat_.reset();
}

void Computer::ask_own_engine(const rules::Referee& referee, const rules::Clock& clock) {
    const ai::Milliseconds leisure(context_.random.between(
        static_cast<int>(opponent_.shortest.count()), static_cast<int>(opponent_.longest.count())));
    if (!opponent_.searches_throughout) {
        leisurely_ticks_ = static_cast<int>(leisure.count() * ticks_per_second / 1000);
    }
    ai::Limits limits =
        context_.limits(opponent_.searches_throughout ? std::optional(leisure) : std::nullopt);
    if (opponent_.strength == ai::Strength{ai::Level::Overnight}) {
        limits.threads = context_.settings.study.threads;
    }
    seat_ = seats::make_engine_seat(context_.worker, opponent_.strength, limits);
    thought_.emplace(seat_->ask(referee, context_.node_limit ? rules::Clock{} : clock));
}

void Computer::ask_program(const rules::Referee& referee, const rules::Clock& clock) {
    constexpr ai::Milliseconds time_without_clock{5000};
    if (!seat_) {
        seat_ = seats::make_gomocup_seat(
            {opponent_.program,
             clock.control.is_timed() ? std::nullopt : std::optional(time_without_clock)});
        seat_->prepare(referee, context_.random.next());
    }
    if (seat_->is_ready()) {
        thought_.emplace(seat_->ask(referee, clock));
    }
}

}  // namespace teahouse::app
