#include "ai/requests.h"

#include <algorithm>
#include <exception>
#include <utility>

#include "ai/time_management.h"
#include "src/base/failure.h"

namespace teahouse::ai {
namespace {

/// Full strength takes all that the clock allows; a level thinks no longer than it usually does.
Limits within_clock(const TurnRequest& request) {
    if (!request.clock.control.is_timed()) {
        return request.limits;
    }
    Limits limits =
        std::holds_alternative<FullStrength>(request.strength)
            ? request.limits
            : with_usual_budget(request.limits, request.strength, request.referee.position());
    const Milliseconds allowed = time_for_action(request.clock, pace_of(request.referee));
    limits.time = std::min(allowed, limits.time.value_or(allowed));
    return limits;
}

template <typename Search>
Search telling(const ReplyListener& listener, Search request) {
    request.limits.progress = [&listener](const Report& report) { listener(Progress{report}); };
    return request;
}

Reply answer_to(Engine& engine, const TurnRequest& request, const ReplyListener& listener) {
    return decide(engine, telling(listener, request));
}

Reply answer_to(Engine& engine, const BestRequest& request, const ReplyListener& listener) {
    return engine.best(request.game.position(), request.strength,
                       telling(listener, request).limits);
}

Reply answer_to(Engine& engine, const ReviewRequest& request, const ReplyListener& listener) {
    return coach::review_game(engine, request.game, request.set_plies, request.limits,
                              [&](double done) { listener(Progress{.done = done}); });
}

Reply answer_to(Engine& engine, const JudgeRequest& request, const ReplyListener& /*listener*/) {
    request.game.position().after(request.move);  // Refuses an illegal one.
    return coach::judge_move(engine, request.game.position(), request.move, request.limits);
}

Reply answer_to(Engine& engine, const DefenceRequest& request, const ReplyListener& /*listener*/) {
    return coach::longest_defence(engine, request.game.position(), request.limits);
}

Reply answer_to(Engine& engine, const AnalysisRequest& request, const ReplyListener& listener) {
    return engine.analyse(request.game.position(), request.lines, request.limits,
                          [&](const Analysis& so_far) { listener(Progress{.analysis = so_far}); });
}

Reply answer_to(Engine& engine, const ChancesRequest& request, const ReplyListener& /*listener*/) {
    return coach::find_chances(engine, request.game, request.player, request.limits);
}

}  // namespace

Limits& limits_of(Request& request) {
    return std::visit([](auto& asked) -> Limits& { return asked.limits; }, request);
}

Failure failure_of(const std::exception& error) {
    return {base::describe_failure(error),
            dynamic_cast<const base::InputError*>(&error) != nullptr};
}

void answer(Engine& engine, const Request& request, const ReplyListener& listener) {
    Reply last;
    try {
        last = std::visit([&](const auto& asked) { return answer_to(engine, asked, listener); },
                          request);
    } catch (const std::exception& error) {
        last = failure_of(error);
    }
    listener(std::move(last));
}

Decision decide(Engine& engine, const TurnRequest& request) {
    return decide(engine, request.referee, request.strength, within_clock(request));
}

}  // namespace teahouse::ai
