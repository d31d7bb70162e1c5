#include "src/app/games/club/endings.h"

#include <memory>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/board/announcement.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

constexpr rules::Ending agreed_draw{rules::Result::Draw, rules::Cause::Agreement};

/// The person at the table: the only one, or else whose turn it is.
Player speaker_in(const Match& match) {
    return match.lone_human().value_or(match.actor());
}

bool may_speak(const Match& match) {
    return match.has_human() && !match.is_over() && match.game().ply() > 0;
}

/// A clock can end the game while the question is open.
Action declaring(GameScreen& screen, rules::Ending ending) {
    return [&screen, ending] {
        if (!screen.match().is_over()) {
            screen.declare(ending);
        }
    };
}

/// When it stands worse, or when a long game is level.
bool computer_takes_draw(const Match& match) {
    constexpr double worse = -0.3;
    constexpr double level = 0.1;
    constexpr int long_game = 40;
    const std::optional<double> opinion = match.computers_opinion();
    return opinion && *opinion < (match.game().ply() < long_game ? worse : level);
}

void offer_draw(GameScreen& screen) {
    const Match& match = screen.match();
    Host& host = screen.context().host;
    const std::string offerer = billed_name(match.record(), speaker_in(match));
    const std::string other = billed_name(match.record(), opponent(speaker_in(match)));
    if (!match.lone_human()) {
        host.show(std::make_unique<render::MessageBox>(
            "A Draw?", fmt::format("{} offers a draw. Does {} accept?", offerer, other),
            Menu{{.label = "Accept", .action = declaring(screen, agreed_draw)},
                 {.label = "Play On"}}));
    } else if (match.record().level != outside_level && computer_takes_draw(match)) {
        screen.declare(agreed_draw);
    } else {
        host.notify(other + " would rather play on.");
    }
}

}  // namespace

Command resign_command(GameScreen& screen) {
    const auto ask = [&screen] {
        const Player loser = speaker_in(screen.match());
        screen.context().host.show(std::make_unique<render::MessageBox>(
            "Resign",
            fmt::format("Give up this game as {}?", side_name(screen.match().record(), loser)),
            Menu{{.label = "Resign",
                  .action =
                      declaring(screen, {win_for(opponent(loser)), rules::Cause::Resignation})},
                 {.label = "Play On"}}));
    };
    return {.label = "Resign...", .action = ask, .enabled = may_speak(screen.match())};
}

Command draw_command(GameScreen& screen) {
    return {.label = "Offer a Draw",
            .action = [&screen] { offer_draw(screen); },
            .enabled = may_speak(screen.match()) && !screen.match().referee().is_in_opening()};
}

}  // namespace teahouse::app
