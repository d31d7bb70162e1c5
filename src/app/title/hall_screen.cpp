#include "src/app/title/hall_screen.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "render/layout.h"
#include "src/app/cabinet/jukebox_screen.h"
#include "src/app/coach/puzzle_room.h"
#include "src/app/commands/common_commands.h"
#include "src/app/commands/file_commands.h"
#include "src/app/friends/friendly_games.h"
#include "src/app/ladder/ladder_screen.h"

namespace teahouse::app {

std::vector<HallScreen::Sign> HallScreen::signs() {
    std::vector<Sign> all{
        {"Club Table",
         std::string(host().has_unfinished(Table::Club) ? "A game is waiting for you. " : "") +
             "Renju, standard gomoku, Caro, Pente and Keryo, with openings and clocks.",
         [this] { host().go_to_table(Table::Club, Entrance::Front); }},
        {"The Ladder",
         "Ten regulars, from a sparrow to the dragon king. Beat each to meet the next, and fill "
         "the shelves with trophies.",
         [this] { visit_ladder(context()); }},
        {"Puzzles",
         "Lessons on the board, hundreds of puzzles, a new one every day, and a rush against the "
         "clock.",
         [this] { visit_puzzle_room(context()); }},
        {"Past Games",
         "The games that you have finished on the ladder or with friends, for the coach to review.",
         [this] { choose_past_games(context()); }},
        {"Friends",
         "Send a link, and play somebody in another room or another town.",
         [this] { host().meet_friends(); },
         {plain('f')},
         true},
        {"The Study",
         "A board for looking into any game: variations and comments, the engine's best lines, and "
         "what others played.",
         [this] { host().study(); },
         {plain('y')},
         true},
        {"The Jukebox", "A cat with a koto and a frog with a flute. They take requests.",
         [this] { host().visit(std::make_unique<JukeboxScreen>(context())); }},
        {"Go Outside", "Back to the three old tables.", [this] { host().go_to_title(); }},
    };
    std::erase_if(all, [this](const Sign& sign) { return sign.is_owners && context().is_locked; });
    selected_ = std::min(selected_, static_cast<int>(all.size()) - 1);
    return all;
}

render::Scene HallScreen::scene() {
    constexpr int ticks_a_frame = 6;
    std::vector<Sign> all = signs();
    render::HallView view{.frame = ticks_ / ticks_a_frame, .selected = selected_};
    view.caption = all.at(selected_).caption;
    for (Sign& sign : all) {
        view.signs.push_back(std::move(sign.title));
    }
    return view;
}

Menu HallScreen::commands() {
    Menu menu;
    for (Sign& sign : signs()) {
        const int row = static_cast<int>(menu.size());
        const auto choose = [this, row, action = sign.action] {
            selected_ = row;
            action();
        };
        menu.push_back({.label = std::move(sign.title),
                        .action = choose,
                        .keys = {plain(static_cast<char>('1' + row))}});
        std::ranges::copy(sign.more_keys, std::back_inserter(menu.back().keys));
    }
    return menu + Menu{separator(),
                       open_command(context()),
                       sound_menu(context()),
                       display_menu(context()),
                       separator(),
                       help_command(context(), *this, Table::Club),
                       about_command(context()),
                       title_command(context())};
}

void HallScreen::build_panel(Form& form) {
    show_trophies(form, render::hall_layout().shelves, context().storage.ladder());
}

bool HallScreen::handle(const Input& input) {
    const std::vector<Sign> all = signs();
    const int count = static_cast<int>(all.size());
    bool is_on_sign = false;
    for (int row = 0; row < count; ++row) {
        if (const std::optional<Pixel> at = pointer_of(input);
            at && render::HallLayout::sign(row).contains(*at)) {
            selected_ = row;
            is_on_sign = true;
        }
    }
    const auto* const press = std::get_if<KeyPress>(&input);
    if ((is_on_sign && std::holds_alternative<render::PointerPressed>(input)) ||
        (press != nullptr && press->is(Key::Enter) && !press->repeated)) {
        all[selected_].action();
        return true;
    }
    if (press == nullptr || !(press->arrow() || press->is(Key::Tab))) {
        return false;
    }
    const Pixel way = press->arrow().value_or(Pixel{0, 1});
    selected_ = (selected_ + way.x + way.y + count) % count;
    return true;
}

void HallScreen::tick(bool /*covered*/) {
    constexpr int ticks_an_hour = 3600 * ticks_per_second;
    ticks_ = (ticks_ + 1) % ticks_an_hour;
}

}  // namespace teahouse::app
