#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/stones/stones_engine.h"
#include "ai/stones/style.h"
#include "ai/stones/weights.h"
#include "src/base/random.h"

namespace teahouse::tuner {

using ai::stones::Weights;

/// What the engine thought of one position.
struct Label {
    rules::Move best;
    int opinion = 0;  ///< In thousandths.

    bool is_lost() const { return opinion <= -990; }
    bool operator==(const Label&) const = default;
};

struct Turn {
    rules::Move played;
    std::optional<Label> label{};  ///< None in the opening.

    bool operator==(const Turn&) const = default;
};

struct TrainingGame {
    rules::StonesRules rules;
    std::vector<Turn> turns{};

    bool operator==(const TrainingGame&) const = default;
};

/// One line: the board's size, the rule's name, and `played[,best,opinion]` a turn.
std::string format_game(const TrainingGame& game);
/// Throws InputError.
TrainingGame parse_game(std::string_view line);

struct PlayOptions {
    bool captures = false;  ///< Short for the rule `pente`.
    int games = 1000;
    std::uint64_t nodes = 4000;  ///< A move.
    std::uint64_t seed = 1;
    std::string rule = "freestyle";
};

rules::StonesRules training_rules(const PlayOptions& options);

/// The engine against itself from a random opening. Now and then it plays a lesser move, since
/// most of the positions that a search must judge come after one.
TrainingGame play_training_game(ai::stones::StonesEngine& engine, const PlayOptions& options,
                                base::Random& random);

struct Contender {
    ai::stones::StonesEngine& engine;
    ai::stones::Style style{};
    /// A move, in place of the options'. A slower network should get fewer.
    std::optional<std::uint64_t> nodes{};
};

/// One opening, played from both sides.
struct GamePair {
    std::array<TrainingGame, 2> games;
    int lead = 0;  ///< The first contender's wins less its losses.
};

GamePair play_pair(const Contender& first, const Contender& second, const PlayOptions& options,
                   base::Random& random);

/// The first one's share of the points, from 0 to 1. Each opening is played from both sides.
double duel(const Contender& first, const Contender& second, const PlayOptions& options);
double duel(const Weights& first, const Weights& second, const PlayOptions& options);

}  // namespace teahouse::tuner
