#pragma once

#include "ini/controls.h"
#include "src/app/core/vocabulary.h"

/// Screens know only the standard keys. These turn the player's own into them, and back for show.
/// The bindings are usable() ones.
namespace teahouse::app {

/// A key or a button that has lost its job becomes Key::Other.
KeyPress standardised(KeyPress press, const ini::Bindings& bindings);

void show_remapped_keys(Menu& menu, const ini::Bindings& bindings);

}  // namespace teahouse::app
