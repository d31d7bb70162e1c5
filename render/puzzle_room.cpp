#include "render/puzzle_room.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/layout.h"
#include "render/skins/palettes.h"

namespace teahouse::render {
namespace {

constexpr Colour miniature_wood = rgb(0xE6BC6E);
constexpr Colour miniature_ruling = rgb(0x7C5020);

Shape tablet_shape(Rect rect) {
    constexpr double roof = 5;
    const double left = rect.x;
    const double top = rect.y;
    const double right = rect.right();
    const double bottom = rect.bottom();
    return polygon({{left, top + roof},
                    {(left + right) / 2, top},
                    {right, top + roof},
                    {right, bottom},
                    {left, bottom}});
}

/// The smallest square of points, from nine up, that has all the stones and a rim round them.
Rect busy_part(const StonesBoardView& board) {
    constexpr int least_side = 9;
    Pixel low{board.size, board.size};
    Pixel high{};
    for (int index = 0; index < std::ssize(board.stones); ++index) {
        if (board.stones[index]) {
            const Pixel point{index % board.size, index / board.size};
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    const int side =
        std::min(board.size, std::max({least_side, high.x - low.x + 3, high.y - low.y + 3}));
    const auto start = [&](int from, int to) {
        return std::clamp((from + to + 1 - side) / 2, 0, board.size - side);
    };
    return {start(low.x, high.x), start(low.y, high.y), side, side};
}

void paint_small_board(Canvas& canvas, Rect rect, const StonesBoardView& board) {
    const Rect part = busy_part(board);
    const int step = (std::min(rect.width, rect.height) / part.width - 1) | 1;
    const Pixel first =
        rect.centre() - Pixel{step * (part.width - 1) / 2, step * (part.width - 1) / 2};
    canvas.fill(rect, miniature_wood);
    for (int line = 0; line < part.width; ++line) {
        const int length = step * (part.width - 1) + 1;
        canvas.fill({first.x, first.y + line * step, length, 1}, miniature_ruling);
        canvas.fill({first.x + line * step, first.y, 1, length}, miniature_ruling);
    }
    for_each_pixel(part, [&](Pixel point) {
        if (const auto stone = board.stones[point.y * board.size + point.x]) {
            const Rect cell{first.x + (point.x - part.x) * step - step / 2,
                            first.y + (point.y - part.y) * step - step / 2, step, step};
            fill_shape(canvas, oval(cell.inset(1)),
                       stone == rules::StoneColour::Black ? tea::lacquer : tea::bright_paper,
                       tea::lacquer);
        }
    });
}

void paint_small_board(Canvas& canvas, Rect rect, const DotsBoardView& board) {
    const rules::DotsGrid grid = board.grid;
    const int step = std::min(rect.width / (grid.width + 1), rect.height / (grid.height + 1));
    const Pixel first = rect.centre() - Pixel{step * grid.width / 2, step * grid.height / 2};
    const auto place = [&](int x, int y) { return first + Pixel{x * step, y * step}; };
    canvas.fill(rect, night::deep);
    for_each_pixel({0, 0, grid.width, grid.height}, [&](Pixel box) {
        if (const std::optional<rules::Player> owner =
                board.boxes[grid.box_index({box.x, box.y})]) {
            const Pixel at = place(box.x, box.y);
            canvas.fill({at.x, at.y, step, step}, with_alpha(night::players[*owner], 150));
        }
    });
    for (int index = 0; index < std::ssize(board.edges); ++index) {
        if (board.edges[index]) {
            const rules::Edge edge = grid.edge_of({index});
            const Pixel from = place(edge.from.x, edge.from.y);
            const Pixel to = place(edge.to.x, edge.to.y);
            canvas.fill({std::min(from.x, to.x) - 1, std::min(from.y, to.y) - 1,
                         std::abs(to.x - from.x) + 2, std::abs(to.y - from.y) + 2},
                        night::pale);
        }
    }
    for_each_pixel({0, 0, grid.width + 1, grid.height + 1}, [&](Pixel dot) {
        const Pixel at = place(dot.x, dot.y);
        canvas.fill({at.x - 2, at.y - 2, 4, 4}, night::ink);
    });
}

}  // namespace

void paint_puzzle_room(Canvas& canvas, Art& art) {
    canvas.copy(art.sprite("puzzle_room"));
}

void paint_tablet(Canvas& canvas, Art& art, Rect rect, const TabletView& view) {
    constexpr int cord = 3;
    const Rect wood{rect.x + 2, rect.y + cord, rect.width - 4, rect.height - cord - 2};
    const Shape shape = tablet_shape(wood);
    fill_shape(canvas, shape,
               view.sealed ? tea::vermilion
               : view.lit  ? tea::bright_paper
                           : tea::straw,
               tea::lacquer);
    canvas.fill({wood.x, wood.bottom() - 2, wood.width, 2},
                view.sealed ? tea::crimson : tea::bamboo);
    canvas.fill({wood.centre().x - 1, rect.y, 2, cord + 3},
                view.sealed ? tea::gold : tea::vermilion);
    const Font& font = art.font(Face::Windows);
    font.draw(canvas, font.centred(view.label, wood.moved({0, 2})), view.label,
              view.sealed ? tea::lamplight : tea::ink);
    if (view.sealed) {
        canvas.draw(art.sprite("tablet_seal"), {wood.right() - 5, wood.y + 3});
    }
    if (view.lit) {
        draw_brackets(canvas, rect.inset(-1), tea::gold, tea::lacquer);
    }
}

void paint_miniature(Canvas& canvas, Rect rect, const MiniatureView& view) {
    std::visit([&](const auto& board) { paint_small_board(canvas, rect, board); }, view.board);
    draw_frame(canvas, rect, tea::lacquer);
}

}  // namespace teahouse::render
