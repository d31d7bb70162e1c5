#include "render/show.h"

#include <string>
#include <utility>
#include <vector>

#include "render/boards/dots_board.h"
#include "render/drawing/figures.h"
#include "render/drawing/shape.h"
#include "render/font.h"
#include "render/portraits.h"
#include "render/scenes.h"
#include "render/skins/palettes.h"
#include "render/widgets/text_layout.h"
#include "src/base/text.h"

namespace teahouse::render {
namespace {

constexpr int ringside_margin = 7;
constexpr int name_plate_height = 18;

Rect name_plate_under(Rect portrait) {
    return {portrait.x, portrait.bottom(), portrait.width, name_plate_height};
}

Colour colour_of(const Contender& contender, rules::Player player) {
    if (!contender.stone) {
        return night::players[player];
    }
    return contender.stone == rules::StoneColour::Black ? rgb(0x21232D) : tea::bright_paper;
}

void paint_name_plate(Canvas& canvas, Art& art, Rect rect, const Contender& contender,
                      rules::Player player) {
    canvas.fill(rect, contender.lit ? tea::crimson : tea::lacquer);
    draw_frame(canvas, rect, contender.lit ? tea::gold : tea::bamboo);
    const Pixel badge{rect.x + 11, rect.centre().y};
    if (contender.stone) {
        fill_shape(canvas, oval(square_round(badge, small_stone_side + 2)), tea::straw);
        paint_small_stone(canvas, art, badge, *contender.stone, SkinKind::Teahouse);
    } else {
        canvas.draw(box_sprite(art, player, small_stone_side + 1), badge);
    }
    const Font& font = art.font(Face::Windows);
    font.draw(canvas, {rect.x + 24, font.centred(contender.name, rect).y}, contender.name,
              contender.lit ? tea::lamplight : tea::straw);
}

/// Each player's colour pushes the other's back from its own end.
void paint_standing_bar(Canvas& canvas, Rect rect, const RingsideView& view) {
    using enum rules::Player;
    draw_frame(canvas, rect, tea::lacquer);
    draw_frame(canvas, rect.inset(1), tea::bamboo, 2);
    const Rect inside = rect.inset(3);
    const int split = inside.height * view.percent / 100;
    canvas.fill(inside, colour_of(view.contenders[Two], Two));
    canvas.fill({inside.x, inside.y, inside.width, split}, colour_of(view.contenders[One], One));
    canvas.fill({inside.x + 2, inside.y, 2, inside.height}, with_alpha(white, 60));
    for (const int x : {rect.x - 3, rect.right() - 4}) {
        canvas.fill({x, inside.centre().y - 1, 7, 2}, tea::gold);
    }
    canvas.fill({inside.x, inside.y + split - 1, inside.width, 2}, tea::vermilion);
}

/// A later paragraph is left out unless all of it fits.
void paint_coachs_card(Canvas& canvas, Art& art, Rect rect, const std::string& text) {
    canvas.fill(rect, tea::paper);
    draw_frame(canvas, rect, tea::lacquer);
    const Clip clip(canvas, rect.inset(1));
    Pixel pen{rect.x + 5, rect.y + 3};
    art.font(Face::Windows).draw(canvas, pen, "The coach", tea::crimson);
    for (bool is_first = true; const std::string_view paragraph : base::split(text, "\n")) {
        const std::vector<std::string> lines =
            wrap(art.skin(SkinKind::Teahouse), paragraph, TextStyle::Body, rect.width - 9);
        const bool fits = pen.y + (std::ssize(lines) + 1) * metrics::line_height <= rect.bottom();
        if (!std::exchange(is_first, false) && !fits) {
            return;
        }
        for (const std::string& line : lines) {
            pen.y += metrics::line_height;
            art.font(Face::Text).draw(canvas, pen, line, tea::ink);
        }
        pen.y += 6;
    }
}

void paint_honours_column(Canvas& canvas, Art& art, Rect rect, const HonoursColumn& column) {
    constexpr int row_height = 26;
    const Font& font = art.font(Face::Windows);
    const Rect head{rect.x, rect.y, rect.width, 22};
    canvas.fill(rect, tea::paper);
    canvas.fill(head, tea::crimson);
    draw_frame(canvas, rect, tea::bamboo);
    font.draw(canvas, font.centred(column.heading, head), column.heading, tea::lamplight);
    Rect row{rect.x + 1, head.bottom(), rect.width - 2, row_height};
    for (int place = 1; place <= HonoursColumn::most_rows; ++place, row.y += row_height) {
        const bool is_taken = place <= std::ssize(column.rows);
        const Honour honour = is_taken ? column.rows[place - 1] : Honour{"-", "", false};
        const Colour ink = honour.lit ? tea::crimson : is_taken ? tea::ink : tea::faded;
        canvas.fill(row, honour.lit       ? tea::lamplight
                         : place % 2 == 0 ? tea::paper
                                          : tea::bright_paper);
        const std::string number = std::to_string(place);
        const int y = font.centred(number, row).y;
        const int score_x = row.right() - 6 - font.width(honour.score);
        font.draw(canvas, {row.x + 21 - font.width(number), y}, number, tea::bamboo);
        font.draw(canvas, {row.x + 29, y}, font.fitted(honour.name, score_x - row.x - 35), ink);
        font.draw(canvas, {score_x, y}, honour.score, ink);
    }
}

}  // namespace

Rect ringside_portrait(Rect rect, rules::Player player) {
    constexpr int pitch = PortraitView::side + name_plate_height + 5;
    return {rect.x + ringside_margin,
            rect.y + ringside_margin + (player == rules::Player::One ? 0 : pitch),
            PortraitView::side, PortraitView::side};
}

void paint_marquee(Canvas& canvas, Art& art, Rect rect, const MarqueeView& view) {
    canvas.fill(rect, tea::lacquer);
    draw_frame(canvas, rect, tea::bamboo);
    const Font& small = art.font(Face::Windows);
    const Font& large = art.font(Face::Display);
    const int width = large.width(view.invitation) + 32;
    const Rect sign{rect.right() - width, rect.y, width, rect.height};
    small.draw(canvas, {rect.x + 10, small.centred(view.title, rect).y},
               small.fitted(view.title, sign.x - rect.x - 16), tea::straw);
    canvas.fill(sign, tea::crimson);
    draw_frame(canvas, sign, tea::gold);
    large.draw_outlined(canvas, large.centred(view.invitation, sign), view.invitation, white,
                        tea::lacquer);
}

void paint_ringside(Canvas& canvas, Art& art, Rect rect, const RingsideView& view) {
    canvas.fill(rect, tea::timber);
    draw_frame(canvas, rect, tea::lacquer);
    draw_frame(canvas, rect.inset(1), tea::bamboo);
    Rect plate;
    for (const rules::Player player : rules::both_players) {
        plate = name_plate_under(ringside_portrait(rect, player));
        paint_name_plate(canvas, art, plate, view.contenders[player], player);
    }
    const Rect room = rect.inset(ringside_margin);
    const int bar_x = plate.right() + 9;
    paint_standing_bar(canvas, {bar_x, room.y, room.right() - bar_x - 3, plate.bottom() - room.y},
                       view);
    const Font& font = art.font(Face::Windows);
    const Rect tally{room.x, plate.bottom() + 3, room.width, name_plate_height};
    font.draw_outlined(canvas, font.centred(view.tally, tally), view.tally, tea::gold,
                       tea::lacquer);
    const int card_y = tally.bottom() + 2;
    paint_coachs_card(canvas, art, {room.x, card_y, room.width, room.bottom() - card_y}, view.text);
}

void paint_honours(Canvas& canvas, Art& art, Rect rect, const HonoursView& view) {
    constexpr int gap = 10;
    constexpr int column_height = 283;
    canvas.fill(rect.moved({4, 4}), with_alpha(tea::lacquer, 120));
    canvas.fill(rect, tea::timber);
    draw_frame(canvas, rect, tea::lacquer);
    draw_frame(canvas, rect.inset(2), tea::gold);
    const Font& large = art.font(Face::Display);
    const Font& small = art.font(Face::Windows);
    large.draw_outlined(canvas, large.centred(view.title, {rect.x, rect.y + 10, rect.width, 24}),
                        view.title, tea::gold, tea::lacquer);
    small.draw(canvas, small.centred(view.subtitle, {rect.x, rect.y + 36, rect.width, 16}),
               view.subtitle, tea::straw);
    const Rect room = rect.inset(gap + 3);
    const int count = static_cast<int>(view.columns.size());
    for (int index = 0; index < count; ++index) {
        const int pitch = (room.width + gap) / count;
        paint_honours_column(
            canvas, art,
            {room.x + index * pitch, room.bottom() - column_height, pitch - gap, column_height},
            view.columns[index]);
    }
}

}  // namespace teahouse::render
