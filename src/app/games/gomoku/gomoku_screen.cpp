#include "src/app/games/gomoku/gomoku_screen.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "src/app/board/coach_marks.h"
#include "src/app/coach/review_screen.h"
#include "src/app/games/editor_screen.h"
#include "src/app/games/game_commands.h"
#include "src/app/games/gomoku/alternate_dialog.h"
#include "src/app/games/gomoku/jung_dialog.h"
#include "src/app/games/gomoku/levels.h"
#include "src/app/games/gomoku/splash_screen.h"
#include "src/app/games/panel_parts.h"

namespace teahouse::app {
namespace {

using Seating = JungDialog::Seating;

constexpr int undo_blink_ticks = 60;
constexpr int alcove_side = 152;
/// Long enough to read the board, before Jung-Ken-Po covers it.
constexpr int ticks_on_draw = 5 * ticks_per_second;

rules::StonesRules chosen_rules(const ini::GomokuSettings& settings) {
    return rules::gomoku_rules(settings.size, settings.row, settings.reverse);
}

PerPlayer<std::string> names_for(PerPlayer<Controller> controllers) {
    if (controllers[Player::One] == Controller::Computer ||
        controllers[Player::Two] == Controller::Computer) {
        return {};
    }
    return {{std::string(host_name), std::string(guest_name)}};
}

Record seated_game(const ini::GomokuSettings& settings, Seating seating) {
    Record record{Game(rules::StonesPosition(chosen_rules(settings)))};
    if (seating != Seating::TwoHumans) {
        record.controllers[seating == Seating::HumanBlack ? Player::Two : Player::One] =
            Controller::Computer;
    }
    record.names = names_for(record.controllers);
    return record;
}

Seating usual_seating(const ini::GomokuSettings& settings) {
    return settings.play_computer ? Seating::HumanBlack : Seating::TwoHumans;
}

template <typename Value>
PerPlayer<Value> swapped(PerPlayer<Value> values) {
    std::swap(values[Player::One], values[Player::Two]);
    return values;
}

}  // namespace

GomokuScreen::GomokuScreen(Context& context)
    : GameScreen(context, Table::Gomoku,
                 seated_game(context.settings.gomoku, usual_seating(context.settings.gomoku))) {}

void GomokuScreen::show_splash() {
    host().visit(std::make_unique<SplashScreen>(context(), [this] {
        start_new(seated_game(settings().gomoku, usual_seating(settings().gomoku)));
        if (!welcome_newcomer()) {
            jung(false);
        }
    }));
}

Menu GomokuScreen::commands() {
    Command undo = undo_command(*this);
    undo.prominent = false;
    return {options_menu(),
            submenu("Help", {help_command(context(), *this, table()), about_command(context())}),
            undo, exit_command(context())};
}

void GomokuScreen::build_panel(Form& form) {
    Column column(form, board().panel_rect(true).inset(8));
    column.bottom_buttons({new_command(*this, "New"), match().is_over()
                                                          ? review_command(*this, "Review")
                                                          : hint_command(*this, "Hint")});
    list_players(*this, column);
    column.rule();
    if (long_think()) {
        add_long_think(*this, column);
    } else {
        column.text(fmt::format("{} in a row {}.", game_rules().row,
                                game_rules().reverse ? "loses" : "wins"));
    }
    if (settings().display.show_threats) {
        column.gap();
        list_threats(column, match().record());
    }
    if (column.rest().height >= alcove_side + 4) {
        form.show({column.take_from_bottom(alcove_side + 4), look::Artwork{"alcove_picture"}});
    }
    GameScreen::build_panel(form);
}

void GomokuScreen::tick(bool covered) {
    blinking_.ticks_left = std::max(blinking_.ticks_left - 1, 0);
    if (!covered && is_running(jung_after_draw_) && --jung_after_draw_.ticks_left == 0) {
        jung(false);
    }
    GameScreen::tick(covered);
}

/// The winner takes Black. After a draw, or no result, the same player starts again.
Record GomokuScreen::next_game() {
    const Record& last = match().record();
    if (has_two_levels(last)) {
        return seated_game(settings().gomoku, usual_seating(settings().gomoku));
    }
    Record record{Game(rules::StonesPosition(chosen_rules(settings().gomoku))), last.controllers,
                  names_for(last.controllers)};
    if (last.names[Player::Two] == host_name) {
        record.names = swapped(record.names);
    }
    if (last.game.ply() > 0 && last.game.position().winner() == Player::Two) {
        record.controllers = swapped(record.controllers);
        record.names = swapped(record.names);
    }
    return record;
}

void GomokuScreen::dress(Dressing& dressing) const {
    dressing.emblem = has_computer() ? emblem_of(portrayed_level()) : render::Emblem::None;
    dressing.mood = kaiju_mood();
    if (is_running(blinking_)) {
        const auto next_to_go = match().game().moves().subspan(ply_beyond(-1));
        dressing.blinking.assign(next_to_go.begin(), next_to_go.end());
    }
}

Habits GomokuScreen::habits() const {
    return {.opponent = {level()},
            .level = std::string(info_of(level()).name),
            .offers_second_chance = settings().gomoku.practice};
}

void GomokuScreen::hear(Event event) {
    switch (event) {
    case Event::Arrival:
        return show_splash();
    case Event::Start:
        return;
    case Event::Undo:
        blinking_ = {undo_blink_ticks, match().revision()};
        return;
    case Event::Seating:
        settings().gomoku.play_computer = has_computer();
        return;
    case Event::End:
        return end_game();
    }
}

std::vector<Rival> GomokuScreen::rivals() {
    std::vector<Rival> rivals = GameScreen::rivals();
    std::erase_if(rivals, [this](const Rival& rival) {
        const ai::Level level = *ai::level_named(rival.name);
        return level_for(level, chosen_rules(settings().gomoku)) != level;
    });
    return rivals;
}

void GomokuScreen::keep_company(Company company) {
    settings().gomoku.play_computer = company == Company::Computer;
    start_new(seated_game(settings().gomoku, usual_seating(settings().gomoku)));
    if (company == Company::Computer) {
        jung(false);
    }
}

void GomokuScreen::play_again() {
    if (is_running(std::exchange(jung_after_draw_, {}))) {
        return jung(false);
    }
    GameScreen::play_again();
}

void GomokuScreen::end_game() {
    const render::KaijuMood mood = kaiju_mood();
    if (mood != render::KaijuMood::Watching && settings().audio.kaiju) {
        context().speaker.play(mood == render::KaijuMood::Laughing ? audio::Effect::Laugh
                                                                   : audio::Effect::Groan);
    }
    if (match().lone_human() && !match().winner() && settings().gomoku.jung) {
        host().notify("A draw. In a moment, Jung-Ken-Po decides who takes Black next.");
        jung_after_draw_ = {ticks_on_draw, match().revision()};
    } else if (match().has_human_lost() && settings().gomoku.practice) {
        offer_second_chance();
    } else {
        GameScreen::hear(Event::End);
    }
}

ai::Level GomokuScreen::level() const {
    return level_for(settings().gomoku.level, game_rules());
}

ai::Level GomokuScreen::level_of(Player player) const {
    const Record& record = match().record();
    return has_two_levels(record) ? ai::level_named(record.names[player]).value_or(level())
                                  : level();
}

render::KaijuMood GomokuScreen::kaiju_mood() const {
    using enum render::KaijuMood;
    if (portrayed_level() != ai::Level::Kaiju || !has_computer()) {
        return Watching;
    }
    if (const std::optional<Player> winner = match().position().winner();
        winner && match().game().ply() > 0) {
        return match().is_computer(*winner) && level_of(*winner) == ai::Level::Kaiju ? Laughing
                                                                                     : Groaning;
    }
    return match().is_thinking() ? Thinking : Watching;
}

void GomokuScreen::jung(bool starts_series) {
    host().show(std::make_unique<JungDialog>(context(), chosen_rules(settings().gomoku),
                                             [this, starts_series](Seating seating) {
                                                 start_new(seated_game(settings().gomoku, seating));
                                                 hear(Event::Seating);
                                                 if (starts_series) {
                                                     scorer().series().reset();
                                                 }
                                             }));
}

void GomokuScreen::toggle_computer() {
    if (!has_computer() && settings().gomoku.jung) {
        return jung(true);
    }
    PerPlayer<Controller> controllers{{Controller::Human, Controller::Human}};
    if (!has_computer()) {
        // It takes over the board as it stands, but leaves the first stone to the human.
        controllers[match().game().ply() == 0 ? Player::Two : match().position().to_move()] =
            Controller::Computer;
    }
    seat(controllers, names_for(controllers));
}

void GomokuScreen::switch_sides() {
    seat(swapped(match().record().controllers), swapped(match().record().names));
}

void GomokuScreen::offer_second_chance() {
    const auto go_back = [this](int ply, Player /*human*/ = {}) {
        match().set_paused(false);
        match().go_to(ply);
    };
    const auto find_losing_move = [this, go_back] {
        auto review =
            std::make_unique<ReviewScreen>(context(), table(), match().record(), true, go_back);
        review->point_out_by([this](Move played, Move better) { point_out(played, better); });
        host().visit(std::move(review));
    };
    ask_after_game(
        "Practice",
        "Before this loss counts, you may go back to before the winning move, and undo further "
        "from there. "
        "Or the coach can look for the move that lost the game.",
        Menu{{.label = "Second Chance", .action = [this, go_back] { go_back(ply_beyond(-1)); }},
             {.label = "Find the Losing Move", .action = find_losing_move},
             {.label = "No", .action = [this] { scorer().count(); }}});
}

void GomokuScreen::paint() {
    const auto fresh_game = [this] {
        return Record{Game(rules::StonesPosition(game_rules())), match().record().controllers,
                      match().record().names};
    };
    const auto keep = [this](Record record) {
        start_new(std::move(record));
        // The computer must not scribble on a picture until it is asked to.
        match().set_paused(match().is_computers_turn());
    };
    host().visit(std::make_unique<EditorScreen>(context(), table(), match().record(),
                                                EditorScreen::Job{"Paint", fresh_game, keep}));
}

Command GomokuScreen::level_menu() {
    constexpr base::EnumArray<render::Emblem, std::string_view, 5> kanji{
        {"", "地 ", "風 ", "火 ", ""}};
    Menu levels = level_commands(*this);
    for (int row = 0; const ai::LevelInfo& info : ai::levels_of(match().game().kind())) {
        Command& command = levels[row++];
        command.label.insert(0, kanji[emblem_of(info.level)]);
        command.enabled = level_for(info.level, game_rules()) == info.level;
    }
    return submenu(fmt::format("Level: {}", info_of(level()).title), std::move(levels));
}

Command GomokuScreen::options_menu() {
    ini::GomokuSettings& own = settings().gomoku;
    const auto choose_alternate = [this, &own] {
        host().show(std::make_unique<AlternateDialog>(own, [this, &own] {
            if (chosen_rules(own) != game_rules()) {
                start_new(next_game());
            }
        }));
    };
    return submenu(
        "Options",
        {new_command(*this, "New Game"),
         hint_command(*this, "Hint"),
         {.label = "Switch Sides",
          .action = [this] { switch_sides(); },
          .keys = {plain('w')},
          .enabled = match().lone_human().has_value()},
         submenu("Play", Menu{redo_command(*this)} + play_commands(*this)),
         submenu("File", file_commands(*this)),
         separator(),
         level_menu(),
         {.label = "Play the Computer",
          .action = [this] { toggle_computer(); },
          .checked = has_computer()},
         render::toggle("Jung When Playing the Computer", own.jung),
         render::toggle("Practice Mode", own.practice),
         {.label = "Alternate Games...", .action = choose_alternate, .keys = {plain('a')}},
         {.label = "Paint", .action = [this] { paint(); }, .keys = {plain('e')}},
         separator(),
         coach_menu(*this),
         sound_menu(context(), {render::toggle("Kaiju's Voice", settings().audio.kaiju)}),
         display_menu(context()),
         scores_command(*this),
         title_command(context())});
}

}  // namespace teahouse::app
