#pragma once

#include "render/layout.h"
#include "src/app/board/face.h"

namespace teahouse::app {

/// What binds the next stone: the opening on the centre, or the Tournament Rule.
struct OpeningBounds {
    std::optional<Point> must_play{};
    std::optional<int> barred_reach{};
};

OpeningBounds opening_bounds(const rules::StonesPosition& position);

render::StonesBoardView stones_view(const Showing& showing);

/// What the tables with stones have in common.
class StonesFace : public BoardFace {
public:
    /// Where the points of a board are on the screen.
    virtual render::PointGrid points(int size) const = 0;

    std::optional<Pixel> sight(const Position& position) const final;
    Rect room_for(render::Size size, const Game& game, bool has_side_panel) const final;
    std::optional<Move> place_at(const Position& position, Pixel pixel,
                                 bool has_side_panel) const final;
    Point cursor_spot(const Position& position, std::optional<Point> wanted) const final;
    Move place_of(const Position& position, Point spot) const final;
    Point spot_of(const Position& position, Move place) const final;

protected:
    ~StonesFace() = default;
};

class QuintetteFace final : public StonesFace {
public:
    render::PointGrid points(int size) const override;
    render::Scene scene(const Showing& showing) const override;
    Rect panel_rect(const Position& position, bool under_portrait) const override;
    render::PointerView thinking_pointer(const Game& game, int ticks) const override;
};

class GomokuFace final : public StonesFace {
public:
    render::PointGrid points(int size) const override;
    render::Scene scene(const Showing& showing) const override;
    Rect panel_rect(const Position& position, bool under_portrait) const override;
};

/// Where the points are at the table of the original program.
render::PointGrid points_of(const rules::StonesRules& rules);

/// The pairs that each colour has captured.
render::PerColour<int> pairs_of(const Record& record);

}  // namespace teahouse::app
