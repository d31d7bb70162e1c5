#include "src/app/games/club/club_screen.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "ai/regulars.h"
#include "src/app/board/club_face.h"
#include "src/app/board/coach_marks.h"
#include "src/app/core/captions.h"
#include "src/app/core/clocks.h"
#include "src/app/core/owner.h"
#include "src/app/games/club/endings.h"
#include "src/app/games/club/engines_dialog.h"
#include "src/app/games/club/prompts.h"
#include "src/app/games/club/setup_dialog.h"
#include "src/app/games/game_commands.h"
#include "src/app/games/panel_parts.h"
#include "src/seats/programs.h"

namespace teahouse::app {
namespace {

/// `own` is the colour that the player starts with.
Record seated_club_game(const ini::ClubSettings& settings, Player own) {
    Record record = club_game(settings);
    if (settings.opponent == ini::human_opponent) {
        record.names[own] = host_name;
        record.names[opponent(own)] = guest_name;
        return record;
    }
    record.controllers[opponent(own)] = Controller::Computer;
    if (settings.opponent == ini::outside_opponent) {
        record.names[opponent(own)] = settings.engine;
    }
    return record;
}

}  // namespace

ClubScreen::ClubScreen(Context& context)
    : GameScreen(context, Table::Club, seated_club_game(context.settings.club, Player::One)),
      engines_(outside_engines(context)),
      actions_told_(match().referee().actions().size()) {}

Menu ClubScreen::commands() {
    const Menu choices = choices_for_menu(choice_commands());
    const Command leave{.label = "Back to the Hall",
                        .action = [this] { host().go_to_hall(); },
                        .keys = {{Key::Escape}},
                        .prominent = true};
    Command exit = exit_command(context());
    exit.keys = {ctrl('q')};
    Command title = title_command(context());
    title.prominent = false;
    return {submenu("Game", choices + Menu{new_command(*this, "New Game"), setup_command(),
                                           separator(), pass_command(), draw_command(*this),
                                           resign_command(*this), separator(), leave, title, exit}),
            submenu("File", file_commands(*this)),
            submenu("Play", Menu{undo_command(*this), redo_command(*this),
                                 hint_command(*this, "Suggest a Move")} +
                                play_commands(*this)),
            submenu("Options", options_menu()),
            submenu("Help", {help_command(context(), *this, table()), about_command(context())})};
}

/// Until the opening is over, the side to move says little.
std::string ClubScreen::status() const {
    if (match().referee().is_in_opening() && !match().is_over()) {
        return fmt::format("{}The {} opening", match().is_paused() ? "Paused. " : "",
                           info_of(match().record().opening).title);
    }
    return GameScreen::status();
}

void ClubScreen::build_panel(Form& form) {
    Column desk(form, board().panel_rect(false));
    build_seats(desk);
    Column column(
        form, show_window(form, desk.rest(), std::string(variant_of(match().position()).title), 3));
    if (match().is_over()) {
        column.bottom_buttons({{.label = "Again", .action = [this] { play_again(); }},
                               review_command(*this, "Review")});
    } else if (match().is_paused()) {
        column.bottom_buttons(
            {{.label = "Play On", .action = [this] { match().set_paused(false); }}});
    } else if (match().game().ply() == 0) {
        column.bottom_buttons({setup_command()});
    } else {
        Command draw = draw_command(*this);
        draw.label = "Draw?";
        column.bottom_buttons({draw, resign_command(*this)});
    }
    build_prompt(column);
    add_long_think(*this, column);
    build_move_list(column);
    GameScreen::build_panel(form);
}

void ClubScreen::settle() {
    GameScreen::settle();
    const std::size_t actions = match().referee().actions().size();
    if (std::exchange(actions_told_, actions) + 1 == actions) {
        if (const std::string news = news_of_last_action(match()); !news.empty()) {
            host().notify(news);
        }
    }
}

Record ClubScreen::next_game() {
    const ini::ClubSeat seat = settings().club.seat;
    const bool begins =
        seat == ini::ClubSeat::Flip ? context().random.coin() : seat == ini::ClubSeat::First;
    return seated_club_game(settings().club, begins ? Player::One : Player::Two);
}

/// Where no computer was chosen, or the outside one cannot play, the strongest regular stands in.
Habits ClubScreen::habits() const {
    const ini::ClubSettings& club = settings().club;
    const ai::Regular regular =
        ai::regular_named(club.opponent).value_or(ai::all_regulars().back().regular);
    Habits habits{.opponent = {regular},
                  .level = std::string(info_of(regular).name),
                  .refuses_fouls = !club.fouls_lose};
    const auto engine = std::ranges::find(engines_, club.engine, &storage::OutsideEngine::name);
    if (club.opponent == ini::outside_opponent && engine != engines_.end() &&
        seats::is_gomocup_game(match().position())) {
        habits.opponent = {.program = engine->command, .name = engine->name};
        habits.level = outside_level;
    }
    return habits;
}

void ClubScreen::dress(Dressing& dressing) const {
    const rules::Referee& referee = match().referee();
    dressing.reach = match().is_over() ? std::nullopt : referee.turn().reach;
    dressing.offers.assign(referee.offers().begin(), referee.offers().end());
    dressing.k10 = settings().club.k10;
}

void ClubScreen::hear(Event event) {
    if (event == Event::Start && ai::regular_named(match().record().level) &&
        match().lone_human()) {
        settings().club.opponent = match().record().level;
    }
    if (event != Event::Arrival) {
        return GameScreen::hear(event);
    }
    start_new(next_game());
    if (!welcome_newcomer()) {
        setup_command().action();
    }
}

std::vector<Rival> ClubScreen::rivals() {
    std::vector<Rival> rivals;
    for (const ai::RegularInfo& info : ai::all_regulars()) {
        rivals.push_back({std::string(info.name), std::string(info.title), info.regular,
                          [this, &info] { settings().club.opponent = info.name; }});
    }
    return rivals;
}

void ClubScreen::keep_company(Company company) {
    if (company == Company::Person) {
        settings().club.opponent = ini::human_opponent;
    }
    start_new(next_game());
}

Command ClubScreen::setup_command() {
    const auto show = [this] {
        engines_ = outside_engines(context());
        host().show(std::make_unique<SetupDialog>(context(), [this] { start_new(next_game()); }));
    };
    return {.label = "Rule, Opponent...", .action = show, .keys = {plain('a')}, .prominent = true};
}

Command ClubScreen::pass_command() {
    constexpr rules::Action pass = rules::Action::play(rules::pass_move);
    return {.label = "Pass",
            .action = [this, pass] { attempt(pass); },
            .enabled = match().is_humans_turn() && !match().referee().refusal(pass)};
}

Menu ClubScreen::choice_commands() {
    return match().is_humans_turn()
               ? opening_choices(match().referee(),
                                 [this](rules::Action choice) { attempt(choice); })
               : Menu{};
}

Menu ClubScreen::options_menu() {
    ini::ClubSettings& club = settings().club;
    Menu menu{render::toggle("A Foul Can Be Played, and Loses", club.fouls_lose),
              render::toggle("Pente with K10 and White First", club.k10)};
    if (can_run_engines) {
        menu.push_back(for_owner(
            context(), {.label = "Outside Engines...", .action = [this] {
                            host().show(std::make_unique<EnginesDialog>(
                                context(), [this] { engines_ = outside_engines(context()); }));
                        }}));
    }
    return menu +
           Menu{separator(), coach_menu(*this), sound_menu(context()), display_menu(context())};
}

void ClubScreen::build_seats(Column& column) const {
    using namespace std::chrono_literals;
    for (const Player player : rules::both_players) {
        const std::optional<rules::Milliseconds> time = match().clock(player).remaining();
        column.form().show({column.take(render::seat_sign_height),
                            render::SeatView{.name = club_name(match(), player),
                                             .colour = match().record().colour_of(player),
                                             .clock = time ? clock_text(*time) : "",
                                             .lit = match().is_over() ? match().winner() == player
                                                                      : match().actor() == player,
                                             .hurried = time && *time < 10s}});
        column.gap(3);
    }
}

void ClubScreen::build_prompt(Column& column) {
    const Prompt prompt = prompt_of(match());
    const int top = column.rest().y;
    column.text(prompt.heading, TextStyle::Label);
    column.text(prompt.text);
    if (const std::optional<rules::Action> hint = match().hinted_action();
        hint && (!match().hint() || hint->move == rules::pass_move)) {
        column.text(
            "Suggested: " + (hint->is_move() ? "Pass" : choice_label(match().referee(), *hint)),
            TextStyle::Label);
    }
    // The list stays where it is while short prompts come and go.
    column.gap(std::max(4, top + 3 * metrics::line_height + 4 - column.rest().y));
    add_choice_buttons(column, choice_commands());
    if (settings().display.show_threats) {
        list_threats(column, match().record());
    }
}

void ClubScreen::build_move_list(Column& column) {
    const int rows = (column.rest().height - render::list_height(0)) / metrics::row_height;
    if (rows >= 2) {
        add_move_list(column.form(), column.take_from_bottom(render::list_height(rows)), move_list_,
                      match().record(),
                      [k10 = settings().club.k10](const Position& before, Move move) {
                          return club_move_text(before, move, k10);
                      });
    }
}

}  // namespace teahouse::app
