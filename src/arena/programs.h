#pragma once

#include <memory>
#include <string>

#include "src/arena/contestant.h"

/// Other programs as contestants. `command` is a line for the shell.
namespace teahouse::arena {

/// Throws InputError unless `start` is a game that the Gomocup protocol knows.
std::unique_ptr<Contestant> make_gomocup_program(const std::string& command,
                                                 const rules::Position& start,
                                                 ai::Milliseconds time);

/// For any game. For each move it gets one line, the milliseconds and then the moves so far in our
/// notation, and answers with one move.
std::unique_ptr<Contestant> make_line_program(const std::string& command, ai::Milliseconds time);

}  // namespace teahouse::arena
