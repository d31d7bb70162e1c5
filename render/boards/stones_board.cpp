#include "render/boards/stones_board.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/boards/materials.h"
#include "render/boards/motion.h"
#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

Shape five_pointed_star(Pixel centre, double radius) {
    constexpr int corners = 10;
    Path path;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const double reach = corner % 2 == 0 ? radius : 0.42 * radius;
        path.push_back(
            {centre.x + 0.5 + reach * std::sin(angle), centre.y + 0.5 - reach * std::cos(angle)});
    }
    return polygon(path);
}

class StonesPainter {
public:
    StonesPainter(Canvas& canvas, Art& art, const PointGrid& points, const StonesBoardView& view,
                  SkinKind skin)
        : canvas_(canvas), art_(art), points_(points), view_(view), skin_(skin) {}

    void paint() {
        if (view_.barred_reach) {
            paint_barred_square(*view_.barred_reach);
        }
        if (view_.must_play) {
            paint_target(*view_.must_play);
        }
        paint_row_glow();
        paint_resting_stones();
        paint_swept_stones();
        paint_winning_row();
        for (const Mark& mark : view_.marks) {
            paint_mark(mark);
        }
        if (view_.last_move_mark && lift_of(*view_.last_move_mark) == 0 &&
            !is_lit(*view_.last_move_mark)) {
            paint_last_move_mark(*view_.last_move_mark);
        }
        if (view_.hint) {
            symbol(*view_.hint, "mark_hint", vga::red);
        }
        if (view_.cursor && view_.aimed) {
            paint_stone(canvas_, art_, points_.centre_of(*view_.cursor), *view_.aimed,
                        diameter_ * 2 / 3, skin_);
        }
        if (view_.cursor) {
            paint_cursor(*view_.cursor);
        }
    }

private:
    static constexpr int landing_ticks = 7;
    static constexpr int bounce_ticks = 12;
    /// From this diameter on, a mark of pixels would be coarse.
    static constexpr int large_stone = 40;

    bool is_mac() const { return skin_ == SkinKind::Mac; }

    /// A whole frame with a light edge on both sides, which shows on wood and on either stone.
    void paint_cursor(rules::Point point) {
        const int weight = 3 + diameter_ / 40;
        const Rect frame =
            square_round(points_.centre_of(point), diameter_ + 2 * weight + (is_mac() ? 4 : 2));
        fill_shape(canvas_, rounded(frame, 5).without(rounded(frame.inset(weight), 2)),
                   is_mac() ? black : rgb(0x1040E8), white);
    }

    void paint_barred_square(int reach) {
        const int middle = view_.size / 2;
        const Rect square = points_.square_of({middle, middle}).inset(-reach * points_.pitch);
        if (is_mac()) {
            stipple(canvas_, square, black, 0.25);
        } else {
            canvas_.fill(square, with_alpha(tea::timber, 90));
        }
        draw_frame(canvas_, square, is_mac() ? black : tea::vermilion);
    }

    void paint_target(rules::Point point) {
        const Colour ink = is_mac() ? black : vga::green;
        const Rect ring = square_round(points_.centre_of(point), diameter_);
        fill_shape(canvas_, oval(ring), ink, white);
        fill_shape(canvas_, oval(ring.inset(2)), white);
        fill_shape(canvas_, oval(ring.inset(5)), ink);
        fill_shape(canvas_, oval(ring.inset(7)), white);
    }

    /// A dot would be a blot on a large stone, so there it is a fine ring.
    void paint_last_move_mark(rules::Point point) {
        if (diameter_ < large_stone) {
            return symbol(point, "mark_last", vga::red);
        }
        const Rect ring = square_round(points_.centre_of(point), (diameter_ / 3) | 1);
        fill_shape(canvas_, oval(ring).without(oval(ring.inset(2 + diameter_ / 80))), vga::red);
    }

    /// The winning stones light up in turn, and each hops as it does.
    std::optional<int> lighting_tick(rules::Point point) const {
        const auto& row = view_.winning_row;
        const auto found = std::find(row.begin(), row.end(), point);
        if (found == row.end()) {
            return std::nullopt;
        }
        constexpr int span = motion_ticks - landing_ticks - bounce_ticks;
        return landing_ticks + static_cast<int>(span * (found - row.begin()) / std::ssize(row));
    }

    bool is_lit(rules::Point point) const {
        const std::optional<int> tick = lighting_tick(point);
        return tick && view_.age >= *tick;
    }

    int lift_of(rules::Point point) const {
        if (view_.placed == point && view_.age < landing_ticks) {
            const double fallen = progress(view_.age, 0, landing_ticks);
            return static_cast<int>((1 - fallen * fallen) * (4 + diameter_ / 5.0));
        }
        const std::optional<int> tick = lighting_tick(point);
        return tick ? hop(progress(view_.age, *tick, *tick + bounce_ticks), 3 + diameter_ / 10) : 0;
    }

    void paint_row_glow() {
        for (const rules::Point point : view_.winning_row) {
            if (is_lit(point) && skin_ == SkinKind::Windows) {
                const Rect cell = points_.square_of(point);
                canvas_.fill({cell.x + 1, cell.y + 1, cell.width - 1, cell.height - 1}, vga::red);
            }
        }
    }

    /// Row by row, so that no shadow falls on a stone drawn before it.
    void paint_resting_stones() {
        for_each_pixel({0, 0, view_.size, view_.size}, [&](Pixel place) {
            const rules::Point point{place.x, place.y};
            if (const auto colour = stone_at(view_, point)) {
                paint_stone(canvas_, art_, points_.centre_of(point), *colour, diameter_, skin_,
                            lift_of(point));
            }
        });
    }

    /// An unseen arm crosses the board from the left and pushes the stones before it.
    void paint_swept_stones() {
        if (view_.age >= motion_ticks || std::ssize(view_.swept) != view_.size * view_.size) {
            return;
        }
        const Rect area = points_.rect();
        const Clip clip(canvas_, area);
        const int arm =
            static_cast<int>(progress(view_.age, 0, motion_ticks - 3) * area.width * 1.5);
        for (int index = 0; index < std::ssize(view_.swept); ++index) {
            if (const auto colour = view_.swept[index]) {
                const Pixel home = points_.centre_of({index % view_.size, index / view_.size});
                const int lag = (home.y - area.y) / 5 + index * 7 % 11;
                const int pushed = std::max(0, (area.x + arm - lag - home.x) * 4 / 5);
                const int veer = pushed * (index * 5 % 7 - 2) / 24;
                paint_stone(canvas_, art_, home + Pixel{pushed, veer}, *colour, diameter_, skin_);
            }
        }
    }

    void paint_winning_row() {
        for (const rules::Point point : view_.winning_row) {
            const auto is_its_number = [point](const Mark& mark) {
                return mark.point == point && mark.kind == MarkKind::Label;
            };
            if (!is_lit(point) || std::ranges::any_of(view_.marks, is_its_number)) {
                continue;
            }
            if (diameter_ < large_stone) {
                symbol(point, "mark_win", vga::yellow);
            } else {
                const Pixel centre = points_.centre_of(point) - Pixel{0, lift_of(point)};
                fill_shape(canvas_, five_pointed_star(centre, diameter_ / 4.0), vga::yellow, black);
            }
        }
    }

    void paint_mark(const Mark& mark) {
        switch (mark.kind) {
        case MarkKind::Three:
            return symbol(mark.point, "mark_three", rgb(0xFF9820));
        case MarkKind::Four:
            return symbol(mark.point, "mark_four", vga::red);
        case MarkKind::Capturable:
            return symbol(mark.point, "mark_capturable", vga::red);
        case MarkKind::Mistake:
            return symbol(mark.point, "mark_mistake", vga::red);
        case MarkKind::Better:
            return symbol(mark.point, "mark_better", vga::green);
        case MarkKind::DoubleThreat:
            return stencil_outlined(canvas_, scaled("mark_double"), points_.centre_of(mark.point),
                                    tone_of(mark.colour), tone_of(rules::opposite(mark.colour)));
        case MarkKind::Forbidden:
            return symbol(mark.point, "mark_forbidden", vga::red);
        case MarkKind::Offer:
            return paint_offer(mark);
        case MarkKind::Label:
            return paint_label(mark);
        }
    }

    void paint_label(const Mark& mark) {
        const Font& bold = art_.font(Face::Windows);
        const Font& font = bold.width(mark.label) < diameter_ - 3 ? bold : art_.font(Face::Text);
        const Rect square = square_round(points_.centre_of(mark.point), diameter_);
        const auto stone = stone_at(view_, mark.point);
        if (!stone) {
            fill_shape(canvas_, oval(square.inset(2)), is_mac() ? white : rgb(0xF6DFA8));
        }
        const Colour ground = stone ? tone_of(*stone) : transparent;
        font.draw_outlined(canvas_, font.centred(mark.label, square), mark.label,
                           ground == black ? white : black, ground);
    }

    void paint_offer(const Mark& mark) {
        const Rect square = square_round(points_.centre_of(mark.point), diameter_);
        fill_shape(canvas_, oval(square.inset(1)), with_alpha(black, 140), black);
        const Font& font = art_.font(Face::Windows);
        font.draw_outlined(canvas_, font.centred(mark.label, square), mark.label, white, black);
    }

    static Colour tone_of(rules::StoneColour colour) {
        return colour == rules::StoneColour::Black ? black : white;
    }

    /// The marks are drawn for the standard board, and grow with the squares.
    const Sprite& scaled(std::string_view name) {
        const int factor = std::max(1, (points_.pitch + 6) / 26);
        return art_.cached(name, factor, [&] { return enlarged(art_.sprite(name), factor); });
    }

    /// The Mac has no `colour`, and uses whichever of its two shows.
    void symbol(rules::Point point, std::string_view name, Colour colour) {
        const bool on_black = stone_at(view_, point) == rules::StoneColour::Black;
        Colour outline = brightness(colour) > 140 ? black : white;
        if (is_mac()) {
            colour = on_black ? white : black;
            outline = on_black ? black : white;
        }
        stencil_outlined(canvas_, scaled(name), points_.centre_of(point) - Pixel{0, lift_of(point)},
                         colour, outline);
    }

    Canvas& canvas_;
    Art& art_;
    const PointGrid& points_;
    const StonesBoardView& view_;
    SkinKind skin_;
    int diameter_ = stone_diameter(points_);
};

}  // namespace

int stone_diameter(const PointGrid& points) {
    return (points.pitch * 23 / 25) | 1;
}

void paint_stone(Canvas& canvas, Art& art, Pixel centre, rules::StoneColour colour, int diameter,
                 SkinKind skin, int lift) {
    canvas.draw(stone_shadow(art, diameter, skin), centre);
    canvas.draw(stone_sprite(art, colour, diameter, skin), centre - Pixel{lift / 3, lift});
}

void paint_stones(Canvas& canvas, Art& art, const PointGrid& points, const StonesBoardView& view,
                  SkinKind skin) {
    StonesPainter(canvas, art, points, view, skin).paint();
}

std::optional<rules::StoneColour> stone_at(const StonesBoardView& view, rules::Point point) {
    const int index = point.y * view.size + point.x;
    return index < std::ssize(view.stones) ? view.stones[index] : std::nullopt;
}

}  // namespace teahouse::render
