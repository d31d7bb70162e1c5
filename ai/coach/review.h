#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/vocabulary.h"
#include "ai/engine.h"

/// Finds the moves that decided a game.
namespace teahouse::ai::coach {

struct Standing {
    double lead = 0;      ///< For Player One, from -1 (lost) to 1 (won).
    bool proven = false;  ///< Otherwise it is the engine's opinion.
    /// Dots and Boxes: Player One's lead in boxes at the end, with best play, where that is exact.
    std::optional<int> final_lead{};
};

/// A move that threw away a proven win or walked into a proven loss.
struct Mistake {
    int ply = 0;  ///< From 1.
    Player player = Player::One;
    Move played{};
    Move better{};
    Outcome was = Outcome::Unknown;  ///< For `player`, like `became`.
    Outcome became = Outcome::Unknown;
    /// A clause to follow the move, such as "allows a four and an open three at once".
    std::string reason{};
    /// From the position after `played`, to the end of the game where the result is proven.
    std::vector<Move> proof{};
    /// From the position before `played`, starting with `better`.
    std::vector<Move> better_line{};
    /// Whether `better` is proven to keep `was`. Otherwise it is the engine's opinion.
    bool better_is_proven = false;
    /// Dots and Boxes: how many boxes the move provably cost.
    std::optional<int> boxes_lost{};
    /// The position after `better` was searched far more deeply than the rest, and still held.
    bool better_is_tested = false;
    /// In the engine's opinion the game was past saving, and `better` only resists.
    bool was_hopeless = false;
};

struct Review {
    std::vector<Standing> standings{};  ///< After each ply, from 0, even if it was stopped.
    std::vector<Mistake> mistakes{};    ///< In the order of play.
    /// Each player's worst few lesser faults, in the order of play: moves that cost boxes but not
    /// the result, and moves that only the engine's opinion condemns.
    std::vector<Mistake> slips{};
    bool complete = false;  ///< False if it was stopped.
    /// The move that the loser should look at: the one made in the last position that could be
    /// held, which `better` holds.
    std::optional<Mistake> turning_point{};
    /// After each ply, from 0: the best play from there, to the end of the game where it is proven.
    std::vector<std::vector<Move>> lines{};
    int set_plies = 0;  ///< How many moves only set the scene, and were not judged.
};

/// Reviews the moves on the board, and ends early on `each_move.stop`. The limits are an average:
/// what the plain positions save goes to the critical ones. `progress` rises to 1, and may be
/// empty.
Review review_game(Engine& engine, const Game& game, const Limits& each_move,
                   const std::function<void(double done)>& progress);

/// The same, but the first `set_plies` moves are not judged.
Review review_game(Engine& engine, const Game& game, int set_plies, const Limits& each_move,
                   const std::function<void(double done)>& progress);

/// The mistakes, the slips and the turning point, each once, in the order of play.
std::vector<Mistake> faults_of(const Review& review);

/// What `report`, which is about `position`, makes of Player One's chances.
Standing standing_of(const Position& position, const Report& report);

/// "Proven: Black can force a win.", "The engine's opinion: about even."
std::string describe_standing(const Standing& standing, const PerPlayer<std::string>& names);

/// Enough for a 40-move game to take about 10 s, and no game much over 30 s.
Milliseconds review_time_a_move(const Game& game);

/// A sentence or two on what is proven about the move that was played, and what is only opinion.
std::string certainty_of(const Mistake& mistake);

/// What to call the other move: "Better", unless it does not save the game either.
std::string_view advice_label(const Mistake& mistake);

/// A sentence on what the other move achieves, and how sure that is.
std::string promise_of(const Mistake& mistake);

/// A sentence or two on where the game was decided. `review` must be of `game`.
std::string summary_of(const Review& review, const Game& game, const PerPlayer<std::string>& names);

/// The last move with which `player` walked into a proven loss.
std::optional<Mistake> losing_move(const Review& review, Player player);

}  // namespace teahouse::ai::coach
