#include <algorithm>
#include <cmath>

#include "render/drawing/figures.h"
#include "render/scenes.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

struct GraphInks {
    rules::PerPlayer<Colour> lead;
    Colour line;
    Colour mistake;
    Colour outline;
};

constexpr PerSkin<GraphInks> graph_inks{
    {{{{{black, black}}, black, black, white},
      {{{vga::navy, rgb(0x008080)}}, black, vga::red, white},
      {night::players, night::ink, night::red, night::deep},
      {{{tea::lacquer, tea::bamboo}}, tea::ink, tea::vermilion, tea::paper}}}};

/// The faults are flagged in a strip of their own under the plot, where they hide nothing.
constexpr int strip_height = 8;

Rect plot_area(Rect rect) {
    const Rect inside = rect.inset(metrics::well_border + 3);
    return {inside.x, inside.y - 1, inside.width, inside.height + 2 - strip_height};
}

int last_ply(const GraphView& view) {
    return std::max(0, static_cast<int>(view.standing.size()) - 1);
}

int x_of_ply(Rect area, const GraphView& view, int ply) {
    return area.x + (area.width - 1) * ply / std::max(1, last_ply(view));
}

int y_of_standing(Rect area, double standing) {
    const int reach = (area.height - 1) / 2;
    return area.centre().y - static_cast<int>(std::lround(std::clamp(standing, -1.0, 1.0) * reach));
}

int ply_of_column(Rect area, const GraphView& view, int column) {
    const double share = static_cast<double>(column) / std::max(1, area.width - 1);
    return std::clamp(static_cast<int>(std::lround(share * last_ply(view))), 0, last_ply(view));
}

/// Each ply is a bar: solid where it is proven, and shaded under a cap where it is estimated.
/// Nothing joins the bars, since a game that swings at every move would be a scribble.
void paint_standing(Canvas& canvas, Rect area, const GraphView& view, const GraphInks& inks) {
    const int level = area.centre().y;
    for (int column = 0; column < area.width; ++column) {
        const int ply = ply_of_column(area, view, column);
        if (ply < view.set_plies) {
            continue;
        }
        const int x = area.x + column;
        const int y = y_of_standing(area, view.standing[ply]);
        const bool proven = ply < std::ssize(view.proven) && view.proven[ply];
        const Colour ink = inks.lead[y < level ? rules::Player::One : rules::Player::Two];
        stipple(canvas, {x, std::min(y, level), 1, std::abs(y - level) + 1}, ink,
                proven ? 1 : 0.25);
        canvas.fill({x, y, 1, 1}, ink);
    }
}

/// A dot for a slip, a stroke for a mistake, and an arrowhead for the turning point.
void paint_faults(Canvas& canvas, Rect area, const GraphView& view, const GraphInks& inks) {
    const int top = area.bottom() + 2;
    const auto x_of = [&](int ply) {
        return x_of_ply(area, view, std::clamp(ply, 0, last_ply(view)));
    };
    for (const int ply : view.slips) {
        canvas.fill({x_of(ply), top + 4, 2, 2}, inks.mistake);
    }
    for (const int ply : view.mistakes) {
        canvas.fill({x_of(ply), top, 1, 6}, inks.mistake);
    }
    for (int row = 0; view.turning_point > 0 && row < 6; ++row) {
        const int reach = (row + 1) / 2;
        canvas.fill({x_of(view.turning_point) - reach, top + row, 2 * reach + 1, 1}, inks.mistake);
    }
}

}  // namespace

void paint_graph(Canvas& canvas, Art& art, Rect rect, const GraphView& view, SkinKind skin) {
    art.skin(skin).well(canvas, rect, {});
    const Clip clip(canvas, rect.inset(metrics::well_border));
    const Rect area = plot_area(rect);
    const GraphInks& inks = graph_inks[skin];
    stipple(canvas, {area.x, area.centre().y, area.width, 1}, inks.line);
    if (view.standing.empty()) {
        return;
    }
    paint_standing(canvas, area, view, inks);
    paint_faults(canvas, area, view, inks);
    const int now = x_of_ply(area, view, std::clamp(view.ply, 0, last_ply(view)));
    const int height = area.bottom() + 1 - rect.y;
    canvas.fill({now - 1, rect.y, 3, height}, inks.outline);
    canvas.fill({now, rect.y, 1, height}, inks.line);
}

int graph_ply_at(Rect rect, const GraphView& view, int x) {
    const Rect area = plot_area(rect);
    return ply_of_column(area, view, x - area.x);
}

}  // namespace teahouse::render
