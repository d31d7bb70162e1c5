#pragma once

#include <optional>

#include "src/app/board/board_input.h"
#include "src/app/board/face.h"
#include "src/app/board/motion.h"
#include "src/app/core/context.h"

namespace teahouse::app {

/// A record on a table: its face, its motion and its input, joined for a screen to use.
class Board {
public:
    Board(Context& context, Table table, const Record& record)
        : context_(context),
          record_(record),
          face_(face_of(table)),
          motion_(record),
          input_(face_) {}

    /// Catches up with the record, and sounds what has happened to it.
    void follow();
    void tick() { motion_.tick(); }
    render::Scene scene(const Dressing& dressing) const;

    /// Whatever the settings say.
    void hide_threats(bool hidden) { hides_threats_ = hidden; }

    BoardInput& input() { return input_; }
    const BoardInput& input() const { return input_; }
    Rect panel_rect(bool under_portrait) const {
        return face_.panel_rect(position(), under_portrait);
    }
    std::optional<Pixel> sight() const { return face_.sight(position()); }
    Rect room_for(render::Size size) const {
        return face_.room_for(size, record_.game, input_.has_side_panel);
    }
    /// A stone of the mover's over a legal point.
    render::PointerView pointer_for_move(Pixel at) const;
    render::PointerView pointer_for_thinking() const {
        return face_.thinking_pointer(record_.game, motion_.ticks());
    }
    /// Whether the last move's motion is over.
    bool is_at_rest() const { return motion_.is_at_rest(); }

private:
    const Position& position() const { return record_.game.position(); }

    Context& context_;
    const Record& record_;
    const BoardFace& face_;
    Motion motion_;
    BoardInput input_;
    bool hides_threats_ = false;
};

}  // namespace teahouse::app
