#include "src/app/coach/puzzle_rush.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "ai/coach/puzzle_draws.h"
#include "render/widgets/initials_dialog.h"
#include "src/app/coach/puzzle_room.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

constexpr ai::Milliseconds rush_judging_time{800};
constexpr int ticks_to_enjoy = 30;
constexpr int ticks_to_see_the_answer = 90;
/// So that a press that was meant for the board does not enter initials.
constexpr int ticks_after_the_gong = 75;

std::string rush_clock_text(ai::Milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

/// Whoever rushed last is the likeliest to be playing.
std::string likely_initials(const storage::PuzzleDiary& diary) {
    storage::RushScore latest{.initials = "AAA"};
    for (const auto& [set, table] : diary.rushes) {
        for (const storage::RushScore& score : table) {
            latest = score.day > latest.day ? score : latest;
        }
    }
    return latest.initials;
}

}  // namespace

RushScreen::RushScreen(Context& context, Table source)
    : CoachScreen(context, room_table_of(variant_at(source).start()),
                  Record{Game(variant_at(source).start())}),
      source_(source),
      puzzles_(
          ai::coach::rush_of(ai::coach::load_puzzle_book(variant_at(source)), context.random)) {
    return_by([&context, source] {
        context.host.visit(
            std::make_unique<PuzzleRoom>(context, source, "", PuzzleRoom::Spot::Rush));
    });
}

render::Scene RushScreen::scene() {
    const bool is_wrong = phase_ == Phase::Wrong;
    return board().scene(
        {.mistake = is_wrong ? shown().game.last_move() : std::nullopt,
         .better = is_wrong ? std::optional(puzzle().answers.front()) : std::nullopt,
         .invites_move = phase_ == Phase::Solving,
         .names = seat_names(shown()),
         .status = status()});
}

Menu RushScreen::commands() {
    return visitor_table(context(), *this, source_, "Rush",
                         {main_command(),
                          {.label = "Best Scores...",
                           .action = [this] { show_rush_scores(context(), source_); },
                           .keys = {plain('b')},
                           .enabled = phase_ == Phase::Ready || phase_ == Phase::Over},
                          board().input().cursor_command(),
                          stop_command()});
}

std::string RushScreen::status() const {
    return fmt::format("{} solved, {} left", solved_, rush_clock_text(left_));
}

void RushScreen::build_panel(Form& form) {
    Column column(form, show_panel(form, "Three-Minute Rush"));
    column.bottom_buttons({stop_command()});
    add_leading_button(column, main_command(), phase_ == Phase::Ready || phase_ == Phase::Over);
    column.gap();
    column.centred_text(rush_clock_text(left_), TextStyle::Heading);
    const auto seconds_left = std::chrono::ceil<std::chrono::seconds>(left_);
    form.show({column.take(12),
               look::ProgressBar{std::chrono::duration<double>(seconds_left) / duration}});
    column.gap(10);
    column.centred_text(fmt::format("{} solved", solved_), TextStyle::Heading);
    if (const auto best = context().storage.puzzle_diary().best_rushes(variant_at(source_));
        !best.empty()) {
        column.centred_text(
            fmt::format("Best: {}, by {}", best.front().solved, best.front().initials));
    }
    column.rule();
    if (is_running()) {
        add_task(column, puzzle());
        column.gap();
    }
    column.text(news(), phase_ == Phase::Ready ? TextStyle::Body : TextStyle::Label);
}

render::PointerView RushScreen::pointer(Pixel at) const {
    return phase_ == Phase::Solving ? board().pointer_for_move(at) : render::PointerView{};
}

bool RushScreen::handle(const Input& input) {
    if (!is_running()) {
        const bool starts = is_fresh_enter(input) && phase_ != Phase::TimeUp;
        if (starts) {
            main_command().action();
        }
        return starts;
    }
    const BoardInput::Reading reading = board().input().read(shown().game.position(), input);
    if (reading.chosen && phase_ == Phase::Solving) {
        attempt(*reading.chosen);
    }
    return reading.used;
}

/// The clock runs under a menu, where the board can still be studied, but not while the coach
/// judges: that takes longer on one machine than on another.
void RushScreen::tick(bool /*covered*/) {
    board().tick();
    ticks_in_phase_ = std::min(ticks_in_phase_ + 1, ticks_to_see_the_answer);
    if (phase_ == Phase::Judging) {
        if (judging_->ready()) {
            give_verdict(judging_->take().kind == ai::coach::Judgement::Kind::Wins);
        }
    } else if (is_running()) {
        left_ -= std::min(left_, context().lap);
        go_on();
    } else if (phase_ == Phase::TimeUp && ticks_in_phase_ >= ticks_after_the_gong) {
        record_score();
    }
}

void RushScreen::enter(Phase phase) {
    phase_ = phase;
    ticks_in_phase_ = 0;
    judging_.reset();
    if (phase == Phase::TimeUp) {
        context().speaker.play(audio::Effect::Gong);
    }
}

void RushScreen::set_puzzle(int index) {
    index_ = index;
    shown() = record_of(puzzle());
    enter(Phase::Solving);
}

void RushScreen::attempt(Move move) {
    if (!puzzle().position.is_legal(move)) {
        return context().speaker.play(audio::Effect::Illegal);
    }
    shown().game.play(move);
    if (puzzle().is_answer(move) || puzzle().goal == ai::coach::Goal::Defend) {
        return give_verdict(puzzle().is_answer(move));
    }
    enter(Phase::Judging);
    judging_.emplace(context().worker.ask(
        ai::JudgeRequest{game_before(puzzle()), move, context().limits(rush_judging_time)}));
}

void RushScreen::give_verdict(bool is_right) {
    enter(is_right ? Phase::Right : Phase::Wrong);
    context().speaker.play(is_right ? audio::Effect::Box : audio::Effect::Illegal);
    if (is_right) {
        ++solved_;
    } else {
        left_ -= std::min<ai::Milliseconds>(left_, cost_of_a_miss);
    }
}

void RushScreen::go_on() {
    const bool has_seen_verdict =
        phase_ != Phase::Solving &&
        ticks_in_phase_ >= (phase_ == Phase::Right ? ticks_to_enjoy : ticks_to_see_the_answer);
    if (left_ == ai::Milliseconds::zero() ||
        (has_seen_verdict && index_ + 1 == std::ssize(puzzles_))) {
        enter(Phase::TimeUp);
    } else if (has_seen_verdict) {
        set_puzzle(index_ + 1);
    }
}

void RushScreen::record_score() {
    enter(Phase::Over);
    const storage::PuzzleDiary& diary = context().storage.puzzle_diary();
    const std::optional<int> place = diary.rush_place(variant_at(source_), solved_);
    if (!place) {
        return;
    }
    context().speaker.play(place == 0 ? audio::Effect::FanfareBest : audio::Effect::FanfareWin);
    const auto sign = [&context = context(), table = source_, solved = solved_,
                       place](const std::string& initials) {
        context.storage.edit_puzzle_diary(
            [table, score = storage::RushScore{solved, initials, storage::today()}](
                storage::PuzzleDiary& kept) { kept.add_rush(variant_at(table), score); });
        show_rush_scores(context, table, place);
    };
    host().show(std::make_unique<render::InitialsDialog>(render::InitialsDialog::Setup{
        .title = place == 0 ? "The Best Rush Yet!" : "A Best Score",
        .text =
            fmt::format("{} solved takes place {} in the table. Who are you?", solved_, *place + 1),
        .suggestion = likely_initials(diary),
        .on_done = sign}));
}

std::string RushScreen::news() const {
    switch (phase_) {
    case Phase::Ready:
        return fmt::format(
            "Play only the first move of each puzzle.\n \nA wrong move or a skip costs {} "
            "seconds.\n \nThe clock starts when you do.",
            cost_of_a_miss.count());
    case Phase::Solving:
        return "";
    case Phase::Judging:
        return "Let me see...";
    case Phase::Right:
        return "Right!";
    case Phase::Wrong:
        return fmt::format("The answer is marked. {} seconds lost.", cost_of_a_miss.count());
    case Phase::TimeUp:
    case Phase::Over:
        break;
    }
    return fmt::format("{}{}",
                       left_ == ai::Milliseconds::zero() ? "Time is up!" : "The rush is over.",
                       solved_ == 0 ? " The lessons in the room are a good warm-up." : "");
}

Command RushScreen::main_command() {
    if (phase_ == Phase::Ready) {
        const auto start = [this] {
            set_puzzle(0);
            board().input().offer_cursor(context().by_keys);
        };
        return {.label = "Start", .action = start, .keys = {plain('n')}};
    }
    if (is_running()) {
        return {.label = "Skip",
                .action = [this] { give_verdict(false); },
                .keys = {plain('s')},
                .enabled = phase_ == Phase::Solving};
    }
    return {.label = "Again",
            .action = [this] { host().visit(std::make_unique<RushScreen>(context(), source_)); },
            .keys = {plain('a'), plain('n')},
            .enabled = phase_ == Phase::Over};
}

/// A rush that is stopped keeps its score.
Command RushScreen::stop_command() {
    Command command = done_command();
    if (is_running()) {
        command.label = "Stop";
        command.action = [this] { enter(Phase::TimeUp); };
    } else if (phase_ == Phase::TimeUp) {
        command.action = [this] { record_score(); };
    }
    return command;
}

}  // namespace teahouse::app
