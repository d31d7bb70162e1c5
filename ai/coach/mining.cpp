#include "ai/coach/mining.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "ai/coach/analyst.h"
#include "ai/coach/family_coach.h"
#include "ai/coach/fingerprint.h"
#include "ai/coach/puzzle_answers.h"
#include "ai/coach/puzzle_difficulty.h"
#include "ai/coach/puzzle_file.h"
#include "ai/coach/puzzle_titles.h"
#include "ai/coach/themes.h"
#include "src/base/input_error.h"
#include "src/base/random.h"

namespace teahouse::ai::coach {
namespace {

constexpr std::uint64_t nodes_a_move = 600;
constexpr int longest_game = 60;
/// The search that an only defence must withstand.
constexpr double effort_on_a_defence = 10;
/// Among fewer moves, the right one is as soon guessed as found.
constexpr int fewest_moves_to_choose_from = 6;

void grade_by_trial(Engine& engine, Analyst& analyst, Puzzle& puzzle, std::span<const Move> line) {
    puzzle.difficulty = measure_difficulty(engine, analyst, puzzle, line);
    puzzle.grade = grade_of_difficulty(puzzle.position.family(), puzzle.difficulty);
}

class Miner {
public:
    explicit Miner(const MiningPlan& plan) : plan_(plan), random_(plan.seed) {
        for (const Puzzle& puzzle : plan.known) {
            seen_.insert(fingerprint_of(puzzle.position));
        }
    }

    /// Takes at most one puzzle from a game, since its positions are much alike.
    void mine_a_game() {
        Game game = family_.random_opening(variant_, random_);
        // The weaker levels leave each other the chances that puzzles are made of.
        const Level level = levels_of(variant_.game)[random_.between(0, 2)].level;
        while (!game.position().is_over() && game.ply() < longest_game) {
            if (std::optional<Puzzle> puzzle = puzzle_in(game.position())) {
                return keep(std::move(*puzzle), game);
            }
            const Limits limits{.nodes = nodes_a_move, .seed = random_.next()};
            game.play(engine_.best(game.position(), level, limits).move);
        }
    }

    const std::vector<Puzzle>& found() const { return found_; }

private:
    void keep(Puzzle puzzle, const Game& game) {
        const std::string fingerprint = fingerprint_of(puzzle.position);
        seen_.insert(fingerprint);
        puzzle.id = fmt::format("{}-{}", puzzle_set_of(variant_), fingerprint);
        puzzle.title = title_for(puzzle.id, found_);
        puzzle.moves.assign(game.moves().begin(), game.moves().end());
        found_.push_back(std::move(puzzle));
    }

    int count_found(Goal goal) const {
        return static_cast<int>(std::ranges::count(found_, goal, &Puzzle::goal));
    }

    /// No theme may take more than two thirds of a grade. In Quintette most wins use a capture.
    bool wants(const Puzzle& win) const {
        int in_grade = 0;
        int alike = 0;
        for (const Puzzle& puzzle : found_) {
            if (puzzle.goal == Goal::Win && puzzle.grade == win.grade) {
                ++in_grade;
                alike += puzzle.theme == win.theme ? 1 : 0;
            }
        }
        return in_grade < plan_.per_grade && alike * 3 < plan_.per_grade * 2;
    }

    std::optional<Puzzle> puzzle_in(const Position& position) {
        if (!family_.is_promising(analyst_, position) || seen_.contains(fingerprint_of(position))) {
            return std::nullopt;
        }
        const bool wants_wins = count_found(Goal::Win) < plan_.per_grade * std::ssize(all_grades);
        const bool is_exact = coach_of(position).solver().is_exact;
        const Outcome outcome = analyst_.outcome_of(position, is_exact     ? 1
                                                              : wants_wins ? 0.1
                                                                           : 0.02);
        if (outcome == Outcome::Win && wants_wins) {
            return win_in(position);
        }
        const Outcome best_to_hope_for = is_exact ? Outcome::Draw : Outcome::Unknown;
        return outcome == best_to_hope_for && count_found(Goal::Defend) < plan_.defences
                   ? defence_in(position)
                   : std::nullopt;
    }

    std::optional<Puzzle> win_in(const Position& position) {
        const Report proof = analyst_.solve(position, 0.2);
        if (proof.outcome != Outcome::Win) {
            return std::nullopt;
        }
        const std::vector<Move> line = analyst_.play_out(position, proof.line, 0.1);
        const std::optional<Theme> theme = theme_of(position, line);
        if (!theme) {
            return std::nullopt;
        }
        Puzzle puzzle{.position = position, .theme = theme->title};
        grade_by_trial(engine_, analyst_, puzzle, line);
        if (wants(puzzle)) {
            puzzle.answers = sharp_wins(analyst_, position, proof.move);
        }
        return puzzle.answers.empty() ? std::nullopt : std::optional(puzzle);
    }

    std::optional<Puzzle> defence_in(const Position& position) {
        if (std::ssize(position.legal_moves()) < fewest_moves_to_choose_from) {
            return std::nullopt;
        }
        Puzzle puzzle{
            .position = position,
            .goal = Goal::Defend,
            .answers = lasting_defences(analyst_, position, sharp_defences(analyst_, position, 1),
                                        effort_on_a_defence)};
        // Taking a box is no defence, but only the start of a turn.
        if (puzzle.answers.empty() ||
            position.after(puzzle.answers.front()).to_move() == position.to_move()) {
            return std::nullopt;
        }
        grade_by_trial(engine_, analyst_, puzzle, puzzle.answers);
        return puzzle;
    }

    const MiningPlan& plan_;
    const rules::Variant& variant_ =
        plan_.variant != nullptr ? *plan_.variant : usual_variant(plan_.game);
    const FamilyPuzzles& family_ = puzzles_of(info_of(variant_.game).family);
    base::Random random_;
    Engine engine_;
    Analyst analyst_{engine_, {.nodes = nodes_a_puzzle_proof}};
    std::set<std::string> seen_;
    std::vector<Puzzle> found_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(const MiningPlan& plan,
                                 const std::function<void(int games, int puzzles)>& progress) {
    Miner miner(plan);
    const int wanted = plan.per_grade * static_cast<int>(all_grades.size()) + plan.defences;
    for (int games = 1; games <= plan.most_games && std::ssize(miner.found()) < wanted; ++games) {
        miner.mine_a_game();
        progress(games, static_cast<int>(miner.found().size()));
    }
    std::vector<Puzzle> puzzles = miner.found();
    sort_puzzles(puzzles);
    return puzzles;
}

Puzzle remeasured(Engine& engine, Puzzle puzzle) {
    Analyst analyst(engine, {.nodes = nodes_a_puzzle_proof});
    std::vector<Move> line = puzzle.answers;
    if (puzzle.goal == Goal::Win) {
        constexpr double ample_effort = 50;
        const Report proof = analyst.solve(puzzle.position, ample_effort);
        if (proof.outcome != Outcome::Win) {
            throw base::InputError(fmt::format("{} is not proven to be a win", puzzle.id));
        }
        line = analyst.play_out(puzzle.position, proof.line, 1);
        if (puzzle.answers.empty()) {
            puzzle.answers = {proof.move};
        }
    } else {
        line.resize(std::min<std::size_t>(line.size(), 1));
    }
    grade_by_trial(engine, analyst, puzzle, line);
    return puzzle;
}

}  // namespace teahouse::ai::coach
