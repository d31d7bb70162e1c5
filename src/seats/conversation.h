#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "src/platform/child_process.h"
#include "src/seats/programs.h"

namespace teahouse::seats {

using Deadline = platform::ChildProcess::Deadline;

Deadline deadline_in(ai::Milliseconds time);

/// Whoever waits for a program's answer.
struct Caller {
    std::function<bool()> has_left;
    std::stop_token hurry{};
    /// Hears what the program says for people to read.
    std::function<void(std::string_view)> overhear = [](std::string_view) {};
};

/// One protocol's talk with one program. It has a thread to itself, so it may wait. Whatever it
/// throws ends the program.
class Conversation {
public:
    explicit Conversation(ProgramOptions options) : options_(std::move(options)) {}
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    virtual ~Conversation() = default;

    virtual void prepare(const rules::Referee& referee, std::uint64_t seed,
                         const Caller& caller) = 0;
    virtual rules::Action choose(const rules::Referee& referee, const rules::Clock& clock,
                                 const Caller& caller) = 0;

    /// Ends the program, if it runs.
    void hang_up();

protected:
    const ProgramOptions& options() const { return options_; }
    bool is_running() const { return process_.has_value(); }
    void launch() { process_.emplace(options_.command); }

    void say(std::string_view line) { process_->write_line(line); }
    /// The next line; nothing after a moment without one. Throws at the deadline, and once the
    /// caller has left.
    std::optional<std::string> listen(Deadline deadline, const Caller& caller);

    /// The time to offer, where a timed clock would allow `of_clock`.
    ai::Milliseconds time_offered(std::optional<ai::Milliseconds> of_clock) const;

private:
    /// The line that asks the program to leave, if the protocol has one.
    virtual std::optional<std::string_view> farewell() const { return std::nullopt; }

    ProgramOptions options_;
    std::optional<platform::ChildProcess> process_;
};

/// Holds `conversation` in the background.
std::unique_ptr<Seat> make_program_seat(std::unique_ptr<Conversation> conversation);

}  // namespace teahouse::seats
