#include "src/app/ladder/ladder_screen.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "rules/notation.h"
#include "src/app/commands/common_commands.h"
#include "src/app/ladder/bout_screen.h"
#include "src/app/ladder/challenge_dialog.h"
#include "src/app/ladder/past_games_dialog.h"
#include "src/app/ladder/players_dialog.h"

namespace teahouse::app {
namespace {

constexpr int rungs_a_shelf = 5;
constexpr Rect ladder_top_row{14, 5, 612, 26};
constexpr Rect regulars_plate{14, 326, 340, 124};
constexpr Rect climbers_plate{364, 326, 262, 124};

constexpr std::string_view ladder_rules =
    "Beat a regular, and you get a trophy and may play the next. Each game has a ladder of its "
    "own.\n \nYour rating rises with a win and falls with a loss, the more so the greater the "
    "surprise. It stays as it is after a game in which you took a move back or had a hint.\n \nA "
    "game that you leave waits for you, even if Teahouse is closed. Finished games are kept under "
    "Past Games, where the coach can review them.";

/// The lower shelf comes first.
Rect portrait_rect(ai::Regular regular) {
    const int index = rung_of(regular) - 1;
    return {26 + 122 * (index % rungs_a_shelf), 186 - 140 * (index / rungs_a_shelf),
            render::PortraitView::side, render::PortraitView::side};
}

Rect plaque_rect(ai::Regular regular) {
    const Rect portrait = portrait_rect(regular);
    return {portrait.x, portrait.bottom() + 4, portrait.width, metrics::button_height};
}

/// Both, and what lies between them.
Rect rung_rect(ai::Regular regular) {
    Rect rect = portrait_rect(regular);
    rect.height = plaque_rect(regular).bottom() - rect.y;
    return rect;
}

/// For a player whose rating is `lead` above the opponent's.
std::string_view prospects(double lead) {
    constexpr double about_even = 100;
    return lead > about_even    ? "By your rating, you should win."
           : lead < -about_even ? "By your rating, it will be a hard game."
                                : "By your rating, you are well matched.";
}

std::string_view style_text(std::optional<ai::Habit> habit) {
    constexpr base::EnumArray<ai::Habit, std::string_view, 4> styles{
        {"Loves to attack.", "Loves to block.", "Loves to capture.", "Loves a sacrifice."}};
    return habit ? styles[*habit] : "Plays at full strength.";
}

void show_trophy(Form& form, Pixel at, ai::Regular regular, bool won) {
    constexpr int side = render::TrophyView::side;
    form.show({{at.x, at.y, side, side}, render::TrophyView{likeness_of(regular), won}});
}

}  // namespace

void visit_ladder(Context& context, std::optional<GameKind> game) {
    const auto enter = [&context, game] {
        context.host.visit(std::make_unique<LadderScreen>(context, game));
    };
    if (context.storage.ladder().climbers.empty()) {
        ask_for_climber(context, enter);
    } else {
        enter();
    }
}

void show_trophies(Form& form, Rect shelves, const storage::Ladder& ladder) {
    constexpr int side = render::TrophyView::side;
    for (int index = 0; const ai::RegularInfo& info : ai::all_regulars()) {
        const bool won = !ladder.climbers.empty() &&
                         std::ranges::any_of(ladder.climbers.front().climbs.values,
                                             [&](const storage::Climb& climb) {
                                                 return climb.has_beaten(info.regular);
                                             });
        const Rect place = render::share_of(shelves, index % rungs_a_shelf, rungs_a_shelf, 0);
        const int foot = index++ < rungs_a_shelf ? shelves.bottom() : shelves.centre().y;
        show_trophy(form, {place.centre().x - side / 2, foot - side + 1}, info.regular, won);
    }
    if (!ladder.climbers.empty()) {
        const Rect label{shelves.x + 12, shelves.bottom() + 16, shelves.width - 24, 21};
        form.show({label, look::Surface::Plate});
        form.centred_text(label.inset(3), ladder.climbers.front().name, TextStyle::Label);
    }
}

std::optional<bool> is_by_keys(const Input& input) {
    if (std::holds_alternative<KeyPress>(input)) {
        return true;
    }
    return std::holds_alternative<render::PointerPressed>(input) ? std::optional(false)
                                                                 : std::nullopt;
}

LadderScreen::LadderScreen(Context& context, std::optional<GameKind> game) : Screen(context) {
    look_up_climber(game);
}

Menu LadderScreen::commands() {
    Menu menu;
    for (const GameKind game : rules::all_games) {
        menu.push_back(game_command(game));
    }
    const auto explain = [this] {
        host().show(std::make_unique<render::MessageBox>("The Ladder", std::string(ladder_rules)));
    };
    return visitor_table(context(), *this, table_of(game_), "",
                         menu + Menu{separator(),
                                     players_command("Players..."),
                                     past_games_command("Past Games..."),
                                     {.label = "How the Ladder Works...", .action = explain},
                                     {.label = "Back to the Hall",
                                      .action = [this] { host().end_visit(); },
                                      .keys = {{Key::Escape}}}});
}

void LadderScreen::build_panel(Form& form) {
    form.show_form(panel());
}

void LadderScreen::overhear(const Input& input) {
    by_keys_ = is_by_keys(input).value_or(by_keys_);
}

bool LadderScreen::handle(const Input& input) {
    if (const auto* const moved = std::get_if<render::PointerMoved>(&input)) {
        for (const ai::RegularInfo& info : ai::all_regulars()) {
            if (rung_rect(info.regular).contains(moved->at)) {
                select(info.regular);
            }
        }
    }
    return panel().handle(input);
}

void LadderScreen::tick(bool /*covered*/) {
    ticks_ = (ticks_ + 1) % (3600 * ticks_per_second);
}

void LadderScreen::settle() {
    if (name_ != climber().name) {
        look_up_climber(game_);
    }
    // The rungs are the form's first controls.
    if (state_.focus && *state_.focus < ai::regular_count) {
        selected_ = ai::all_regulars()[*state_.focus].regular;
    }
}

bool LadderScreen::is_waiting(ai::Regular regular) const {
    return unfinished_[game_] && regular_in(*unfinished_[game_]) == regular;
}

void LadderScreen::look_up_climber(std::optional<GameKind> game) {
    name_ = climber().name;
    for (const GameKind each : rules::all_games) {
        unfinished_[each] = unfinished_bout(context().storage, climber(), each);
    }
    choose_game(game.value_or(std::ranges::max(rules::all_games, {}, [&](GameKind each) {
        return std::pair(unfinished_[each].has_value(), climber().climbs[each].tally.games());
    })));
}

void LadderScreen::choose_game(GameKind game) {
    game_ = game;
    select(unfinished_[game] ? regular_in(*unfinished_[game]) : climb().next_opponent());
}

void LadderScreen::select(ai::Regular regular) {
    selected_ = regular;
    state_.focus = rung_of(regular) - 1;
}

void LadderScreen::challenge(ai::Regular regular) {
    if (!climb().may_play(regular)) {
        host().notify(fmt::format("Beat {} first.", info_of(climb().next_opponent()).title));
        return context().speaker.play(audio::Effect::Illegal);
    }
    if (is_waiting(regular)) {
        return sit_down(*unfinished_[game_]);
    }
    if (unfinished_[game_]) {
        return ask_about_unfinished(regular);
    }
    host().show(std::make_unique<ChallengeDialog>(game_, regular, [this, regular](Player side) {
        sit_down(new_bout(name_, game_, regular, side));
    }));
}

void LadderScreen::ask_about_unfinished(ai::Regular wanted) {
    const auto resign = [this, wanted] {
        Record bout = *std::exchange(unfinished_[game_], std::nullopt);
        declare(bout, {win_for(opponent(climbers_side(bout))), rules::Cause::Resignation});
        reckon_bout(context().storage, bout);
        challenge(wanted);
    };
    host().show(std::make_unique<render::MessageBox>(
        "An Unfinished Game",
        fmt::format("{} is still waiting at the board. Play on, or resign that game, which counts "
                    "as a loss?",
                    info_of(regular_in(*unfinished_[game_])).title),
        Menu{{.label = "Play On", .action = [this] { sit_down(*unfinished_[game_]); }},
             {.label = "Resign It", .action = resign},
             {.label = "Cancel"}}));
}

void LadderScreen::sit_down(Record bout) {
    host().visit(
        std::make_unique<BoutScreen>(context(), std::move(bout), Stakes::Ladder, by_keys_));
}

Command LadderScreen::game_command(GameKind game) {
    return {.label = std::string(rules::title_of(game)),
            .action = [this, game] { choose_game(game); },
            .keys = {plain(static_cast<char>('1' + static_cast<int>(game)))},
            .checked = game == game_};
}

Command LadderScreen::players_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { host().show(std::make_unique<PlayersDialog>(context())); },
            .keys = {plain('p')}};
}

Command LadderScreen::past_games_command(std::string label) {
    const auto come_back = [&context = context(), game = game_] { visit_ladder(context, game); };
    return {.label = std::move(label),
            .action = [this, come_back] { show_past_games(context(), come_back); },
            .keys = {plain('g')}};
}

/// A form of its own, since its controls take the keys.
Form LadderScreen::panel() {
    Form form(context().art.skin(skin()), state_);
    build_rungs(form);
    build_top_row(form);
    describe_regular(form);
    describe_climber(form);
    Column buttons(form, climbers_plate.inset(8));
    buttons.bottom_buttons({players_command("Players..."), past_games_command("Past Games...")});
    return form;
}

void LadderScreen::build_rungs(Form& form) {
    for (const ai::RegularInfo& info : ai::all_regulars()) {
        const ai::Regular regular = info.regular;
        const render::ControlState state = form.add(
            {.rect = rung_rect(regular), .activate = [this, regular] { challenge(regular); }});
        const bool is_met = climb().may_play(regular);
        render::PortraitView portrait = render::moving_portrait(
            likeness_of(regular), is_waiting(regular) ? render::Mood::Thinking : render::Mood::Idle,
            regular == selected_ ? ticks_ : 0);
        portrait.silhouette = !is_met;
        portrait.lit = state.focused;
        const Rect place = portrait_rect(regular);
        form.show({place, std::move(portrait)});
        form.show({plaque_rect(regular),
                   look::Button{fmt::format("{}  {}", rung_of(regular), is_met ? info.title : "?")},
                   {.enabled = is_met || state.focused, .focused = state.focused}});
        if (climb().has_beaten(regular)) {
            show_trophy(form, {place.right() - 18, place.bottom() - 29}, regular, true);
        }
    }
}

void LadderScreen::build_top_row(Form& form) {
    constexpr int title_width = 118;
    constexpr int back_width = 66;
    Rect row = ladder_top_row;
    form.button({row.right() - back_width, row.y + 2, back_width, metrics::button_height},
                {.label = "Back", .action = [this] { host().end_visit(); }});
    row.width -= back_width + 10;
    form.show({row, look::Surface::Plate});
    form.text({row.x + 8, row.y + 2, title_width, metrics::heading_height}, "The Ladder",
              TextStyle::Heading);
    const Rect games{row.x + title_width + 10, row.y + 2, row.width - title_width - 14,
                     row.height - 4};
    for (int index = 0; const GameKind game : rules::all_games) {
        form.choice(render::share_of(games, index++, rules::all_games.size()), game_command(game),
                    render::ChoiceKind::Radio);
    }
}

void LadderScreen::describe_regular(Form& form) const {
    form.show({regulars_plate, look::Surface::Plate});
    Column column(form, regulars_plate.inset(10));
    const ai::RegularInfo& info = info_of(selected_);
    if (!climb().may_play(selected_)) {
        column.text("A stranger", TextStyle::Heading);
        column.text(fmt::format("Rung {}, rated {}. {}", rung_of(selected_), info.ratings[game_],
                                style_text(info.habit)),
                    TextStyle::Label);
        column.gap(4);
        column.text(fmt::format("Each win opens one rung. Your next opponent is {}.",
                                info_of(climb().next_opponent()).title));
        return;
    }
    column.text(fmt::format("{}, {}", info.title, info.creature), TextStyle::Heading);
    column.text(fmt::format("Rung {}, rated {}. {}", rung_of(selected_), info.ratings[game_],
                            style_text(info.habit)),
                TextStyle::Label);
    column.gap(4);
    column.text(words_of(selected_, Topic::About).front());
    if (climb().rating != storage::Rating{}) {
        column.text(prospects(climb().rating.value - info.ratings[game_]));
    }
    const std::string_view trophy = words_of(selected_, Topic::Trophy).front();
    form.text(column.take_from_bottom(metrics::line_height),
              is_waiting(selected_) ? "Your game is waiting. Choose the portrait to play on."
              : climb().has_beaten(selected_) ? fmt::format("You have won {}.", trophy)
                                              : fmt::format("Play, and win {}!", trophy),
              TextStyle::Label);
}

void LadderScreen::describe_climber(Form& form) const {
    form.show({climbers_plate, look::Surface::Plate});
    Column column(form, climbers_plate.inset(10));
    form.text(column.take(metrics::heading_height), name_, TextStyle::Heading);
    const auto& [beaten, rating, tally] = climb();
    column.text(rating == storage::Rating{}
                    ? fmt::format("Not rated yet: you start at {}", std::lround(rating.value))
                    : fmt::format("Rated {}, give or take {}", std::lround(rating.value),
                                  std::lround(rating.deviation)),
                TextStyle::Label);
    column.gap(4);
    column.text(fmt::format("Won {}, lost {}, drawn {}", tally.wins, tally.losses, tally.draws));
    column.text(beaten == ai::regular_count
                    ? "All ten are beaten. Master of the house!"
                    : fmt::format("Trophies: {} of {}", beaten, ai::regular_count));
}

}  // namespace teahouse::app
