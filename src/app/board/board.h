#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/app/board/board_input.h"
#include "src/app/core/context.h"

namespace teahouse::app {

/// What a screen adds to the bare position.
struct Dressing {
    std::optional<Move> hint{};
    std::optional<Move> mistake{};
    std::optional<Move> better{};
    std::vector<Move> blinking{};
    bool invites_move = false;
    bool coordinates = false;
    render::Emblem emblem = render::Emblem::None;
    render::KaijuMood mood = render::KaijuMood::Watching;
    /// Dots and Boxes has these in its scene, where the others have a bar and a panel.
    PerPlayer<std::string> names{};
    std::string status{};
    std::string footer{};
};

/// Shows a record of any game. It watches the record, and adds the motion and the sound of each
/// change, so that no screen has to say what it did.
class Board {
public:
    Board(Context& context, const Record& record);

    /// Catches up with the record.
    void follow();
    void tick();
    render::Scene scene(const Dressing& dressing) const;

    BoardInput& input() { return input_; }
    const BoardInput& input() const { return input_; }
    /// Where a screen's own widgets go: all of the panel, or what is left under the portrait.
    Rect panel_rect(bool under_portrait) const;
    /// A stone of the mover's over a legal point.
    render::PointerView pointer_for_move(Pixel at) const;
    render::PointerView pointer_for_thinking() const;
    /// Whether the last move's motion is over.
    bool is_at_rest() const { return age_ >= render::motion_ticks; }

private:
    const Game& game() const { return record_.game; }
    bool flash_is_on() const;
    std::optional<Move> last_move_mark() const;
    void sound_move();
    render::StonesBoardView stones_view(const Dressing& dressing) const;
    render::DotsBoardView dots_view(const Dressing& dressing) const;

    Context& context_;
    const Record& record_;
    BoardInput input_;
    Position shown_;
    render::StoneGrid shown_stones_;
    render::StoneGrid swept_;
    bool shows_move_ = false;
    int age_ = render::motion_ticks;
    int ticks_ = 0;
};

render::StoneGrid stones_of(const Record& record);
/// The pairs that each colour has captured.
render::PerColour<int> pairs_of(const Record& record);

}  // namespace teahouse::app
