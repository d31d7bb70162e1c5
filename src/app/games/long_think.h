#pragma once

#include <chrono>
#include <optional>

#include "src/app/core/match.h"

namespace teahouse::app {

/// Times the computer's present thought.
class LongThink {
public:
    void tick(const Match& match, ai::Milliseconds lap, bool covered) {
        constexpr std::chrono::seconds long_time{3};
        if (!match.is_thinking() || revision_ != match.revision()) {
            *this = {};
            revision_ = match.revision();
        }
        time_ += lap;
        // A menu holds back a move that is ready, and that is no thinking.
        is_long_ = is_long_ || (time_ >= long_time && !covered);
    }

    /// Once it has grown long.
    std::optional<std::chrono::seconds> time(const Match& match) const {
        if (!is_long_ || !match.is_thinking() || revision_ != match.revision()) {
            return std::nullopt;
        }
        return std::chrono::floor<std::chrono::seconds>(time_);
    }

private:
    ai::Milliseconds time_{};
    int revision_ = 0;
    bool is_long_ = false;
};

}  // namespace teahouse::app
