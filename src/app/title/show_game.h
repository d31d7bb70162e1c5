#pragma once

#include <optional>
#include <string>

#include "ai/coach/review.h"
#include "ai/regulars.h"
#include "src/app/board/finale.h"
#include "src/app/core/match.h"

namespace teahouse::app {

/// One game of the demo, between two regulars, with the coach's word on every move.
class ShowGame {
public:
    ShowGame(Context& context, const Position& start, PerPlayer<ai::Regular> regulars);
    ShowGame(const ShowGame&) = delete;
    ShowGame& operator=(const ShowGame&) = delete;

    const Record& record() const { return match_.record(); }
    Table table() const { return table_for(record()); }
    /// Once the last move has come to rest.
    bool is_decided() const { return is_decided_; }
    std::optional<ai::Regular> winner() const;

    render::Scene scene() const;
    /// Fills the table's panel, between `top` and `bottom`.
    void build_panel(Form& form, int top, int bottom, std::string tally) const;
    void tick();
    void settle() { board_.follow(); }

private:
    void play(Move move);
    int percent() const;
    render::Mood mood_of(Player player) const;
    ini::ComputerPace pace() const { return context_.settings.display.computer_pace; }

    Context& context_;
    PerPlayer<ai::Regular> regulars_;
    Match match_;
    Board board_;
    Finale finale_{context_, board_};
    /// The bar is the full engine's opinion, since a weak player's own is not worth showing.
    std::optional<ai::Task<ai::Report>> assessing_;
    ai::coach::Standing standing_{};
    std::string about_move_;
    std::string about_standing_;
    /// The next move waits until the commentary can have been read.
    int ticks_to_read_ = 0;
    int ticks_ = 0;
    bool is_decided_ = false;
};

}  // namespace teahouse::app
