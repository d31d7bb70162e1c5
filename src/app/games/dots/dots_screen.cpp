#include "src/app/games/dots/dots_screen.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/app/board/coach_marks.h"
#include "src/app/core/clocks.h"
#include "src/app/core/prompts.h"
#include "src/app/games/clock_choices.h"
#include "src/app/games/game_commands.h"
#include "src/app/games/panel_parts.h"

namespace teahouse::app {
namespace {

Record game_as_set(const ini::DotsSettings& settings) {
    return {.game = Game(rules::DotsPosition({settings.width, settings.height})),
            .controllers = settings.players,
            .time_control = settings.clock};
}

}  // namespace

DotsScreen::DotsScreen(Context& context)
    : GameScreen(context, Table::Dots, game_as_set(context.settings.dots)) {}

Menu DotsScreen::commands() {
    return Menu{new_command(*this, "New Game"), undo_command(*this), redo_command(*this),
                hint_command(*this, "Suggest a Move")} +
           play_commands(*this) +
           Menu{separator(),
                submenu("Level", level_commands(*this)),
                size_menu(),
                clock_menu(),
                submenu("File", file_commands(*this)),
                coach_menu(*this),
                sound_menu(context()),
                display_menu(context()),
                scores_command(*this),
                separator(),
                help_command(context(), *this, table()),
                about_command(context()),
                title_command(context()),
                exit_command(context())};
}

void DotsScreen::build_panel(Form& form) {
    if (settings().display.show_threats) {
        Column column(form, show_window(form, board().panel_rect(false), "Chains", 4));
        list_threats(column, match().record());
    }
    if (long_think()) {
        constexpr Rect plate{205, 448, 230, 30};
        form.show({plate, look::Surface::Plate});
        form.text({plate.x + 10, plate.y + 7, 120, metrics::line_height}, long_think_text(*this),
                  TextStyle::Label);
        add_hurry_button(*this, form,
                         {plate.right() - 94, plate.y + 4, 90, metrics::button_height});
    }
    GameScreen::build_panel(form);
}

void DotsScreen::settle() {
    board().input().has_side_panel = settings().display.show_threats;
    GameScreen::settle();
}

void DotsScreen::build_beside_menu(Form& form) {
    constexpr int cell = 10;
    constexpr Rect window{12, 62, rules::max_dots_width * cell + 16,
                          rules::max_dots_height * cell + 56};
    const rules::DotsGrid size = shown_size();
    Column column(
        form, show_window(form, window, fmt::format("Board: {} x {}", size.width, size.height), 4));
    const Rect grid = column.take(rules::max_dots_height * cell);
    const auto pick = [this, grid](const Input& input) {
        if (!std::holds_alternative<render::WheelTurned>(input)) {
            const Pixel offset = pointer_of(input).value_or(Pixel{}) - grid.origin();
            pick_size(offset.x / cell + 1, offset.y / cell + 1);
        }
        return true;
    };
    form.add({.rect = grid, .handle = pick});
    for_each_pixel(Rect{0, 0, rules::max_dots_width, rules::max_dots_height}, [&](Pixel box) {
        form.show({{grid.x + box.x * cell, grid.y + box.y * cell, cell, cell},
                   size.contains_box({box.x, box.y}) ? look::Surface::ChosenGridCell
                                                     : look::Surface::GridCell});
    });
    column.gap(4);
    column.centred_text("Applies when the menu closes");
}

void DotsScreen::menu_closed() {
    const std::optional<rules::DotsGrid> size = std::exchange(picked_size_, std::nullopt);
    if (size && size != match().position().dots().grid()) {
        settings().dots.width = size->width;
        settings().dots.height = size->height;
        start_new(next_game());
    }
}

Record DotsScreen::next_game() {
    return game_as_set(settings().dots);
}

Habits DotsScreen::habits() const {
    Habits habits{
        .opponent = {settings().dots.strength}, .level = "custom", .undoes_whole_turns = false};
    for (const ai::LevelInfo& level : ai::levels_of(match().game().kind())) {
        if (ai::dots_preset(level.level) == settings().dots.strength) {
            habits.level = level.name;
        }
    }
    return habits;
}

void DotsScreen::hear(Event event) {
    if (event == Event::Start) {
        picked_size_.reset();
    } else if (event == Event::Seating) {
        settings().dots.players = match().record().controllers;
    }
    GameScreen::hear(event);
}

void DotsScreen::dress(Dressing& dressing) const {
    for (const Player player : rules::both_players) {
        if (const std::optional<rules::Milliseconds> time = match().clock(player).remaining()) {
            dressing.names[player] =
                fmt::format("{}  {}", clock_text(*time), dressing.names[player]);
        }
    }
    dressing.footer = fmt::to_string(fmt::join(score_pieces(), ", "));
    if (match().is_over()) {
        dressing.footer += if_at_keyboard(context(), "     N: new game     R: review");
    } else if (!long_think()) {
        dressing.footer += if_at_keyboard(context(), board().input().shows_cursor()
                                                         ? "     S: suggest     Ctrl+Z: undo"
                                                         : "     S: suggest     Left: undo");
    }
}

void DotsScreen::keep_company(Company company) {
    settings().dots.players = {
        {Controller::Human, company == Company::Person ? Controller::Human : Controller::Computer}};
    start_new(next_game());
}

void DotsScreen::pick_size(int width, int height) {
    picked_size_ = {std::clamp(width, 1, rules::max_dots_width),
                    std::clamp(height, 1, rules::max_dots_height)};
}

Command DotsScreen::clock_menu() {
    Menu clocks;
    for (const rules::TimeControl& clock : usual_clocks()) {
        const auto choose = [this, clock] {
            settings().dots.clock = clock;
            if (match().game().all_moves().empty()) {
                start_new(next_game());
            } else {
                host().notify("The clock changes with the next game.");
            }
        };
        clocks.push_back({.label = title_of(clock),
                          .action = choose,
                          .checked = settings().dots.clock == clock});
    }
    return submenu("Clock", std::move(clocks));
}

Command DotsScreen::size_menu() {
    const auto change = [this](std::string label, Point by) {
        return Command{
            .label = std::move(label),
            .action = [this,
                       by] { pick_size(shown_size().width + by.x, shown_size().height + by.y); },
            .keeps_menu_open = true};
    };
    return submenu("Board Size", {change("Wider", {1, 0}), change("Narrower", {-1, 0}),
                                  change("Taller", {0, 1}), change("Shorter", {0, -1})});
}

}  // namespace teahouse::app
