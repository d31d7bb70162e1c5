#include "src/app/study/arranging_screen.h"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/captions.h"
#include "src/app/study/arranging.h"
#include "src/app/study/study_words.h"

namespace teahouse::app {
namespace {

void add_choices(Column& column, std::string_view title, const Menu& choices) {
    column.text(title, TextStyle::Label);
    const Rect row = column.take(metrics::button_height);
    for (int index = 0; const Command& choice : choices) {
        column.form().choice(render::share_of(row, index++, 2), choice, render::ChoiceKind::Radio);
    }
    column.gap();
}

void add_stepper(Column& column, const Command& stepper) {
    constexpr int button_width = 30;
    const Rect row = column.take(metrics::button_height);
    const int x = row.right() - 2 * button_width - 4;
    column.form().text({row.x, row.y + 3, x - row.x, metrics::line_height}, stepper.label);
    for (int index = 0; Command step : stepper.submenu) {
        step.label = index == 0 ? "-" : "+";
        column.form().button({x + index++ * (button_width + 4), row.y, button_width, row.height},
                             step);
    }
    column.gap(4);
}

}  // namespace

ArrangingScreen::ArrangingScreen(Context& context, const Record& record,
                                 std::function<void(Record)> on_done)
    : Screen(context),
      record_{.game = Game(as_start(record.game.position())), .first_colour = record.first_colour},
      on_done_(std::move(on_done)) {}

render::Scene ArrangingScreen::scene() {
    return study_view({record_,
                       Motion(record_),
                       {.coordinates = true},
                       settings().display,
                       input_.cursor(position())});
}

Menu ArrangingScreen::commands() {
    const Command other_brush{.label = "Change Colour",
                              .action = [this] { brush_ = opponent(brush_); },
                              .keys = {plain('c'), plain('s')}};
    return {submenu("Set Up", Menu{other_brush, submenu("To Move", mover_commands())} + steppers() +
                                  Menu{input_.cursor_command(), separator()} + closing_commands()),
            submenu("Options", {sound_menu(context()), display_menu(context())})};
}

std::string ArrangingScreen::status() const {
    return turn_text(record_);
}

void ArrangingScreen::build_panel(Form& form) {
    Column column(form, show_window(form, render::StudyLayout::panel, "Set Up a Position", 3));
    const Menu last = closing_commands();
    column.bottom_buttons({last[2], last[3]});
    column.bottom_buttons({last[0], last[1]});
    column.text(facts_of(record_));
    column.gap();
    add_choices(column, manner_of(position()).pieces, brush_commands());
    add_choices(column, "To move", mover_commands());
    for (const Command& stepper : steppers()) {
        add_stepper(column, stepper);
    }
    column.gap();
    column.text(manner_of(position()).has_colours
                    ? "Choose a point to put a stone there, and again to take it away."
                    : "Choose an edge to draw it, and again to rub it out. A box goes to whoever "
                      "drew a side of it last.");
    column.gap();
    column.text(ways_to_grow(position()).empty() ? "" : "Another size starts with an empty board.");
}

bool ArrangingScreen::handle(const Input& input) {
    const BoardInput::Reading reading = input_.read(position(), input);
    if (reading.chosen) {
        change_to(with_piece_toggled(position(), *reading.chosen, brush_));
        context().speaker.play(manner_of(position()).move_sounds.front());
    }
    return reading.used;
}

void ArrangingScreen::escape(bool /*from_controller*/) {
    if (!objects_to_closing()) {
        host().step_out();
    }
}

bool ArrangingScreen::objects_to_closing() {
    if (!earlier_.empty()) {
        host().show(std::make_unique<render::MessageBox>(
            "Set Up a Position", "Study the position as you have set it up?",
            Menu{{.label = "Study", .action = [this] { finish(); }},
                 {.label = "Discard", .action = [this] { host().step_out(); }},
                 {.label = "Go On"}}));
    }
    return !earlier_.empty();
}

void ArrangingScreen::change_to(const Position& next) {
    earlier_.push_back(position());
    record_.game = Game(next);
}

void ArrangingScreen::undo() {
    record_.game = Game(earlier_.back());
    earlier_.pop_back();
}

void ArrangingScreen::finish() {
    host().step_out();
    on_done_(record_);
}

Menu ArrangingScreen::brush_commands() {
    return {render::option(side_name(record_, Player::One), brush_, Player::One),
            render::option(side_name(record_, Player::Two), brush_, Player::Two)};
}

Menu ArrangingScreen::mover_commands() {
    Menu menu;
    for (const Player player : rules::both_players) {
        menu.push_back({.label = side_name(record_, player),
                        .action = [this, player] { change_to(with_mover(position(), player)); },
                        .keys = {plain(player == Player::One ? '1' : '2')},
                        .checked = position().to_move() == player});
    }
    return menu;
}

std::vector<Command> ArrangingScreen::steppers() {
    const auto step_to = [this](std::string label, const std::optional<Position>& next) {
        return Command{.label = std::move(label),
                       .action = [this, next] { change_to(*next); },
                       .enabled = next.has_value(),
                       .keeps_menu_open = true};
    };
    std::vector<Command> rows;
    for (const Point way : ways_to_grow(position())) {
        const std::string_view side = way.x == 0 ? "Height" : "Width";
        rows.push_back(submenu(std::string(way.x == way.y ? "Size" : side),
                               {step_to("Less", grown(position(), way * -1)),
                                step_to("More", grown(position(), way))}));
    }
    for (const Player captor : rules::both_players) {
        const int taken = position().score()[captor];
        const auto with = [&](int count) {
            return count >= 0 && count <= most_captures(position())
                       ? std::optional(with_captures(position(), captor, count))
                       : std::nullopt;
        };
        if (most_captures(position()) > 0) {
            rows.push_back(
                submenu(fmt::format("{} has taken {}", side_name(record_, captor), taken),
                        {step_to("Less", with(taken - 1)), step_to("More", with(taken + 1))}));
        }
    }
    return rows;
}

Menu ArrangingScreen::closing_commands() {
    return {{.label = "Undo",
             .action = [this] { undo(); },
             .keys = {ctrl('z')},
             .enabled = !earlier_.empty()},
            {.label = "Clear", .action = [this] { change_to(position().emptied()); }},
            {.label = "Cancel", .action = [this] { escape(false); }, .keys = {{Key::Escape}}},
            {.label = "Study",
             .action = [this] { finish(); },
             .keys = {plain('y'), {Key::Enter}},
             .prominent = true}};
}

}  // namespace teahouse::app
