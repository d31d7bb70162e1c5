#include "src/app/coach/puzzle_screen.h"

#include <fmt/format.h>

#include "rules/notation.h"
#include "src/app/coach/puzzle_list.h"
#include "src/app/coach/puzzle_shelves.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/captions.h"
#include "src/app/core/prompts.h"

namespace teahouse::app {
namespace {

using ai::coach::Judgement;

constexpr ai::Milliseconds judging_time{3000};
constexpr ai::Milliseconds defending_time{700};

}  // namespace

PuzzleScreen::PuzzleScreen(Context& context, Table table, std::vector<ai::coach::Puzzle> puzzles,
                           int index, PuzzleOccasion occasion)
    : CoachScreen(context, table, record_of(puzzles.at(index))),
      puzzles_(std::move(puzzles)),
      index_(index),
      occasion_(std::move(occasion)) {
    board().input().offer_cursor(context.by_keys);
    if (occasion_.way_back) {
        return_by([this] { occasion_.way_back(puzzle()); });
    }
}

render::Scene PuzzleScreen::scene() {
    return board().scene(
        {.hint = hint_,
         .mistake =
             phase_ == Phase::Refuted ? std::optional(game().moves()[attempt_ply_]) : std::nullopt,
         .invites_move = phase_ == Phase::Solving,
         .coordinates = true,
         .names = seat_names(shown()),
         .status = status(),
         .footer = if_at_keyboard(context(), "Ctrl+Z: take back     S: hint     Esc: done")});
}

Menu PuzzleScreen::commands() {
    Menu menu{take_back_command("Take Back"),
              {.label = "Start Again",
               .action = [this] { go_back_to(0); },
               .keys = {plain('a')},
               .enabled = game().ply() > 0},
              hint_command(),
              next_command("Next Puzzle", 1),
              next_command("Previous Puzzle", -1)};
    if (!occasion_.way_back) {
        menu.push_back(puzzles_command(context(), table()));
    }
    return visitor_table(
        context(), *this, puzzle_table_of(puzzle().position), "Puzzle",
        menu + Menu{threats_command(context()), board().input().cursor_command(), done_command()});
}

std::string PuzzleScreen::status() const {
    return phase_ == Phase::Solved ? "Solved" : CoachScreen::status();
}

void PuzzleScreen::build_panel(Form& form) {
    Column column(form,
                  show_panel(form, occasion_.day ? "Today's Puzzle"
                                                 : fmt::format("{} {} of {}", occasion_.heading,
                                                               index_ + 1, puzzles_.size())));
    column.bottom_buttons({next_command("Next", 1), done_command()});
    column.bottom_buttons({take_back_command("Back"), hint_command()});
    if (const std::optional<Command> leading = leading_command()) {
        add_leading_button(column, *leading, true);
    }
    column.text(puzzle().title, TextStyle::Label);
    column.text(standard_of(puzzle()));
    column.rule();
    if (phase_ == Phase::Solved) {
        column.text("Solved!", TextStyle::Heading);
    }
    phase_ == Phase::Solving&& game().ply() == 0 ? add_task(column, puzzle())
                                                 : column.text(verdict());
    if (phase_ != Phase::Refuted) {
        column.gap();
        column.text(puzzle().lesson);
    }
}

render::PointerView PuzzleScreen::pointer(Pixel at) const {
    if (judging_ || defending_ || hinting_) {
        return board().pointer_for_thinking();
    }
    return phase_ == Phase::Solving ? board().pointer_for_move(at) : render::PointerView{};
}

bool PuzzleScreen::handle(const Input& input) {
    if (const std::optional<Command> leading = leading_command();
        leading && is_fresh_enter(input)) {
        leading->action();
        return true;
    }
    const BoardInput::Reading reading = board().input().read(game().position(), input);
    if (reading.chosen) {
        attempt(*reading.chosen);
    }
    return reading.used;
}

void PuzzleScreen::tick(bool covered) {
    board().tick();
    if (covered) {
        return;
    }
    playback_.tick(shown().game);
    if (judging_ && judging_->ready()) {
        const Judgement judgement = judging_->take();
        judging_.reset();
        take_judgement(judgement);
    } else if (hinting_ && hinting_->ready()) {
        hint_ = hinting_->take().move;
        hinting_.reset();
    } else if (defending_ && defending_->ready()) {
        playback_.start(std::array{defending_->take()});
        defending_.reset();
    } else if (phase_ == Phase::Defending && !defending_ && !playback_.is_running()) {
        go_on();
    }
}

Game PuzzleScreen::whole_game() const {
    Game whole = game_before(puzzle());
    for (const Move move : game().moves()) {
        whole.play(move);
    }
    return whole;
}

void PuzzleScreen::attempt(Move move) {
    if (phase_ != Phase::Solving || !game().position().is_legal(move)) {
        context().speaker.play(audio::Effect::Illegal);
        return;
    }
    go_back_to(game().ply());
    attempt_ply_ = game().ply();
    if (attempt_ply_ == 0 && puzzle().is_answer(move)) {
        shown().game.play(move);
        return go_on();
    }
    judging_.emplace(
        context().worker.ask(ai::JudgeRequest{whole_game(), move, context().limits(judging_time)}));
    shown().game.play(move);
    phase_ = Phase::Judging;
}

void PuzzleScreen::take_judgement(const Judgement& judgement) {
    const bool is_defence = puzzle().goal == ai::coach::Goal::Defend;
    if (judgement.kind == Judgement::Kind::Wins && !is_defence) {
        return go_on();
    }
    // That any other defence loses was proven beforehand, perhaps by a longer search.
    const bool is_explained = !is_defence || judgement.kind == Judgement::Kind::Fails;
    phase_ = Phase::Refuted;
    refutation_words_ =
        fmt::format("{} {}. Take it back and try again.",
                    format_move(game().position_at(attempt_ply_), game().moves()[attempt_ply_]),
                    is_explained ? judgement.reason : "loses to a long attack");
    playback_.start(judgement.refutation);
}

void PuzzleScreen::go_on() {
    const Position& position = game().position();
    if (position.is_over() || puzzle().goal == ai::coach::Goal::Defend) {
        mark_solved();
    } else if (position.to_move() == solver()) {
        phase_ = Phase::Solving;
    } else {
        phase_ = Phase::Defending;
        defending_.emplace(context().worker.ask(
            ai::DefenceRequest{whole_game(), context().limits(defending_time)}));
    }
}

void PuzzleScreen::mark_solved() {
    phase_ = Phase::Solved;
    context().storage.mark_solved(puzzle().id);
    if (const std::optional<storage::Day> day = occasion_.day) {
        context().storage.edit_puzzle_diary(
            [day](storage::PuzzleDiary& diary) { diary.dailies.insert(*day); });
    }
    context().speaker.play(occasion_.day ? audio::Effect::FanfareTrophy
                                         : audio::Effect::FanfareWin);
}

void PuzzleScreen::go_back_to(int ply) {
    judging_.reset();
    defending_.reset();
    hinting_.reset();
    hint_.reset();
    playback_.stop();
    shown().game.go_to(ply);
    phase_ = Phase::Solving;
}

std::string PuzzleScreen::verdict() const {
    switch (phase_) {
    case Phase::Solving:
        return "Right so far. Go on.";
    case Phase::Judging:
        return "Let me see...";
    case Phase::Defending:
        return "That keeps the win.";
    case Phase::Refuted:
        return refutation_words_;
    case Phase::Solved:
        break;
    }
    std::string words = puzzle().theme.empty() ? "" : fmt::format("Its theme: {}.", puzzle().theme);
    if (puzzle().goal == ai::coach::Goal::Defend) {
        words =
            puzzle().answers.size() == 1 ? "Every other move loses." : "That is a way to fight on.";
    }
    if (occasion_.day) {
        const int streak = context().storage.puzzle_diary().streak(*occasion_.day);
        words += fmt::format("\n \nYour streak: {} {}. Come back tomorrow!", streak,
                             streak == 1 ? "day" : "days");
    }
    return words;
}

/// To before the wrong move, or else to the solver's turn before this one.
Command PuzzleScreen::take_back_command(std::string label) {
    int ply = phase_ == Phase::Refuted ? attempt_ply_ : game().ply() - 1;
    while (ply > 0 && game().position_at(ply).to_move() != solver()) {
        --ply;
    }
    return {.label = std::move(label),
            .action = [this, ply] { go_back_to(ply); },
            .keys = {{Key::Left}, ctrl('z')},
            .enabled = game().ply() > 0};
}

Command PuzzleScreen::hint_command() {
    const auto seek = [this] {
        if (game().ply() == 0 && !puzzle().answers.empty()) {
            hint_ = puzzle().answers.front();
            return;
        }
        hinting_.emplace(context().worker.ask(
            ai::BestRequest{.game = whole_game(), .limits = context().limits()}));
    };
    return {.label = "Hint",
            .action = seek,
            .keys = {plain('s')},
            .enabled = phase_ == Phase::Solving && !hinting_};
}

Command PuzzleScreen::next_command(std::string label, int way) {
    const int count = static_cast<int>(puzzles_.size());
    return {.label = std::move(label),
            .action =
                [this, next = (index_ + way + count) % count] {
                    host().visit(std::make_unique<PuzzleScreen>(context(), table(), puzzles_, next,
                                                                occasion_));
                },
            .keys = {plain(way > 0 ? 'n' : 'p')},
            .enabled = count > 1};
}

std::optional<Command> PuzzleScreen::leading_command() {
    if (phase_ == Phase::Refuted) {
        return take_back_command("Try Again");
    }
    if (phase_ != Phase::Solved) {
        return std::nullopt;
    }
    if (index_ + 1 < std::ssize(puzzles_)) {
        return next_command("Next Puzzle", 1);
    }
    return Command{.label = "Finish", .action = done_command().action};
}

}  // namespace teahouse::app
