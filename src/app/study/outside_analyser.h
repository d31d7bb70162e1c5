#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/app/core/vocabulary.h"
#include "src/seats/seat.h"

namespace teahouse::app {

/// A Gomocup engine as an analyst. The protocol only gives a move, so it is asked for a quick one,
/// then for a better one, and then for the moves that would follow.
class OutsideAnalyser {
public:
    explicit OutsideAnalyser(const std::string& command);

    /// The game is one that the protocol has a rule for. With none it rests.
    void turn_to(const std::optional<Game>& game);
    void tick();

    bool is_at_work() const { return game_.has_value(); }
    const std::vector<Move>& line() const { return line_; }
    /// Its last message while it thought about the first move.
    const std::string& remark() const { return remark_; }
    /// A clause, once it has failed on this position.
    const std::string& failure() const { return failure_; }

private:
    void take(const seats::Answer& answer);

    std::unique_ptr<seats::Seat> seat_;
    std::optional<seats::Thought> thought_;
    /// Dropping a thought would restart the program, so one that is not wanted is waited out.
    bool is_thought_stale_ = false;
    /// What it is asked about next.
    std::optional<Game> game_;
    int answers_ = 0;
    std::vector<Move> line_;
    std::string remark_;
    std::string failure_;
};

}  // namespace teahouse::app
