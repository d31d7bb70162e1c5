#include "src/app/games/welcome/lesson_screen.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "rules/notation.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/prompts.h"
#include "src/base/text.h"

namespace teahouse::app {
namespace {

Record before_first_step(const FirstMoves& lesson) {
    Record record{Game(lesson.start()), {{Controller::Human, Controller::Computer}}};
    for (const std::string_view move : base::split(lesson.set_moves)) {
        record.game.play(parse_move(record.game.position(), move));
    }
    return record;
}

}  // namespace

LessonScreen::LessonScreen(Context& context, Table table)
    : CoachScreen(context, table, before_first_step(first_moves_at(table))),
      lesson_(first_moves_at(table)) {
    board().input().offer_cursor(context.by_keys);
}

std::optional<Move> LessonScreen::wanted() const {
    if (reply_.is_running() || game().position().is_over()) {
        return std::nullopt;
    }
    return parse_move(game().position(), lesson_.steps[step_].move);
}

render::Scene LessonScreen::scene() {
    return board().scene({.invites_move = wanted().has_value(),
                          .names = {{"You", "The moon"}},
                          .status = "Learning to play",
                          .target = wanted(),
                          .hides_cursor = game().position().is_over()});
}

Menu LessonScreen::commands() {
    return visitor_table(context(), *this, table(), "Lesson",
                         {{.label = "Start Again",
                           .action = [this] { start_again(); },
                           .keys = {plain('a'), plain('r')}},
                          board().input().cursor_command(),
                          done_command()});
}

void LessonScreen::build_panel(Form& form) {
    constexpr int lesson_height = 300;
    const bool is_won = game().position().is_over();
    Rect window = board().panel_rect(true);
    // Only under a portrait is the panel short enough to fill.
    window.height = window == board().panel_rect(false) ? lesson_height : window.height;
    Column column(form, show_window(form, window, "Learn to Play", 5));
    Command leave = done_command();
    leave.label = is_won ? "Done" : "Skip the Lesson";
    column.bottom_buttons({leave});
    form.show(
        {column.take(8), look::ProgressBar{(step_ + (is_won ? 1.0 : 0.0)) / lesson_.steps.size()}});
    column.gap(8);
    const LessonStep& step = lesson_.steps[step_];
    column.text(is_won ? "Well played!" : step.heading, TextStyle::Label);
    column.gap(4);
    column.text(is_won ? lesson_.last_words : step.words);
    if (wanted()) {
        column.rule();
        column.text(how_to_move(), has_missed_ ? TextStyle::Label : TextStyle::Body);
    }
    finale_.build(form, ending_choices());
}

render::PointerView LessonScreen::pointer(Pixel at) const {
    return wanted() ? board().pointer_for_move(at) : render::PointerView{};
}

bool LessonScreen::handle(const Input& input) {
    if (board().input().summon_cursor(input) || finale_.handle(input, ending_choices())) {
        return true;
    }
    if (game().position().is_over() && !has_just_won_ && is_key(input, Key::Enter)) {
        finale_.begin(shown());
        return true;
    }
    const BoardInput::Reading reading = board().input().read(game().position(), input);
    if (reading.chosen && wanted()) {
        attempt(*reading.chosen);
    }
    return reading.used;
}

void LessonScreen::tick(bool covered) {
    board().tick();
    finale_.tick(covered);
    if (covered) {
        return;
    }
    if (reply_.is_running()) {
        reply_.tick(shown().game);
        step_ += reply_.is_running() ? 0 : 1;
    } else if (board().is_at_rest() && std::exchange(has_just_won_, false)) {
        finale_.celebrate(shown());
    }
}

void LessonScreen::attempt(Move move) {
    has_missed_ = move != wanted();
    if (has_missed_) {
        return context().speaker.play(audio::Effect::Illegal);
    }
    shown().game.play(move);
    has_just_won_ = game().position().is_over();
    if (const std::string_view reply = lesson_.steps[step_].reply; !reply.empty()) {
        reply_.start(std::array{parse_move(game().position(), reply)});
    } else if (!has_just_won_) {
        ++step_;
    }
}

void LessonScreen::start_again() {
    shown() = before_first_step(lesson_);
    step_ = 0;
    has_missed_ = has_just_won_ = false;
    reply_.stop();
    finale_.dismiss();
}

std::string LessonScreen::how_to_move() const {
    const std::string_view place =
        manner_of(game().position()).has_colours ? "the target" : "the green edge";
    const std::string_view preface = has_missed_ ? "Not there. " : "";
    if (context().device == Device::Finger) {
        return fmt::format("{}Tap {}, and then tap it again.", preface, place);
    }
    return board().input().shows_cursor() ? fmt::format("{}Steer the cursor to {}, and press {}.",
                                                        preface, place, what_chooses(context()))
                                          : fmt::format("{}Click {}.", preface, place);
}

Menu LessonScreen::ending_choices() {
    return {{.label = "Play a Game", .action = done_command().action},
            {.label = "Learn Again", .action = [this] { start_again(); }}};
}

}  // namespace teahouse::app
