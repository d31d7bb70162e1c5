#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ai/engine.h"
#include "src/app/core/vocabulary.h"

namespace teahouse::app {

/// One of the computer's players at a table: a level, or at the club a regular.
struct Rival {
    std::string name;   ///< As Habits and records spell it.
    std::string title;  ///< As the screen shows it.
    ai::Strength strength;
    Action choose;  ///< Makes it the table's opponent.
};

/// For a control: Left and Right turn `index` round `count` choices.
std::function<bool(const Input&)> turning(int& index, int count);

/// Shows `rivals[index]` between two arrows that turn it.
void add_rival_picker(Form& form, Rect row, const std::vector<Rival>& rivals, int& index,
                      bool takes_focus);

}  // namespace teahouse::app
