#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "ai/search_types.h"

/// The several best moves of a position (multi-PV), for whoever studies it.
namespace teahouse::ai {

inline constexpr int most_lines = 5;

/// A move, and what it is worth to whoever plays it. The fields mean what a Report's do.
struct RankedMove {
    rules::Move move{};
    Outcome outcome = Outcome::Unknown;
    double opinion = 0;
    std::optional<int> margin{};
    /// With stones, of a proven win or loss: the winner needs no more moves than this.
    std::optional<int> moves_to_win{};
    int depth = 0;
    std::vector<rules::Move> line{};
};

/// The exact lead that the side to move gets from the open boxes by drawing this edge.
struct EdgeValue {
    rules::Move edge{};
    int margin = 0;
};

/// Free edges whose part in the fight for control does not depend on any others.
struct Region {
    std::vector<rules::Move> edges{};
    /// The heap of Nim that it is worth, once that is known.
    std::optional<int> nimstring{};
};

struct Analysis {
    /// Best first. An engine of ours gives at least one.
    std::vector<RankedMove> lines{};
    std::uint64_t nodes = 0;
    Milliseconds time{};

    // Of Dots and Boxes.
    std::vector<EdgeValue> values{};
    /// Of the board without the boxes on offer. Long chains and loops are worth 0, and left out.
    std::vector<Region> regions{};
    /// Who wins at nimstring, and so can make the other side open the first long chain or loop.
    std::optional<rules::Player> control{};
};

/// Told a first analysis at once and then each better one, on the thread that asked.
using AnalysisListener = std::function<void(const Analysis&)>;

}  // namespace teahouse::ai
