#include "src/app/games/panel_parts.h"

#include <chrono>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

/// A line breaks between two pieces, never between a word and its number.
void list_series(const std::vector<std::string>& pieces, Column& column) {
    std::string line;
    for (const std::string& piece : pieces) {
        const std::string longer = line.empty() ? piece : fmt::format("{}, {}", line, piece);
        if (line.empty() ||
            column.form().skin().text_width(longer + ",", TextStyle::Body) <= column.rest().width) {
            line = longer;
        } else {
            column.text(std::exchange(line, piece) + ",");
        }
    }
    column.text(line);
}

}  // namespace

void list_players(const GameScreen& screen, Column& column) {
    constexpr int indent = render::small_stone_side + 6;
    const Record& record = screen.match().record();
    for (const Player player : rules::both_players) {
        const Rect row = column.take(metrics::row_height);
        column.form().show({{row.x, row.y + 1, render::small_stone_side, render::small_stone_side},
                            record.colour_of(player)});
        column.form().text({row.x + indent, row.y, row.width - indent, metrics::line_height},
                           seat_name(record, player), TextStyle::Label);
    }
    list_series(screen.score_pieces(), column);
}

std::string long_think_text(const GameScreen& screen) {
    const std::chrono::hh_mm_ss time(*screen.long_think());
    return time.hours().count() > 0
               ? fmt::format("Thinking: {}:{:02}:{:02}", time.hours().count(),
                             time.minutes().count(), time.seconds().count())
               : fmt::format("Thinking: {}:{:02}", time.minutes().count(), time.seconds().count());
}

/// Enter presses it, for whoever plays by the cursor.
void add_hurry_button(GameScreen& screen, Form& form, Rect rect) {
    render::ControlState state =
        form.add({.rect = rect, .activate = [&screen] { screen.match().hurry(); }});
    state.focused = screen.board().input().shows_cursor();
    form.show({rect, look::Button{"Hurry Up"}, state});
}

void add_long_think(GameScreen& screen, Column& column) {
    if (screen.long_think()) {
        Column own(column.form(), column.take(long_think_height));
        own.text(long_think_text(screen), TextStyle::Label);
        own.gap(4);
        add_hurry_button(screen, column.form(), own.take(metrics::button_height));
    }
}

void add_move_list(Form& form, Rect rect, render::ListState& state, const Record& record,
                   const std::function<std::string(const Position&, Move)>& text_of) {
    const Game& game = record.game;
    render::List list;
    for (int ply = 0; ply < game.ply(); ++ply) {
        const Position& before = game.position_at(ply);
        list.rows.push_back(fmt::format("{}. {}  {}", ply + 1, side_name(record, before.to_move()),
                                        text_of(before, game.moves()[ply])));
    }
    state.selected = game.ply() > 0 ? std::optional(game.ply() - 1) : std::nullopt;
    add_list(form, rect, state, list);
}

}  // namespace teahouse::app
