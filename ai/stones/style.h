#pragma once

#include <cstdint>
#include <optional>

#include "ai/levels.h"
#include "ai/stones/score.h"
#include "ai/stones/selectivity.h"
#include "src/base/random.h"

namespace teahouse::ai::stones {

inline constexpr int deepest_search = 100;

/// The weaker levels and the regulars use the small one, by which their strength was set.
enum class NetworkSize : std::uint8_t { Small, Large };

/// How a level plays. The defaults are full strength.
struct Style {
    /// At 0 it plays by instinct, with no search.
    int depth = deepest_search;
    /// A level with a limit of its own plays the same whatever time it is given.
    std::optional<std::uint64_t> nodes{};
    /// How many fours it tries at the end of a line.
    int four_tries = 40;
    /// Whether it searches to the end of the game when few points are left.
    bool solves_endings = true;
    /// Each estimate is off by up to this much, so that games vary with the seed.
    Score blur = 4;
    /// Instinct picks among the most appealing moves; the hotter, the more evenly.
    double temperature = 0;
    /// The small one stands in under rules that the large one does not know.
    NetworkSize network = NetworkSize::Large;
    /// Whether the prover gets a share of the effort. It needs the large network.
    bool seeks_proof = false;
    /// In place of the one that goes with the network.
    std::optional<Selectivity> selectivity{};
};

Style style_of(Level level);

/// The error in the estimate of the position with this key: from -blur to blur.
inline Score blur_of(const Style& style, std::uint64_t key, std::uint64_t seed) {
    return base::Random(key ^ seed).between(-style.blur, style.blur);
}

}  // namespace teahouse::ai::stones
