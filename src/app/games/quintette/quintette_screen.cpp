#include "src/app/games/quintette/quintette_screen.h"

#include <memory>

#include "rules/notation.h"
#include "src/app/board/coach_marks.h"
#include "src/app/dialogs/about_dialog.h"
#include "src/app/games/editor_screen.h"
#include "src/app/games/game_commands.h"
#include "src/app/games/panel_parts.h"

namespace teahouse::app {
namespace {

Record game_under_setup(Context& context) {
    const ini::QuintetteSettings& setup = context.settings.quintette;
    Record record{
        Game(rules::StonesPosition(rules::quintette_rules(setup.captures, setup.tournament)))};
    const bool white_first = setup.first == ini::FirstMove::Flip
                                 ? context.random.coin()
                                 : setup.first == ini::FirstMove::White;
    record.first_colour = white_first ? StoneColour::White : StoneColour::Black;
    for (const Player player : rules::both_players) {
        const ini::Players alone = record.colour_of(player) == StoneColour::Black
                                       ? ini::Players::HumanBlack
                                       : ini::Players::HumanWhite;
        const bool human = setup.players == ini::Players::TwoHumans || setup.players == alone;
        record.controllers[player] = human ? Controller::Human : Controller::Computer;
    }
    return record;
}

}  // namespace

QuintetteScreen::QuintetteScreen(Context& context)
    : GameScreen(context, Table::Quintette, game_under_setup(context)) {}

Menu QuintetteScreen::commands() {
    const auto credit = [this] {
        host().show(std::make_unique<AboutOriginalDialog>(match().game().kind()));
    };
    return {submenu(std::string(render::emblem_title),
                    {{.label = "About Quintette...", .action = credit},
                     about_command(context()),
                     help_command(context(), *this, table())}),
            submenu("File", Menu{new_command(*this, "New")} + file_commands(*this) +
                                Menu{separator(), title_command(context()),
                                     exit_command(context(), "Quit")}),
            setup_menu(), difficulty_menu(), features_menu()};
}

std::string QuintetteScreen::status() const {
    return (taking_back_ ? "Taking back. " : "") + GameScreen::status();
}

void QuintetteScreen::build_panel(Form& form) {
    constexpr int padding = 4;
    const Position& position = match().position();
    Menu buttons;
    if (taking_back_) {
        buttons = {take_back_command("Back"), done_taking_back_command("Done")};
    } else if (position.is_over()) {
        buttons = {new_command(*this, "New"), review_command(*this, "Review")};
    }
    const bool threats = settings().display.show_threats;
    Column desktop(form, board().panel_rect(false));
    const std::string_view advice = opening_advice();
    const int height = 102 + (buttons.empty() ? 0 : 28) + (threats ? 120 : 0) +
                       (advice.empty() ? 0 : 44) + (long_think() ? long_think_height + 4 : 0);
    Column column(
        form, show_window(form, desktop.take(height),
                          position.stones().rules().captures ? "Quintette" : "Go Moku", padding));
    if (!buttons.empty()) {
        column.bottom_buttons(buttons);
    }
    list_players(*this, column);
    if (!advice.empty() || long_think()) {
        column.rule();
        advice.empty() ? add_long_think(*this, column) : column.text(advice);
    }
    if (threats) {
        column.rule();
        list_threats(column, match().record());
    }
    if (settings().quintette.move_list) {
        desktop.gap(1);
        add_move_list(form, show_window(form, desktop.rest(), "Moves", 0), move_list_,
                      match().record(), rules::format_move);
    }
    GameScreen::build_panel(form);
}

Record QuintetteScreen::next_game() {
    Record record = game_under_setup(context());
    if (settings().quintette.first == ini::FirstMove::Flip) {
        host().notify(record.first_colour == StoneColour::Black ? "Black wins the flip."
                                                                : "White wins the flip.");
    }
    return record;
}

Habits QuintetteScreen::habits() const {
    const ai::LevelInfo& level = info_of(settings().quintette.level);
    Habits habits{.opponent = {level.level},
                  .level = std::string(level.name),
                  .undoes_whole_turns = !match().is_paused() && !taking_back_};
    if (settings().quintette.pace == ini::Pace::Original) {
        habits.opponent = {level.level, level.original_shortest, level.original_longest,
                           level.level >= ai::Level::Advanced1};
    }
    if (taking_back_) {
        habits.suspension = "The game is suspended until you choose Done Taking Back.";
    }
    return habits;
}

void QuintetteScreen::hear(Event event) {
    taking_back_ = taking_back_ && event != Event::Start;
    GameScreen::hear(event);
}

void QuintetteScreen::keep_company(Company company) {
    settings().quintette.players =
        company == Company::Person ? ini::Players::TwoHumans : ini::Players::HumanBlack;
    start_new(next_game());
}

std::string_view QuintetteScreen::opening_advice() const {
    const OpeningBounds bounds = opening_bounds(match().position().stones());
    if (!match().is_humans_turn() || taking_back_) {
        return {};
    }
    if (bounds.must_play) {
        return "The first stone goes on the target, in the middle.";
    }
    return bounds.barred_reach ? "Your second stone must go outside the grey square." : "";
}

Command QuintetteScreen::setup_menu() {
    using render::option;
    ini::QuintetteSettings& setup = settings().quintette;
    return submenu("Setup", {option("Quintette", setup.captures, true),
                             option("Go Moku", setup.captures, false),
                             separator(),
                             option("Human Plays Black", setup.players, ini::Players::HumanBlack),
                             option("Human Plays White", setup.players, ini::Players::HumanWhite),
                             option("Two Humans", setup.players, ini::Players::TwoHumans),
                             option("Two Computers", setup.players, ini::Players::TwoComputers),
                             separator(),
                             option("Black First", setup.first, ini::FirstMove::Black),
                             option("White First", setup.first, ini::FirstMove::White),
                             option("Flip For It", setup.first, ini::FirstMove::Flip),
                             separator(),
                             render::toggle("Tournament Rule", setup.tournament),
                             separator(),
                             {.label = "Changes wait for New", .enabled = false}});
}

Command QuintetteScreen::difficulty_menu() {
    ini::Pace& pace = settings().quintette.pace;
    return submenu("Difficulty",
                   level_commands(*this) +
                       Menu{separator(), render::option("Quick Pace", pace, ini::Pace::Quick),
                            render::option("Original Pace", pace, ini::Pace::Original)});
}

Command QuintetteScreen::features_menu() {
    bool& move_list = settings().quintette.move_list;
    ini::AudioSettings& audio = settings().audio;
    const bool sounds = audio.effects || audio.music;
    return submenu(
        "Features",
        {{.label = move_list ? "Hide Move List" : "Show Move List",
          .action = [&move_list] { move_list = !move_list; },
          .keys = {plain('l')}},
         {.label = "Modify Board", .action = [this] { modify_board(); }, .keys = {plain('e')}},
         take_back_command("Take Back Move"),
         done_taking_back_command("Done Taking Back"),
         {.label = sounds ? "Turn Sound Off" : "Turn Sound On",
          .action = [&audio, sounds] { audio.effects = audio.music = !sounds; }},
         separator(),
         submenu("Play", Menu{undo_command(*this), redo_command(*this),
                              hint_command(*this, "Suggest a Move")} +
                             play_commands(*this)),
         coach_menu(*this),
         sound_menu(context()),
         display_menu(context()),
         scores_command(*this)});
}

Command QuintetteScreen::take_back_command(std::string label) {
    const auto take_back = [this] {
        taking_back_ = true;
        match().go_to(match().game().ply() - 1);
    };
    return {.label = std::move(label),
            .action = take_back,
            .keys = {plain('b')},
            .enabled = match().game().can_undo(),
            .repeats = true};
}

Command QuintetteScreen::done_taking_back_command(std::string label) {
    return {.label = std::move(label),
            .action = [this] { taking_back_ = false; },
            .keys = {plain('d')},
            .enabled = taking_back_};
}

void QuintetteScreen::modify_board() {
    host().visit(std::make_unique<EditorScreen>(
        context(), table(), match().record(),
        EditorScreen::Job{.name = "Modify Board",
                          .fresh_game = [this] { return next_game(); },
                          .on_done = [this](Record record) { start_new(std::move(record)); },
                          .menus = [this] { return Menu{setup_menu()}; }}));
}

}  // namespace teahouse::app
