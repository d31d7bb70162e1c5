#include "src/app/games/club/prompts.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "rules/notation.h"
#include "src/app/board/announcement.h"
#include "src/app/core/captions.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

using rules::Ask;
using ActionKind = rules::Action::Kind;

std::string place_words(std::optional<int> reach) {
    if (!reach) {
        return "anywhere";
    }
    return *reach == 0 ? "on the centre"
                       : fmt::format("inside the marked {0} x {0}", 2 * *reach + 1);
}

std::string fifth_moves(int count) {
    return count == 1 ? "one fifth move" : fmt::format("{} fifth moves", count);
}

std::string colour_advice(const Record& record, const rules::Referee& referee) {
    if (referee.announced() > 0) {
        return fmt::format("Choose your colour. Black then offers {}, and White keeps one.",
                           fifth_moves(referee.announced()));
    }
    const std::string choose = fmt::format("Choose your colour. {} moves next",
                                           side_name(record, referee.position().to_move()));
    if (!referee.turn().may_defer) {
        return choose + ".";
    }
    return choose + (referee.opening() == rules::Opening::Swap2
                         ? ". Or lay two more stones, and leave the choice to your opponent."
                         : ", and White may then swap. Or stay Black, and offer ten fifth moves "
                           "for White to pick from.");
}

/// "You take" or "Kame takes".
std::string subject_and(const std::string& name, std::string_view verb,
                        std::string_view ending = "s") {
    return fmt::format("{} {}{}", name, verb, name == "You" ? "" : ending);
}

render::Hotkey key_for(const std::string& label, rules::Action choice) {
    if (choice.kind == ActionKind::Announce) {
        return plain(label.front());
    }
    return plain(choice.kind == ActionKind::Defer ? 'd' : label.ends_with("Black") ? 'b' : 'w');
}

}  // namespace

std::string opening_instruction(const Record& record, const rules::Referee& referee) {
    const rules::Turn turn = referee.turn();
    switch (turn.ask) {
    case Ask::Move:
        break;
    case Ask::Colour:
        return colour_advice(record, referee);
    case Ask::Number:
        return "How many fifth moves must Black offer? More is harder for Black, but your opponent "
               "may still take either colour.";
    case Ask::Offers:
        return fmt::format(
            "Offer fifth move {} of {}. White keeps one, so each must be sound. No two may be "
            "alike by symmetry.",
            referee.offers().size() + 1, turn.count);
    case Ask::Pick:
        return "Keep one of Black's numbered fifth moves: the one that suits you best. Then play "
               "move 6.";
    }
    return fmt::format(
        "Lay stone {}, a {} one, {}.{}", referee.game().ply() + 1,
        base::lower_case(side_name(record, referee.position().to_move())), place_words(turn.reach),
        turn.reach == 0 ? ""
                        : " Your opponent may soon take either colour, so keep the game even.");
}

std::string opening_doing(const rules::Referee& referee) {
    const rules::Turn turn = referee.turn();
    switch (turn.ask) {
    case Ask::Move:
        break;
    case Ask::Colour:
        return "is choosing a colour.";
    case Ask::Number:
        return "is deciding how many fifth moves Black must offer.";
    case Ask::Offers:
        return fmt::format("is offering {}. White then keeps one.", fifth_moves(turn.count));
    case Ask::Pick:
        return "is choosing one of the fifth moves.";
    }
    return fmt::format("is laying stone {}, {}. The colours may still change.",
                       referee.game().ply() + 1, place_words(turn.reach));
}

std::string ending_words(const Record& record) {
    return how_it_ended(record);
}

std::string club_name(const Match& match, Player player) {
    const bool is_you = match.lone_human() == player && match.record().names[player].empty();
    return is_you ? "You" : seat_name(match.record(), player);
}

Prompt prompt_of(const Match& match) {
    if (match.is_over()) {
        return {match.winner() ? subject_and(billed_name(match.record(), *match.winner()), "win")
                               : "A draw",
                ending_words(match.record())};
    }
    const std::string name = billed_name(match.record(), match.actor());
    const std::string heading = name == "You" ? "Your turn" : name + "'s turn";
    const bool has_computer = match.is_computer(Player::One) || match.is_computer(Player::Two);
    if (match.is_paused() && (match.is_timed() || has_computer)) {
        return {"Paused", match.is_timed() ? "The clocks are stopped." : "The computer waits."};
    }
    if (match.referee().is_in_opening()) {
        return {heading, match.is_computers_turn()
                             ? "It " + opening_doing(match.referee())
                             : opening_instruction(match.record(), match.referee())};
    }
    const bool warns = match.is_humans_turn() && !match.position().forbidden_moves().empty();
    return {heading, warns ? "A red cross marks a foul: Black may not play there." : ""};
}

std::string choice_label(const rules::Referee& referee, rules::Action choice) {
    if (choice.kind == ActionKind::Announce) {
        return std::to_string(choice.count);
    }
    if (choice.kind == ActionKind::Defer) {
        return referee.opening() == rules::Opening::Swap2 ? "Lay Two More" : "Offer Ten";
    }
    const bool holds_black = referee.side_of(referee.turn().seat) == Player::One;
    return holds_black == (choice.kind == ActionKind::Keep) ? "Take Black" : "Take White";
}

Menu opening_choices(const rules::Referee& referee,
                     const std::function<void(rules::Action)>& take) {
    const Ask ask = referee.turn().ask;
    Menu choices;
    if (ask == Ask::Colour || ask == Ask::Number) {
        for (const rules::Action choice : referee.legal_actions()) {
            const std::string label = choice_label(referee, choice);
            choices.push_back({.label = label,
                               .action = [take, choice] { take(choice); },
                               .keys = {key_for(label, choice)},
                               .prominent = ask == Ask::Colour});
        }
    }
    // Black before White, whichever of them means a swap.
    if (choices.size() > 1 && choices.front().label.ends_with("White")) {
        std::swap(choices[0], choices[1]);
    }
    return choices;
}

Menu choices_for_menu(Menu choices) {
    for (Command& choice : choices) {
        choice.label = choice.label.size() == 1 ? "Ask for " + choice.label : choice.label;
    }
    if (!choices.empty()) {
        choices.push_back(separator());
    }
    return choices;
}

void add_choice_buttons(Column& column, const Menu& choices) {
    constexpr int most_in_a_row = 4;
    const int across = choices.size() > most_in_a_row ? most_in_a_row : 1;
    Rect row;
    for (int index = 0; const Command& choice : choices) {
        if (index % across == 0) {
            row = column.take(metrics::button_height);
            column.gap(3);
        }
        column.form().button(render::share_of(row, index++ % across, across), choice);
    }
}

std::string news_of_last_action(const Match& match) {
    return news_of_last_action(match.record(), match.referee(),
                               {{club_name(match, Player::One), club_name(match, Player::Two)}});
}

std::string news_of_last_action(const Record& record, const rules::Referee& now,
                                const PerPlayer<std::string>& names) {
    if (now.actions().empty()) {
        return {};
    }
    const rules::Action last = now.actions().back();
    if (last.kind == ActionKind::Offer || (last.is_move() && last.move != rules::pass_move)) {
        return {};
    }
    rules::Referee before(now.game().start(), now.opening());
    for (const rules::Action action : now.actions().first(now.actions().size() - 1)) {
        before.act(action);
    }
    const Player side = now.side_of(before.turn().seat);
    const std::string& name = names[side];
    switch (last.kind) {
    case ActionKind::Move:
        return subject_and(name, "pass", "es") + ".";
    case ActionKind::Announce:
        return fmt::format("{} for {}.", subject_and(name, "ask"), fifth_moves(last.count));
    case ActionKind::Defer:
        return now.opening() == rules::Opening::Swap2
                   ? subject_and(name, "lay") + " two more stones."
                   : subject_and(name, "offer") + " ten fifth moves.";
    default:
        return fmt::format("{} {}.", subject_and(name, "take"), side_name(record, side));
    }
}

}  // namespace teahouse::app
