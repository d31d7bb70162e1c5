#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ai/task.h"
#include "rules/clock.h"
#include "rules/referee.h"

/// Whoever plays one side of a game without a hand on this machine: our engine, a baseline, or
/// another program.
namespace teahouse::seats {

/// An action that the referee accepts, or else why there is none.
struct Answer {
    std::optional<rules::Action> action{};
    /// A clause to follow the seat's name and a colon, such as "it has exited". Safe to print.
    std::string failure{};
    /// All zeros unless our engine has searched.
    ai::Report report{};
};

/// A seat at work on one action. Dropping it cancels that.
class Thought {
public:
    Thought(rules::Referee referee, ai::Task<ai::Decision> task);

    /// Asks for the best answer so far.
    void hurry() { task_.hurry(); }
    /// The best line so far, with its depth and opinion, from a seat that tells them.
    std::optional<ai::Report> progress() const { return task_.progress().report; }
    /// The last MESSAGE of an outside engine, or empty. Safe to print.
    std::string remark() const { return task_.progress().remark; }

    /// The answer, if it has come. It never waits.
    const std::optional<Answer>& poll() { return wait_for(ai::Milliseconds(0)); }
    const std::optional<Answer>& wait_for(ai::Milliseconds time);
    const Answer& wait();

private:
    rules::Referee referee_;
    ai::Task<ai::Decision> task_;
    std::optional<Answer> answer_;
};

/// For one thread. Nothing here makes it wait, the destructor included, unless its name says so.
/// A seat must outlive its thoughts.
class Seat {
public:
    Seat() = default;
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    virtual ~Seat() = default;

    /// Comes before each game. What goes wrong here is the next answer's failure.
    virtual void prepare(const rules::Referee& referee, std::uint64_t seed) = 0;
    /// Keep its clock still until then: it may need a while after prepare() or a dropped thought.
    virtual bool is_ready() const { return true; }
    virtual void wait_until_ready() {}

    /// Asks for the action of the referee's turn, which need not follow on from the last: moves may
    /// have been undone. `clock` is this seat's. Drop the thought before asking again.
    Thought ask(const rules::Referee& referee, const rules::Clock& clock = {}) {
        return {referee, think(referee, clock)};
    }

    /// Waits until the seat's program has gone. For a caller that is about to exit.
    virtual void wait_until_gone() {}

private:
    /// The action may be illegal. An ai::Promise makes a task for an answer that comes from afar.
    virtual ai::Task<ai::Decision> think(const rules::Referee& referee,
                                         const rules::Clock& clock) = 0;
};

}  // namespace teahouse::seats
