#pragma once

#include <functional>
#include <string>

#include "render/widgets/scrolling.h"
#include "src/app/games/game_screen.h"

/// The pieces of a panel that the tables share.
namespace teahouse::app {

/// Who plays which stones, and the series.
void list_players(const GameScreen& screen, Column& column);

/// What add_long_think() takes of a column.
inline constexpr int long_think_height = metrics::line_height + metrics::button_height + 8;

/// "Thinking: 0:07", and a button that ends it. Both are for a screen in a long think.
std::string long_think_text(const GameScreen& screen);
void add_hurry_button(GameScreen& screen, Form& form, Rect rect);
/// The two, one over the other, if the computer is in a long think.
void add_long_think(GameScreen& screen, Column& column);

/// The moves on the board, with the last one in view.
void add_move_list(Form& form, Rect rect, render::ListState& state, const Record& record,
                   const std::function<std::string(const Position&, Move)>& text_of);

}  // namespace teahouse::app
