#include "src/app/coach/review_screen.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ai/coach/annotation.h"
#include "ai/coach/set_opening.h"
#include "rules/notation.h"
#include "src/app/coach/review_words.h"
#include "src/app/commands/common_commands.h"
#include "src/app/core/captions.h"
#include "src/app/core/prompts.h"

namespace teahouse::app {

namespace coach = ai::coach;

namespace {

/// From this ply on, the opening rule has no say in what is played.
int first_free_ply(Record record) {
    const int last = record.game.ply();
    int ply = 0;
    for (; ply <= last; ++ply) {
        record.game.go_to(ply);
        if (!referee_of(record).is_in_opening()) {
            break;
        }
    }
    return ply;
}

}  // namespace

ReviewScreen::ReviewScreen(Context& context, Table table, const Record& record,
                           bool to_second_chance, TryAgain try_again)
    : CoachScreen(context, table, record),
      record_(record),
      first_free_ply_(first_free_ply(record)),
      to_second_chance_(to_second_chance),
      try_again_(std::move(try_again)),
      ply_(game().ply()) {
    ask_for_review(coach::set_plies_of(record));
}

render::Scene ReviewScreen::scene() {
    Dressing dressing{
        .invites_move = !task_ && !context().is_locked,
        .coordinates = true,
        .names = seat_names(shown()),
        .status = status(),
        .footer = if_at_keyboard(
            context(), walk_
                           ? "Left, Right: step through the line     Esc: back to the review"
                           : "Left, Right: step     Up, Down: mistakes     F: review from here     "
                             "Esc: back")};
    if (walk_) {
        dressing.numbered_from = walk_->start();
    }
    // A mark would hide the number of a line's move on the same place.
    const auto is_clear = [this](Move place) {
        return !walk_ ||
               std::ranges::count(walk_->game().moves().subspan(walk_->start()), place) == 0;
    };
    if (const Mistake* const fault = fault_here()) {
        if ((!walk_ || line_ == Line::Why) && is_clear(fault->played)) {
            dressing.mistake = fault->played;
        }
        if ((!walk_ || line_ == Line::Better) && is_clear(fault->better)) {
            dressing.better = fault->better;
        }
    }
    return board().scene(dressing);
}

Menu ReviewScreen::commands() {
    return visitor_table(context(), *this, table(), "Review",
                         {step_command("Step Back", -1), step_command("Step Forward", 1),
                          fault_command("Previous Mistake", -1), fault_command("Next Mistake", 1),
                          turning_point_command(), line_command("Show What It Allowed", Line::Why),
                          line_command("Show the Better Move", Line::Better), try_again_command(),
                          start_here_command(), to_study_command(), threats_command(context()),
                          numbers_command(context(), game().start()), leave_command()});
}

void ReviewScreen::build_panel(Form& form) {
    Column column(form, show_panel(form, "Review"));
    if (task_) {
        constexpr double steps = 50;
        column.text("The coach is looking through the game.");
        column.gap();
        form.show({column.take(14),
                   look::ProgressBar{std::floor(task_->progress().done * steps) / steps}});
        column.gap();
        column.buttons({{.label = "Cancel", .action = done_command().action}});
        return;
    }
    Command retry = try_again_command();
    retry.label = "Retry";
    column.bottom_buttons({retry, leave_command()});
    column.bottom_buttons({line_command("Why", Line::Why), line_command("Better", Line::Better)});
    column.bottom_buttons({fault_command("<<", -1), step_command("<", -1), step_command(">", 1),
                           fault_command(">>", 1)});
    build_graph(column);
    const ReviewPlace place{record_, review_, ply_, fault_here()};
    if (walk_) {
        tell_of_line(column, place, *walk_, line_ == Line::Better);
    } else {
        tell_of_move(column, place);
    }
}

render::PointerView ReviewScreen::pointer(Pixel at) const {
    if (task_) {
        return board().pointer_for_thinking();
    }
    return context().is_locked ? render::PointerView{} : board().pointer_for_move(at);
}

bool ReviewScreen::handle(const Input& input) {
    if (task_) {
        return false;
    }
    if (is_key(input, Key::Home) || is_key(input, Key::End)) {
        const int all_the_way = walk_ ? walk_->length() : game().ply();
        step(is_key(input, Key::Home) ? -all_the_way : all_the_way);
        return true;
    }
    // The arrows step through the game, so there is no board cursor here.
    if (std::holds_alternative<KeyPress>(input) || context().is_locked) {
        return false;
    }
    const Position& position = shown().game.position();
    const BoardInput::Reading reading = board().input().read(position, input);
    if (reading.chosen && position.is_legal(*reading.chosen)) {
        host().study(record_to_study(), reading.chosen);
    }
    return reading.used;
}

void ReviewScreen::tick(bool covered) {
    board().tick();
    if (covered) {
        return;
    }
    if (walk_ && walk_->tick()) {
        shown().game = walk_->game();
    }
    if (task_ && task_->ready()) {
        take_review();
    }
}

void ReviewScreen::ask_for_review(int set_plies) {
    go_to(ply_);
    review_ = {};
    faults_.clear();
    task_.emplace(context().worker.ask(
        ai::ReviewRequest{game(), context().limits(coach::review_time_a_move(game())), set_plies}));
}

/// It opens on the move that decided the game.
void ReviewScreen::take_review() {
    review_ = task_->take();
    task_.reset();
    faults_ = coach::faults_of(review_);
    const std::optional<Mistake> deciding = deciding_fault();
    if (deciding && to_second_chance_) {
        give_second_chance(*deciding);
    } else if (deciding) {
        go_to(deciding->ply);
    }
}

std::optional<coach::Mistake> ReviewScreen::deciding_fault() const {
    const std::optional<Player> winner = game().position().winner();
    return review_.turning_point || !winner ? review_.turning_point
                                            : coach::losing_move(review_, opponent(*winner));
}

void ReviewScreen::give_second_chance(const Mistake& fault) {
    const Position& before = game().position_at(fault.ply - 1);
    host().notify(fmt::format("You played {} here (the cross), which {}. {}: {} (the ring).",
                              format_move(before, fault.played), fault.reason, advice_label(fault),
                              format_move(before, fault.better)));
    resume_game(fault.ply - 1, fault.player);
    if (point_out_) {
        point_out_(fault.played, fault.better);
    }
}

const coach::Mistake* ReviewScreen::fault_here() const {
    const auto found = std::ranges::find(faults_, ply_, &Mistake::ply);
    return found == faults_.end() ? nullptr : &*found;
}

std::span<const Move> ReviewScreen::moves_of(Line line) const {
    if (const Mistake* const fault = fault_here()) {
        return line == Line::Why ? fault->proof : fault->better_line;
    }
    const int from = line == Line::Why ? ply_ : std::max(ply_ - 1, 0);
    // The coach's lines know nothing of an opening rule, so there they must be asked for with F.
    const bool is_ruled = from < std::min(first_free_ply_, review_.set_plies);
    return is_ruled || from >= std::ssize(review_.lines) ? std::span<const Move>{}
                                                         : review_.lines[from];
}

/// Just before a fault. But nobody wants to try again where it was too late already.
int ReviewScreen::ply_to_retry() const {
    const Mistake* const fault = fault_here();
    const bool is_too_late = fault != nullptr ? fault->was_hopeless : ply_ == game().ply();
    if (is_too_late && review_.turning_point && review_.turning_point->ply < ply_) {
        return review_.turning_point->ply - 1;
    }
    return fault != nullptr || (ply_ > 0 && game().position_at(ply_).is_over()) ? ply_ - 1 : ply_;
}

/// With the coach's comments and lines, and with the board as it is shown.
Record ReviewScreen::record_to_study() const {
    // A line that may break the opening rule cannot be a part of this game.
    if (walk_ && walk_->start() < first_free_ply_) {
        return {.game = walk_->game(), .first_colour = record_.first_colour};
    }
    Record record =
        review_.complete ? coach::annotated(record_, review_, side_names(record_)) : record_;
    record.game = shown().game;
    return record;
}

void ReviewScreen::go_to(int ply) {
    ply_ = std::clamp(ply, 0, game().ply());
    walk_.reset();
    shown().game = game();
    shown().game.go_to(ply_);
}

/// A step back from a line's start returns to the game.
void ReviewScreen::step(int moves) {
    if (!walk_) {
        go_to(ply_ + moves);
    } else if (moves < 0 && walk_->shown() == 0) {
        go_to(ply_);
    } else {
        walk_->show(walk_->shown() + moves);
        shown().game = walk_->game();
    }
}

void ReviewScreen::play_out(Line line) {
    go_to(ply_);
    if (line == Line::Better) {
        shown().game.undo();
    }
    line_ = line;
    walk_.emplace(shown().game, moves_of(line));
}

void ReviewScreen::resume_game(int ply, Player human) {
    host().end_visit();
    try_again_(ply, human);
}

void ReviewScreen::build_graph(Column& column) {
    render::GraphView graph{.ply = ply_,
                            .turning_point = review_.turning_point ? review_.turning_point->ply : 0,
                            .set_plies = review_.set_plies};
    for (const coach::Standing& standing : review_.standings) {
        graph.standing.push_back(standing.lead);
        graph.proven.push_back(standing.proven);
    }
    std::ranges::transform(review_.mistakes, std::back_inserter(graph.mistakes), &Mistake::ply);
    std::ranges::transform(review_.slips, std::back_inserter(graph.slips), &Mistake::ply);
    const Rect rect = column.take(50);
    const auto seek = [this, rect, graph](const Input& input) {
        const auto* const wheel = std::get_if<render::WheelTurned>(&input);
        go_to(wheel != nullptr ? ply_ + (wheel->rows > 0 ? 1 : -1)
                               : graph_ply_at(rect, graph, pointer_of(input)->x));
        return true;
    };
    column.form().add({.rect = rect, .handle = seek});
    column.form().show({rect, graph});
    column.gap(4);
}

Command ReviewScreen::step_command(std::string label, int way) {
    const bool can_go_on = walk_ ? walk_->shown() < walk_->length() : ply_ < game().ply();
    return {.label = std::move(label),
            .action = [this, way] { step(way); },
            .keys = {{way < 0 ? Key::Left : Key::Right}, ctrl(way < 0 ? 'z' : 'y')},
            .enabled = way < 0 ? walk_ || ply_ > 0 : can_go_on,
            .repeats = true};
}

Command ReviewScreen::fault_command(std::string label, int way) {
    std::optional<int> nearest;
    for (const Mistake& fault : faults_) {
        if ((fault.ply - ply_) * way > 0 && (way < 0 || !nearest)) {
            nearest = fault.ply;
        }
    }
    return {.label = std::move(label),
            .action = [this, nearest] { go_to(*nearest); },
            .keys = {{way < 0 ? Key::Up : Key::Down}},
            .enabled = nearest.has_value()};
}

Command ReviewScreen::line_command(std::string label, Line line) {
    return {.label = std::move(label),
            .action = [this, line] { play_out(line); },
            .keys = line == Line::Why ? std::vector<render::Hotkey>{plain('w'), {Key::Enter}}
                                      : std::vector{plain('b'), plain('s')},
            .enabled = !moves_of(line).empty()};
}

Command ReviewScreen::turning_point_command() {
    return {.label = "Go to the Turning Point",
            .action = [this] { go_to(review_.turning_point->ply); },
            .keys = {plain('p')},
            .enabled = review_.turning_point.has_value()};
}

/// What is on the board is taken as given, as the moves of a typed diagram must be.
Command ReviewScreen::start_here_command() {
    return {.label = "Review from Here",
            .action =
                [this] {
                    to_second_chance_ = false;
                    ask_for_review(ply_);
                },
            .keys = {plain('f')},
            .enabled = task_ || ply_ != review_.set_plies};
}

/// On the side that made the fault, or else on the person's.
Command ReviewScreen::try_again_command() {
    const int ply = ply_to_retry();
    const bool retries_fault =
        std::ranges::count(faults_, ply + 1, &Mistake::ply) > 0 && ply < ply_;
    Player human = game().position_at(ply).to_move();
    if (!retries_fault && record_.controllers[human] == Controller::Computer &&
        record_.controllers[opponent(human)] == Controller::Human) {
        human = opponent(human);
    }
    return {.label = ply < ply_ - 1 ? "Retry from the Turning Point" : "Retry from Here",
            .action = [this, ply, human] { resume_game(ply, human); },
            .keys = {plain('a')},
            .enabled = !game().position_at(ply).is_over()};
}

Command ReviewScreen::to_study_command() {
    return study_command(context(), [this] { return record_to_study(); });
}

Command ReviewScreen::leave_command() {
    return walk_ ? Command{.label = "Back",
                           .action = [this] { go_to(ply_); },
                           .keys = {{Key::Escape}}}
                 : done_command();
}

}  // namespace teahouse::app
