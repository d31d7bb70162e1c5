#include "src/app/title/title_screen.h"

#include "render/layout.h"
#include "rules/notation.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/title/demo_screen.h"

namespace teahouse::app {

render::Scene TitleScreen::scene() {
    constexpr int ticks_a_frame = 6;
    render::TitleView view{ticks_ / ticks_a_frame, selected_, {}, at_door_};
    for (const GameKind game : rules::all_games) {
        view.unfinished[game] = host().has_unfinished(table_of(game));
    }
    return view;
}

Menu TitleScreen::commands() {
    Menu games;
    Menu help;
    for (char key = '1'; const GameKind game : rules::all_games) {
        const std::string title(rules::title_of(game));
        games.push_back(
            {.label = (host().has_unfinished(table_of(game)) ? "Continue " : "Play ") + title,
             .action = [this, game] { sit_down(game); },
             .keys = {plain(key++)}});
        help.push_back(
            {.label = title, .action = help_command(context(), *this, table_of(game)).action});
        if (game == selected_) {
            help.back().keys = {plain('h')};
        }
    }
    return games +
           Menu{{.label = "Go Into the Teahouse",
                 .action = [this] { go_inside(); },
                 .keys = {plain('4')}},
                separator(),
                open_command(context()),
                {.label = "Watch a Demo", .action = [this] { watch_demo(); }, .keys = {plain('d')}},
                pace_menu(context()),
                sound_menu(context()),
                display_menu(context()),
                separator(),
                submenu("How to Play", help),
                about_command(context()),
                exit_command(context())};
}

bool TitleScreen::handle(const Input& input) {
    const std::optional<Pixel> at = pointer_of(input);
    const std::optional<GameKind> pointed = at ? render::title_layout().game_at(*at) : std::nullopt;
    const bool on_door = at && render::title_layout().door.contains(*at);
    selected_ = pointed.value_or(selected_);
    at_door_ = on_door || (at_door_ && !pointed);
    const auto* const press = std::get_if<KeyPress>(&input);
    if (((pointed || on_door) && std::holds_alternative<render::PointerPressed>(input)) ||
        (press != nullptr && press->is(Key::Enter) && !press->repeated)) {
        at_door_ ? go_inside() : sit_down(selected_);
        return true;
    }
    if (press == nullptr || !(press->arrow() || press->is(Key::Tab))) {
        return false;
    }
    const Pixel way = press->arrow().value_or(Pixel{1, 0});
    if (way.y < 0 || at_door_) {
        at_door_ = way.y < 0;
        return true;
    }
    const int count = rules::all_games.size();
    selected_ = rules::all_games.at((static_cast<int>(selected_) + way.x + way.y + count) % count);
    return true;
}

void TitleScreen::tick(bool covered) {
    constexpr int ticks_before_demo = 30 * ticks_per_second;
    constexpr int ticks_an_hour = 3600 * ticks_per_second;
    ticks_ = (ticks_ + 1) % ticks_an_hour;
    if (!covered && ++idle_ticks_ >= ticks_before_demo) {
        watch_demo();
    }
}

void TitleScreen::sit_down(GameKind game) {
    selected_ = game;
    at_door_ = false;
    host().go_to_table(table_of(game), Entrance::Front);
}

void TitleScreen::go_inside() {
    at_door_ = true;
    host().go_to_hall();
}

void TitleScreen::watch_demo() {
    host().visit(std::make_unique<DemoScreen>(context(), std::nullopt, DemoScreen::Occasion::Idle));
}

}  // namespace teahouse::app
