#pragma once

#include <optional>
#include <string>

#include "src/app/board/finale.h"
#include "src/app/coach/coach_screen.h"
#include "src/app/coach/playback.h"
#include "src/app/games/welcome/first_moves.h"

namespace teahouse::app {

/// Leads a newcomer through a table's first moves, to a win.
class LessonScreen final : public CoachScreen {
public:
    LessonScreen(Context& context, Table table);

    const Game& game() const { return shown().game; }
    /// What the learner is asked to play, unless the other side is moving or the game is won.
    std::optional<Move> wanted() const;

    render::Scene scene() override;
    Menu commands() override;
    void build_panel(Form& form) override;
    render::PointerView pointer(Pixel at) const override;
    bool handle(const Input& input) override;
    void tick(bool covered) override;

private:
    void attempt(Move move);
    void start_again();
    std::string how_to_move() const;
    Menu ending_choices();

    const FirstMoves& lesson_;
    int step_ = 0;
    bool has_missed_ = false;
    bool has_just_won_ = false;
    Playback reply_;
    Finale finale_{context(), board()};
};

}  // namespace teahouse::app
