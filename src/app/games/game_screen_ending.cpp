// What follows a game's last move: the card, its choices, and the next game.
#include <algorithm>
#include <memory>
#include <utility>

#include "render/widgets/dialog.h"
#include "src/app/coach/lost_games.h"
#include "src/app/core/captions.h"
#include "src/app/games/game_screen.h"

namespace teahouse::app {

void GameScreen::conclude() {
    remember_loss(context(), match().record());
    if (!match().has_human()) {
        self_play_tally_.count(match().record());
    }
    ticks_since_end_ = 0;
    finale_.celebrate(match().record());
    hear(Event::End);
}

void GameScreen::play_on() {
    const ini::DisplaySettings& display = settings().display;
    if (ticks_since_end_ && display.play_on && !match().has_human() && !match().is_paused() &&
        ++*ticks_since_end_ >= ticks_on_result(display.computer_pace)) {
        play_again();
    }
}

void GameScreen::play_again() {
    if (match().has_human()) {
        return start_new(next_game());
    }
    const Record& last = match().record();
    const PerPlayer<std::string> swapped{{last.names[Player::Two], last.names[Player::One]}};
    start_new(between_computers(next_game(),
                                has_two_levels(last) ? std::optional(swapped) : std::nullopt));
}

Menu GameScreen::ending_choices() {
    Menu choices{{.label = "Again", .action = [this] { play_again(); }},
                 {.label = "Review", .action = [this] { review(); }}};
    if (std::optional<Command> next = next_rival_choice()) {
        choices.push_back(std::move(*next));
    }
    return choices;
}

/// A stronger one after a win, and a gentler one after a loss.
std::optional<Command> GameScreen::next_rival_choice() {
    const std::vector<Rival> all = rivals();
    const auto present = std::ranges::find(all, habits().level, &Rival::name);
    const bool has_lost = match().has_human_lost();
    const std::ptrdiff_t next = present - all.begin() + (has_lost ? -1 : 1);
    if (!match().lone_human() || !match().winner() || present == all.end() || next < 0 ||
        next >= std::ssize(all)) {
        return std::nullopt;
    }
    return Command{.label = (has_lost ? "Try " : "Next: ") + all[next].title,
                   .action = [this, choose = all[next].choose] {
                       choose();
                       play_again();
                   }};
}

void GameScreen::ask_after_game(std::string title, std::string text, Menu answers) {
    auto question =
        std::make_unique<render::MessageBox>(std::move(title), std::move(text), std::move(answers));
    if (const std::optional<Pixel> sight = board_.sight()) {
        question->keep_clear_of(*sight);
    }
    host().show(std::move(question));
}

void GameScreen::offer_review() {
    if (settings().display.offer_review && match().has_human()) {
        ask_after_game(
            "Review", turn_text(match().record()) + ". Shall the coach look through the game?",
            Menu{{.label = "Review", .action = [this] { review(); }}, {.label = "Not Now"}});
    }
}

}  // namespace teahouse::app
