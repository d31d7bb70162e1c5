#pragma once

#include <functional>
#include <string>

#include "src/app/core/match.h"

/// The words that lead a newcomer through an opening.
namespace teahouse::app {

/// "You" for a lone human, and otherwise the seat's name.
std::string club_name(const Match& match, Player player);

/// A heading, and what it means in a sentence or three.
struct Prompt {
    std::string heading;
    std::string text;
};

/// What is being asked, and of whom; or how the game has ended.
Prompt prompt_of(const Match& match);

/// The pieces of a prompt. What the person who must act in an opening is to do...
std::string opening_instruction(const Record& record, const rules::Referee& referee);
/// ...and the same for an onlooker, without its subject: "is choosing a colour."
std::string opening_doing(const rules::Referee& referee);
/// Why the game, which is over, has ended.
std::string ending_words(const Record& record);

/// What a button for a choice says, such as "Take Black". The referee must allow it.
std::string choice_label(const rules::Referee& referee, rules::Action choice);

/// The colours or numbers that the opening asks for now, if any.
Menu opening_choices(const rules::Referee& referee, const std::function<void(rules::Action)>& take);
/// With labels that need no prompt beside them, and a separator after them.
Menu choices_for_menu(Menu choices);
void add_choice_buttons(Column& column, const Menu& choices);

/// Tells what the last action was, if that was a choice or a pass, which the board does not show.
std::string news_of_last_action(const Match& match);
std::string news_of_last_action(const Record& record, const rules::Referee& now,
                                const PerPlayer<std::string>& names);

}  // namespace teahouse::app
