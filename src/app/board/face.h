#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ini/settings.h"
#include "src/app/board/motion.h"
#include "src/app/core/tables.h"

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
    /// The club table shows an opening's zone and its offers, and may name points as pente.org
    /// does.
    std::optional<int> reach{};
    std::vector<Move> offers{};
    bool k10 = false;
    /// What a lesson asks for.
    std::optional<Move> target{};
    bool hides_cursor = false;
    /// The moves after this ply are a line that is being shown, and are numbered from 1.
    std::optional<int> numbered_from{};
};

/// All that the picture of a board depends on.
struct Showing {
    const Record& record;
    const Motion& motion;
    const Dressing& dressing;
    const ini::DisplaySettings& display;
    std::optional<Move> cursor{};
    std::optional<Move> hovered{};
    bool has_side_panel = false;
    /// What a finger has shown, and a second tap would play.
    std::optional<Move> aimed{};

    /// `move`, while whatever flashes is on.
    std::optional<Move> flashing(std::optional<Move> move) const;
};

/// How a table shows its board, and where the places of that board are. A family brings the
/// places and the view, and each of its tables the scene round them.
class BoardFace {
public:
    virtual render::Scene scene(const Showing& showing) const = 0;
    /// Where a screen's own widgets go: all of the panel, or what is left under the portrait.
    virtual Rect panel_rect(const Position& position, bool under_portrait) const = 0;
    /// The middle of what ended the game, which a dialog should not cover.
    virtual std::optional<Pixel> sight(const Position& /*position*/) const { return std::nullopt; }
    /// Where a card of this size hides the least of the game.
    virtual Rect room_for(render::Size size, const Game& game, bool has_side_panel) const;

    /// The place that a click on `pixel` means.
    virtual std::optional<Move> place_at(const Position& position, Pixel pixel,
                                         bool has_side_panel) const = 0;
    /// The board cursor steps through spots. This is the nearest to `wanted`, or the middle one.
    virtual Point cursor_spot(const Position& position, std::optional<Point> wanted) const = 0;
    virtual Move place_of(const Position& position, Point spot) const = 0;
    virtual Point spot_of(const Position& position, Move place) const = 0;

    virtual render::PointerView thinking_pointer(const Game& /*game*/, int /*ticks*/) const {
        return {render::PointerKind::Hourglass};
    }

protected:
    /// Faces have no state, and last as long as the program.
    ~BoardFace() = default;
};

const BoardFace& face_of(Table table);

}  // namespace teahouse::app
