#pragma once

#include <functional>

#include "src/app/core/screen.h"

/// The ways into a screen's command table.
namespace teahouse::app {

void open_f1_menu(Context& context, Screen& screen, bool by_keyboard,
                  const std::function<Menu()>& extras = {});

/// Whether `input` is a click on "F1 Menu", where a screen has that in place of a menu bar.
bool is_on_menu_corner(const Screen& screen, const Input& input);

/// Opens or runs the title of the menu bar that `input` picks, or opens the F1 menu from its
/// corner. Returns whether it did.
bool pick_from_menu_bar(Context& context, Screen& screen, const Input& input);

}  // namespace teahouse::app
