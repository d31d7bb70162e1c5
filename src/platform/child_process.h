#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace teahouse::platform {

inline constexpr std::size_t max_line_bytes = std::size_t{64} << 10;

/// The message says what the child did, such as "it has exited".
class ProcessError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Pipes;

/// A program that is talked to in lines. It is ended with this object.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// `command` is a line for the system's shell. Every member throws ProcessError.
    explicit ChildProcess(const std::string& command);
    ~ChildProcess();

    void write_line(std::string_view line);
    /// The next line, without its line end.
    std::string read_line(Deadline deadline);

private:
    std::unique_ptr<Pipes> pipes_;
    std::string unread_;
};

}  // namespace teahouse::platform
