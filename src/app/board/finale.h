#pragma once

#include <optional>

#include "src/app/board/board.h"

namespace teahouse::app {

/// How long a result stands before two computers play on.
int ticks_on_result(ini::ComputerPace pace);

/// The moment at the end of a game: a card that says who won and how, and offers what to do next.
/// It is no dialog, so every hotkey still works.
class Finale {
public:
    Finale(Context& context, const Board& board) : context_(context), board_(board) {}

    /// `record` is the board's, and is over. The card opens on the next tick that is not covered.
    /// With `own_side`, the other side sits elsewhere, and its win is not cheered.
    void begin(const Record& record, std::optional<Player> own_side = std::nullopt);
    /// Likewise, with the fanfare that fits the people at the table.
    void celebrate(const Record& record);
    void dismiss() { card_.reset(); }
    bool shows() const { return card_ && age_ > 0; }

    void tick(bool covered);
    void build(Form& form, const Menu& choices) const;
    /// Esc, or a click beside the card, puts it away. It has the arrows and Enter while the board
    /// would have had them for its cursor. Returns whether it used the input.
    bool handle(const Input& input, const Menu& choices);

private:
    void build_buttons(Form& form, const Menu& choices) const;

    Context& context_;
    const Board& board_;
    std::optional<render::FinaleView> card_;
    std::optional<audio::Effect> fanfare_;
    Rect rect_;
    int age_ = 0;
    int focus_ = 0;
};

}  // namespace teahouse::app
