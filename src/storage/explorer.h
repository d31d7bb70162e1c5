#pragma once

#include <cstdint>
#include <vector>

#include "src/storage/catalogue.h"

namespace teahouse::storage {

/// A move that was played from some position, and how those games ended.
struct Continuation {
    rules::Move move{};
    int games = 0;
    rules::PerPlayer<int> wins{};
    int draws = 0;
};

/// Knows every position of a collection's main lines, however it is turned or mirrored, and in
/// whatever order its moves came.
class Explorer {
public:
    void add(const ListedGame& game);

    int games() const { return static_cast<int>(results_.size()); }
    /// Those with the rule and the board of `position`.
    int games_like(const rules::Position& position) const;
    /// Most played first. Moves that the position's own symmetry makes the same count as one.
    std::vector<Continuation> next_moves(const rules::Position& position) const;

private:
    struct Visit {
        std::uint64_t key = 0;
        int game = 0;
        /// Where the next move was.
        std::int16_t x = 0;
        std::int16_t y = 0;
    };

    std::vector<rules::Result> results_;
    std::vector<std::uint64_t> boards_;
    /// By the number of stones or edges, so that a question looks at few.
    std::vector<std::vector<Visit>> visits_;
};

}  // namespace teahouse::storage
