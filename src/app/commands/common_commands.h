#pragma once

#include <functional>

#include "src/app/core/screen.h"

/// The commands that every screen's table has a place for.
namespace teahouse::app {

/// The ones that work in every dialog too: the boss key, fullscreen and the frame rate.
Menu window_commands(Context& context);

Command display_menu(Context& context);
Command sound_menu(Context& context, const Menu& extras = {});
/// How fast two computers play each other.
Command pace_menu(Context& context);
Command threats_command(Context& context);
/// It names the pieces of that board.
Command numbers_command(Context& context, const Position& board);
Command title_command(Context& context);
Command exit_command(Context& context, std::string label = "Exit");
Command help_command(Context& context, Screen& screen, Table table);
Command about_command(Context& context);
/// Takes the game that `record` gives to the study, from where Esc leads back.
Command study_command(Context& context, std::function<Record()> record);

/// For a screen that has no menus of its own: `commands`, and then Sound, Display, help and
/// About. Under a menu bar the first ones get the title `name`.
Menu visitor_table(Context& context, Screen& screen, Table table, std::string name, Menu commands);

inline Menu operator+(Menu menu, const Menu& more) {
    menu.insert(menu.end(), more.begin(), more.end());
    return menu;
}

}  // namespace teahouse::app
