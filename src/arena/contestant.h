#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "ai/search_types.h"
#include "rules/game.h"

/// Matches between levels, baselines and other programs.
namespace teahouse::arena {

class Contestant {
public:
    Contestant() = default;
    Contestant(const Contestant&) = delete;
    Contestant& operator=(const Contestant&) = delete;
    virtual ~Contestant() = default;

    /// Comes before each game, off the clock.
    virtual void prepare(const rules::Game& opening, std::uint64_t seed) = 0;
    /// Another program's move may be illegal.
    virtual rules::Move choose(const rules::Game& game) = 0;
};

/// By a name such as `fire`, `full,time_ms=50`, `naive` or `gomocup:COMMAND`. Throws InputError if
/// there is no such contestant for games from `start`.
std::unique_ptr<Contestant> make_contestant(std::string_view name, const rules::Position& start,
                                            const ai::Limits& limits);

}  // namespace teahouse::arena
