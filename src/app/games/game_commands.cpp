#include "src/app/games/game_commands.h"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "src/app/coach/puzzle_list.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/commands/opening_games.h"
#include "src/app/core/captions.h"
#include "src/app/core/owner.h"
#include "src/app/games/scores_dialog.h"
#include "src/app/games/welcome/lesson_screen.h"

namespace teahouse::app {
namespace {

Command seat_command(GameScreen& screen, Player player) {
    const Match& match = screen.match();
    const auto change = [&screen, &match, player] {
        PerPlayer<Controller> controllers = match.record().controllers;
        controllers[player] = match.is_computer(player) ? Controller::Human : Controller::Computer;
        screen.seat(controllers, match.record().names);
    };
    return {.label = fmt::format("{}: {}", side_name(match.record(), player),
                                 match.is_computer(player) ? "Computer" : "Human"),
            .action = change,
            .keys = {plain(player == Player::One ? '1' : '2')},
            .prominent = true};
}

Command self_play_command(GameScreen& screen) {
    const auto ask = [&screen] {
        screen.context().host.show(std::make_unique<SelfPlayDialog>(
            screen.context(), screen.rivals(), screen.match().record(),
            [&screen](const PerPlayer<std::string>& titles) { screen.watch(titles); }));
    };
    return {.label = "Watch Two Levels...", .action = ask, .keys = {plain('v')}};
}

Command lesson_command(GameScreen& screen) {
    return {.label = "Learn to Play", .action = [&screen] {
                screen.context().host.visit(
                    std::make_unique<LessonScreen>(screen.context(), screen.table()));
            }};
}

}  // namespace

Command new_command(GameScreen& screen, std::string label) {
    return {.label = std::move(label),
            .action = [&screen] { screen.start_new(screen.next_game()); },
            .keys = {plain('n'), ctrl('n')},
            .prominent = true};
}

Menu file_commands(GameScreen& screen) {
    Context& context = screen.context();
    Sitting& sitting = screen.sitting();
    return Menu{
               open_command(context, sitting.file().path()),
               reopen_command(context),
               for_owner(context, {.label = "Save",
                                   .action = [&sitting] { sitting.file().save(sitting.stamped()); },
                                   .keys = {ctrl('s')}}),
               for_owner(
                   context,
                   {.label = "Save As...",
                    .action = [&sitting] { sitting.file().save_under_new_name(sitting.stamped()); },
                    .keys = {{.key = render::key_of('s'), .ctrl = true, .shift = true}}}),
               separator(),
               for_owner(context, {.label = "Copy Moves",
                                   .action = [&] { copy_moves(context, sitting.stamped()); },
                                   .keys = {ctrl('c')}})} +
           link_commands(context, [&sitting] { return sitting.stamped(); }) +
           Menu{for_owner(
                    context,
                    {.label = "Paste Moves",
                     .action = [&] { paste_moves(context, sitting.match().position().emptied()); },
                     .keys = {ctrl('v')}}),
                {.label = "Previous Game",
                 .action = [&screen] { screen.bring_back_previous(); },
                 .enabled = sitting.has_previous()}};
}

Command undo_command(GameScreen& screen) {
    return {.label = "Undo",
            .action = [&screen] { screen.undo(); },
            .keys = {{Key::Left}, ctrl('z')},
            .enabled = screen.match().can_undo() || screen.sitting().previous_is_one_undo_away(),
            .prominent = true,
            .repeats = screen.match().can_undo()};
}

Command redo_command(GameScreen& screen) {
    return {.label = "Redo",
            .action = [&screen] { screen.redo(); },
            .keys = {{Key::Right}, ctrl('y')},
            .enabled = screen.match().game().can_redo(),
            .prominent = true,
            .repeats = true};
}

Command hint_command(GameScreen& screen, std::string label) {
    Match& match = screen.match();
    const auto request = [&screen, &match] {
        match.request_hint();
        if (match.is_thinking() && match.has_human()) {
            screen.context().host.notify("The suggestion will come when it is your turn.");
        }
    };
    return {.label = std::move(label),
            .action = request,
            .keys = {plain('s')},
            .enabled = !match.is_over() && !screen.habits().suspension,
            .prominent = true};
}

Menu play_commands(GameScreen& screen) {
    Match& match = screen.match();
    Command pace = pace_menu(screen.context());
    pace.submenu =
        pace.submenu + Menu{separator(), render::toggle("Game After Game",
                                                        screen.context().settings.display.play_on)};
    return {{.label = "Pause",
             .action = [&match] { match.set_paused(!match.is_paused()); },
             .keys = {plain('p')},
             .checked = match.is_paused(),
             .prominent = true},
            {.label = "Hurry Up",
             .action = [&match] { match.hurry(); },
             .keys = {ctrl('.')},
             .enabled = match.is_thinking() && !screen.habits().suspension,
             .prominent = true},
            seat_command(screen, Player::One),
            seat_command(screen, Player::Two),
            self_play_command(screen),
            pace,
            screen.board().input().cursor_command()};
}

Menu level_commands(GameScreen& screen) {
    Match& match = screen.match();
    const std::string current = has_two_levels(match.record()) ? "" : screen.habits().level;
    const auto choose = [&screen, &match](ai::Level level) {
        if (has_two_levels(match.record())) {
            match.seat(match.record().controllers, {});
            match.name_level(info_of(level).name);
        }
        screen.choose_level(level);
    };
    Menu levels;
    for (const ai::LevelInfo& info : ai::levels_of(variant_at(screen.table()).game)) {
        levels.push_back({.label = std::string(info.title),
                          .action = [choose, level = info.level] { choose(level); },
                          .checked = current == info.name});
    }
    return levels;
}

Command review_command(GameScreen& screen, std::string label) {
    return {.label = std::move(label),
            .action = [&screen] { screen.review(); },
            .keys = {plain('r')},
            .enabled = screen.match().game().ply() > 0};
}

Command coach_menu(GameScreen& screen) {
    ini::DisplaySettings& display = screen.context().settings.display;
    return submenu("Coach",
                   {review_command(screen, "Review Game"),
                    study_command(screen.context(), [&screen] { return screen.match().record(); }),
                    puzzles_command(screen.context(), screen.table()), lesson_command(screen),
                    separator(), threats_command(screen.context()),
                    numbers_command(screen.context(), screen.match().position()),
                    render::toggle("Offer a Review", display.offer_review)});
}

Command scores_command(GameScreen& screen) {
    return {.label = "Scores...", .action = [&screen] {
                screen.context().host.show(std::make_unique<ScoresDialog>(
                    screen.context().storage, screen.match().game().start(),
                    screen.scorer().series(), !screen.context().is_locked));
            }};
}

}  // namespace teahouse::app
