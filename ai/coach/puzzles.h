#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ai/coach/vocabulary.h"
#include "ai/engine.h"
#include "rules/variants.h"

/// Positions to win from or to save, and what is needed to play one out.
namespace teahouse::ai::coach {

enum class Grade : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array all_grades{Grade::Easy, Grade::Medium, Grade::Hard};

/// "easy", "medium" or "hard".
std::string_view name_of(Grade grade);

enum class Goal : std::uint8_t {
    Win,     ///< By force, against any defence.
    Defend,  ///< In one move. Every move but the answers is proven to lose.
};

/// "win" or "defend".
std::string_view name_of(Goal goal);

struct Puzzle {
    std::string id;  ///< Stable for good: progress is stored by it.
    Grade grade = Grade::Easy;
    std::string title;          ///< At most 24 characters. Only a lesson's says what to do.
    std::string lesson;         ///< Empty, or up to 250 characters on one idea.
    Position position;          ///< The solver is to move.
    std::vector<Move> moves{};  ///< How play reached the position from the empty board.
    Goal goal = Goal::Win;
    /// First moves that are known to be right. There may be other ways to win, but none to defend.
    std::vector<Move> answers{};
    std::string theme{};  ///< Its idea in a few words, to be told once it is solved.
    int difficulty = 0;   ///< As puzzle_difficulty.h measures it.

    bool is_answer(Move move) const { return std::ranges::find(answers, move) != answers.end(); }
    bool operator==(const Puzzle&) const = default;
};

/// The lessons, then the puzzles to win, then those to defend, each easiest first. Not every
/// variant has any.
std::vector<Puzzle> load_puzzle_book(const rules::Variant& variant);
/// The book without its defences.
std::vector<Puzzle> load_puzzles(const rules::Variant& variant);
/// Those of its usual variant.
std::vector<Puzzle> load_puzzles(GameKind game);

struct Judgement {
    enum class Kind : std::uint8_t {
        Wins,      ///< Proven to keep the win.
        Fails,     ///< Proven to lose or to draw.
        Unproven,  ///< The solver found no win after it, and no loss either.
    };

    Kind kind = Kind::Unproven;
    /// A clause to follow the move, such as "allows an open four". Empty if the move wins.
    std::string reason{};
    /// From the position after the move. For an unproven move it is the engine's best defence.
    std::vector<Move> refutation{};
};

/// Any move that still wins is accepted. `move` must be legal. `limits` are for the whole call.
Judgement judge_move(Engine& engine, const Position& before, Move move, const Limits& limits);

/// The move that puts off a loss for longest, or in Dots and Boxes loses by least.
Move longest_defence(Engine& engine, const Position& position, const Limits& limits);

/// A turn in a game at which a player could have won, or saved the game, and did not.
struct Chance {
    int ply = 0;  ///< How many moves were on the board.
    Goal goal = Goal::Win;
    std::vector<Move> answers{};
    int difficulty = 0;
};

/// The last chance of each goal that `player` let go, if a short search can prove it. `each_proof`
/// limits one search, and there are up to a few hundred. It ends early on `each_proof.stop`.
std::vector<Chance> find_chances(Engine& engine, const Game& game, Player player,
                                 const Limits& each_proof);

}  // namespace teahouse::ai::coach
