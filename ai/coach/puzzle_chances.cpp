// Puzzles from a game that somebody has lost.
#include <algorithm>
#include <cstddef>
#include <vector>

#include "ai/coach/family_coach.h"
#include "ai/coach/puzzle_answers.h"
#include "ai/coach/puzzle_difficulty.h"
#include "ai/coach/puzzles.h"

namespace teahouse::ai::coach {
namespace {

constexpr double effort_on_a_game = 100;
/// With more ways out than this, there is nothing to find.
constexpr int most_ways_out = 8;

class ChanceFinder {
public:
    ChanceFinder(Engine& engine, const Game& game, const Limits& each_proof)
        : engine_(engine), game_(game), analyst_(engine, each_proof) {}

    std::vector<Chance> of(Player player) {
        for (int ply = game_.ply() - 1; ply >= 0 && should_go_on(); --ply) {
            if (game_.position_at(ply).to_move() == player) {
                examine(ply);
            }
        }
        return found_;
    }

private:
    bool has(Goal goal) const { return std::ranges::count(found_, goal, &Chance::goal) > 0; }

    bool should_go_on() const {
        return !(has(Goal::Win) && has(Goal::Defend)) && !analyst_.stopped() &&
               analyst_.spent() < effort_on_a_game;
    }

    void examine(int ply) {
        const Position& position = game_.position_at(ply);
        const Outcome was = analyst_.outcome_of(position, 0.5);
        if (was == Outcome::Loss || has(was == Outcome::Win ? Goal::Win : Goal::Defend) ||
            (was == Outcome::Unknown && coach_of(position).solver().is_exact)) {
            return;
        }
        const Outcome became = outcome_after(analyst_, position, game_.moves()[ply], 0.5);
        if (was == Outcome::Win && became != Outcome::Win) {
            add_win(ply);
        } else if (became == Outcome::Loss) {
            add_defence(ply);
        }
    }

    void add_win(int ply) {
        const Position& position = game_.position_at(ply);
        const Report proof = analyst_.solve(position, 1);
        const Move played = game_.moves()[ply];
        if (proof.outcome == Outcome::Win && proof.move != played &&
            outcome_after(analyst_, position, played, 4) != Outcome::Win) {
            add(ply, Goal::Win, {proof.move}, analyst_.play_out(position, proof.line, 1));
        }
    }

    void add_defence(int ply) {
        const std::vector<Move> ways_out =
            sharp_defences(analyst_, game_.position_at(ply), most_ways_out);
        if (!ways_out.empty() && std::ranges::count(ways_out, game_.moves()[ply]) == 0) {
            add(ply, Goal::Defend, ways_out, {ways_out.front()});
        }
    }

    void add(int ply, Goal goal, const std::vector<Move>& answers, const std::vector<Move>& line) {
        const Puzzle puzzle{.position = game_.position_at(ply), .goal = goal, .answers = answers};
        found_.push_back({ply, goal, answers, measure_difficulty(engine_, analyst_, puzzle, line)});
    }

    Engine& engine_;
    const Game& game_;
    Analyst analyst_;
    std::vector<Chance> found_;
};

}  // namespace

std::vector<Chance> find_chances(Engine& engine, const Game& game, Player player,
                                 const Limits& each_proof) {
    Limits limits = with_usual_budget(each_proof, FullStrength{});
    std::vector<Chance> chances = ChanceFinder(engine, game, limits).of(player);
    if (!chances.empty() || coach_of(game.position()).solver().is_exact) {
        return chances;
    }
    // A beginner is lost in theory long before the threat that they overlook. To find that one
    // takes a short-sighted search, by an engine that remembers none of the longer proofs.
    limits.depth = 1;
    limits.hash_bytes = std::size_t{1} << 20;
    Engine short_sighted;
    return ChanceFinder(short_sighted, game, limits).of(player);
}

}  // namespace teahouse::ai::coach
