#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/coach/puzzles.h"
#include "src/app/coach/coach_screen.h"
#include "src/app/coach/playback.h"
#include "src/storage/puzzle_diary.h"

namespace teahouse::app {

/// Where some puzzles come from.
struct PuzzleOccasion {
    std::string heading = "Puzzle";  ///< Before "3 of 60".
    /// For the puzzle of that day, which counts towards a streak.
    std::optional<storage::Day> day{};
    /// Leads to the room, and is told the puzzle that was left. Without it the visit ends.
    std::function<void(const ai::coach::Puzzle&)> way_back{};
};

/// One puzzle, played out against the longest defence.
class PuzzleScreen final : public CoachScreen {
public:
    PuzzleScreen(Context& context, Table table, std::vector<ai::coach::Puzzle> puzzles, int index,
                 PuzzleOccasion occasion = {});

    const Game& game() const { return shown().game; }

    render::Scene scene() override;
    Menu commands() override;
    std::string status() const override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;

private:
    enum class Phase : std::uint8_t { Solving, Judging, Defending, Refuted, Solved };

    const ai::coach::Puzzle& puzzle() const { return puzzles_[index_]; }
    Player solver() const { return puzzle().position.to_move(); }
    Game whole_game() const;
    void attempt(Move move);
    void take_judgement(const ai::coach::Judgement& judgement);
    void go_on();
    void mark_solved();
    void go_back_to(int ply);
    std::string verdict() const;

    Command take_back_command(std::string label);
    Command hint_command();
    Command next_command(std::string label, int way);
    /// What Enter does once the attempt has ended, one way or the other.
    std::optional<Command> leading_command();

    std::vector<ai::coach::Puzzle> puzzles_;
    int index_;
    PuzzleOccasion occasion_;
    Phase phase_ = Phase::Solving;
    std::optional<ai::Task<ai::coach::Judgement>> judging_;
    std::optional<ai::Task<Move>> defending_;
    std::optional<ai::Task<ai::Report>> hinting_;
    std::optional<Move> hint_;
    /// The position before the solver's latest move.
    int attempt_ply_ = 0;
    std::string refutation_words_;
    Playback playback_;
};

}  // namespace teahouse::app
