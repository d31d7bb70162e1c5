#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "src/arena/contestant.h"

namespace teahouse::arena {

/// The first contestant's results.
struct Standings {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    int games() const { return wins + losses + draws; }
    /// Its share of the points, from 0 to 1.
    double score() const;
    /// Nothing if one side took every point.
    std::optional<double> elo() const;
    /// Half the width of the 95% interval of elo().
    std::optional<double> elo_error() const;
};

struct Seat {
    std::string name;
    std::unique_ptr<Contestant> contestant;
    int moves = 0;
    std::chrono::duration<double, std::milli> time{};
    std::chrono::duration<double, std::milli> longest{};
};

struct MatchPlan {
    int games = 0;
    std::uint64_t seed = 0;
    /// The first contestant's side in every game. Without it each opening is played from both.
    std::optional<rules::Player> side{};
    /// Gives the opening with this number, from 0.
    std::function<rules::Game(int)> opening;
};

/// Told of each game as it ends, with the side that the first contestant took.
using GameListener = std::function<void(const rules::Game&, rules::Player, const Standings&)>;

/// Throws runtime_error, naming the contestant, if one fails or moves illegally.
Standings play_match(std::array<Seat, 2>& seats, const MatchPlan& plan,
                     const GameListener& listener);

}  // namespace teahouse::arena
