#include "src/app/core/match.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "src/app/core/captions.h"
#include "src/app/core/clocks.h"

namespace teahouse::app {
namespace {

/// A reply that comes sooner startles.
constexpr int least_thinking_ticks = 20;
/// A run of captures in Dots and Boxes should not drag.
constexpr int ticks_between_captures = 10;
constexpr int grace_ticks = 90;
constexpr base::EnumArray<ini::ComputerPace, int, 4> self_play_ticks{{90, 40, 12, 0}};

}  // namespace

Match::Match(Context& context, Record record, bool has_clocks)
    : context_(context),
      has_clocks_(has_clocks),
      record_(std::move(record)),
      referee_(referee_of(record_)),
      ending_(ending_of(record_)),
      paused_(clocks_have_started()),
      computer_(context) {
    reset_clocks();
}

std::optional<Player> Match::lone_human() const {
    if (is_computer(Player::One) == is_computer(Player::Two)) {
        return std::nullopt;
    }
    return is_computer(Player::One) ? Player::Two : Player::One;
}

void Match::start(Record record) {
    record_ = std::move(record);
    computer_.dismiss();
    computers_opinion_.reset();
    change();
    reset_clocks();
    paused_ = clocks_have_started();
}

void Match::act(rules::Action action) {
    const rules::SeatId seat = referee_.turn().seat;
    rules::Referee after = referee_;
    after.act(action);
    rules::Annotation times;
    if (is_timed()) {
        rules::Clock& clock = clocks_[seat];
        times.spent = clock.this_turn - action_began_;
        if (after.turn().seat != seat) {
            clock.press();
        }
        times.left = clock.left;
    }
    const bool hint_is_waiting = wants_hint_ && !hint_task_ && is_computers_turn();
    if (is_computers_turn() && computer_.answer()) {
        // Its moves must not stand under the name of whoever sat there before.
        record_.names[actor()] = computer_.opponent().name;
        record_.ratings[actor()].clear();
        computers_opinion_ = computer_.answer()->report.opinion;
    }
    rules::act(record_, action, times);
    change();
    action_began_ = clocks_[referee_.turn().seat].this_turn;
    wants_hint_ = hint_is_waiting && !is_over();
}

void Match::declare(rules::Ending ending) {
    rules::declare(record_, ending);
    change();
}

void Match::go_to(int ply) {
    record_.game.go_to(std::max(ply, std::min(first_undoable_ply_, game().ply())));
    computers_opinion_.reset();
    change();
    reset_clocks();
    ticks_of_grace_ = grace_ticks;
}

void Match::seat(PerPlayer<Controller> controllers, PerPlayer<std::string> names) {
    record_.controllers = controllers;
    record_.names = std::move(names);
    computers_opinion_.reset();
    change();
}

void Match::name_level(std::string_view level) {
    if (record_.level != level) {
        record_.level = level;
        ++revision_;
    }
}

void Match::set_paused(bool paused) {
    paused_ = paused;
    computer_.drop();
    ticks_of_grace_ = 0;
}

void Match::hurry() {
    if (!is_thinking()) {
        return;
    }
    computer_.hurry();
    if (hint_task_) {
        hint_task_->hurry();
    }
}

std::optional<Move> Match::hint() const {
    const bool has_place =
        hinted_ && (hinted_->is_move() || hinted_->kind == rules::Action::Kind::Offer);
    return has_place ? std::optional(hinted_->move) : std::nullopt;
}

std::optional<Match::Due> Match::tick(const Opponent& opponent, bool held) {
    ticks_of_grace_ = std::max(ticks_of_grace_ - 1, 0);
    if (wants_hint_ && !(is_thinking() && has_human())) {
        seek_hint();
    } else if (is_thinking()) {
        computer_.tick(opponent, referee_, clock(actor()));
    }
    if (flag_falls()) {
        return loss_by(rules::Cause::Time);
    }
    const std::optional<seats::Answer>& answer = computer_.answer();
    if (held || !answer || !is_due(*answer)) {
        return std::nullopt;
    }
    if (answer->action) {
        return *answer->action;
    }
    Loss loss = loss_by(rules::Cause::Forfeit);
    loss.complaint =
        fmt::format("{} has lost the game: {}.", seat_name(record_, actor()), answer->failure);
    return loss;
}

void Match::drop_requests() {
    computer_.dismiss();
    hint_task_.reset();
    wants_hint_ = false;
}

void Match::change() {
    ++revision_;
    referee_ = referee_of(record_);
    first_undoable_ply_ = first_undoable_ply();
    ending_ = ending_of(record_);
    is_over() ? computer_.dismiss() : computer_.drop();
    hint_task_.reset();
    wants_hint_ = false;
    hinted_.reset();
    action_began_ = {};
    ticks_of_grace_ = 0;
}

void Match::reset_clocks() {
    clocks_ = is_timed() ? clocks_of(record_) : rules::PerSeat<rules::Clock>{};
}

int Match::first_undoable_ply() const {
    rules::Referee replay(game().start(), record_.opening);
    for (const rules::Action action : referee_.actions()) {
        if (!replay.is_in_opening()) {
            break;
        }
        replay.act(action);
    }
    return replay.game().ply();
}

/// They wait for the first move, so that nobody loses time by sitting down.
bool Match::clocks_have_started() const {
    return is_timed() && game().ply() > 0 && !is_over();
}

/// The computer pays for its thinking alone, not for the wait that makes its move easy to follow.
bool Match::flag_falls() {
    if (!clocks_have_started() || paused_ ||
        (is_computers_turn() && !computer_.is_on_the_clock())) {
        return false;
    }
    rules::Clock& clock = clocks_[referee_.turn().seat];
    clock.spend(context_.lap);
    return clock.has_fallen();
}

void Match::seek_hint() {
    if (!hint_task_) {
        computer_.drop();
        hint_task_.emplace(
            context_.worker.ask(ai::TurnRequest{.referee = referee_, .limits = context_.limits()}));
    } else if (hint_task_->ready()) {
        hinted_ = hint_task_->take().action;
        hint_task_.reset();
        wants_hint_ = false;
        ticks_of_grace_ = grace_ticks;
    }
}

bool Match::is_due(const seats::Answer& answer) const {
    if (computer_.is_hurried()) {
        return true;
    }
    const bool moves_again =
        game().ply() > 0 && game().position_at(game().ply() - 1).to_move() == position().to_move();
    int least = has_human() ? least_thinking_ticks
                            : self_play_ticks[context_.settings.display.computer_pace];
    if (moves_again) {
        least = std::min(least, ticks_between_captures);
    }
    const auto is_plain = [&] {
        return answer.report.outcome == ai::Outcome::Win || position().legal_moves().size() == 1;
    };
    return ticks_of_grace_ == 0 && computer_.ticks() >= least &&
           (computer_.has_lingered() || is_plain());
}

}  // namespace teahouse::app
