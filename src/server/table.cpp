#include "src/server/table.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>
#include <variant>

namespace teahouse::server {
namespace {

using net::Presence;
using net::Proposal;
using Kind = net::Request::Kind;

constexpr Milliseconds longest_hold = std::chrono::minutes(2);

void refuse_unless(bool holds, const char* reason) {
    if (!holds) {
        throw base::InputError(reason);
    }
}

/// It takes as long wherever they differ, so that a secret cannot be guessed letter by letter.
bool are_same_secret(std::string_view one, std::string_view other) {
    if (one.empty() || one.size() != other.size()) {
        return false;
    }
    int difference = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        difference |= one[index] ^ other[index];
    }
    return difference == 0;
}

}  // namespace

Table::Table(const net::Terms& terms, Milliseconds now)
    : saved_{net::write_server_message(net::Welcome{terms})},
      time_control_(terms.time_control),
      play_(terms.start),
      now_(now),
      last_change_(now) {
    for (const SeatId seat : rules::both_seats) {
        set_clock(seat, {time_control_});
    }
}

Table::Table(SavedTable saved, Milliseconds now)
    : saved_(std::move(saved)),
      time_control_(terms().time_control),
      play_(terms().start, saved_.state.actions),
      now_(now),
      last_change_(now) {
    const std::optional<net::Pending> pending = state().pending;
    refuse_unless(
        !pending || pending->proposal != Proposal::TakeBack || play_.has_acted(pending->by),
        "there is nothing to take back");
    for (const SeatId seat : rules::both_seats) {
        set_present(seat, false);
    }
    hold_clocks(now);
}

bool Table::is_playing() const {
    return !state().ending && !free_seat();
}

bool Table::is_abandoned() const {
    return free_seat() && state().has_anyone(Presence::Left);
}

std::optional<SeatId> Table::seat_of(std::string_view secret) const {
    for (const SeatId seat : rules::both_seats) {
        if (are_same_secret(saved_.claims[seat].secret, secret)) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<SeatId> Table::free_seat() const {
    for (const SeatId seat : rules::both_seats) {
        if (state().seats[seat].presence == Presence::Free) {
            return seat;
        }
    }
    return std::nullopt;
}

void Table::take_seat(SeatId seat, std::string secret, std::string name) {
    saved_.claims[seat].secret = std::move(secret);
    saved_.state.seats[seat].name = std::move(name);
    saved_.state.seats[seat].presence = Presence::Here;
    last_change_ = now_;
    update_running();
}

void Table::set_present(SeatId seat, bool is_present) {
    Presence& presence = saved_.state.seats[seat].presence;
    if (presence == Presence::Here || presence == Presence::Away) {
        presence = is_present ? Presence::Here : Presence::Away;
    }
    update_running();
}

bool Table::advance(Milliseconds now) {
    const Milliseconds passed = now - std::exchange(now_, now);
    if (!state().is_clock_running) {
        update_running();
        return state().is_clock_running;
    }
    const SeatId seat = play_.seat_to_act();
    rules::Clock clock = clock_of(seat);
    clock.spend(passed);
    set_clock(seat, clock);
    if (clock.has_fallen()) {
        lose(seat, rules::Cause::Time);
    }
    return clock.has_fallen();
}

void Table::hold_clocks(Milliseconds now) {
    now_ = now;
    held_until_ = now + longest_hold;
    update_running();
}

void Table::carry_out(SeatId seat, const net::Request& request) {
    if (request.id <= saved_.claims[seat].done) {
        return;
    }
    check_request(seat, request);
    const int game = state().game;
    switch (request.kind) {
    case Kind::Act:
        act(seat, request.action);
        break;
    case Kind::Resign:
        refuse_unless(is_playing(), "no game is in play");
        lose(seat, rules::Cause::Resignation);
        break;
    case Kind::Propose:
        propose(seat, request.proposal);
        break;
    case Kind::Accept:
    case Kind::Decline:
        answer(seat, request.proposal, request.kind == Kind::Accept);
        break;
    case Kind::Rename:
        saved_.state.seats[seat].name = request.name;
        break;
    case Kind::Leave:
        leave(seat);
        break;
    }
    saved_.claims[state().game == game ? seat : other_seat(seat)].done = request.id;
    last_change_ = now_;
    update_running();
}

net::Terms Table::terms() const {
    net::ServerMessage message = net::read_server_message(saved_.welcome);
    refuse_unless(std::holds_alternative<net::Welcome>(message), "the table has no terms");
    return std::get<net::Welcome>(std::move(message)).terms;
}

rules::Clock Table::clock_of(SeatId seat) const {
    return {time_control_, state().seats[seat].left, state().seats[seat].this_turn};
}

void Table::set_clock(SeatId seat, const rules::Clock& clock) {
    net::Occupant& occupant = saved_.state.seats[seat];
    occupant.left = clock.left ? std::optional(std::min(*clock.left, net::max_time)) : std::nullopt;
    occupant.this_turn = std::min(clock.this_turn, net::max_time);
}

void Table::update_running() {
    const auto is_here = [this](SeatId seat) {
        return state().seats[seat].presence == Presence::Here;
    };
    if (held_until_ && (now_ >= *held_until_ || std::ranges::all_of(rules::both_seats, is_here))) {
        held_until_.reset();
    }
    saved_.state.is_clock_running =
        time_control_.is_timed() && is_playing() && (!held_until_ || is_here(play_.seat_to_act()));
}

/// A request that was long on its way must not act on what its sender has not seen.
void Table::check_request(SeatId seat, const net::Request& request) const {
    refuse_unless(state().seats[seat].presence != Presence::Left, "you have left the table");
    if (request.kind == Kind::Rename || request.kind == Kind::Leave) {
        return;
    }
    const bool needs_step = request.kind == Kind::Act || request.proposal == Proposal::TakeBack;
    refuse_unless(request.game == state().game && (!needs_step || request.step == state().step),
                  "the game has moved on");
}

void Table::act(SeatId seat, std::string_view word) {
    refuse_unless(is_playing(), free_seat() ? "the other seat is still free" : "the game is over");
    refuse_unless(seat == play_.seat_to_act(), "it is not your turn");
    play_.act(word);
    if (play_.seat_to_act() != seat) {
        rules::Clock clock = clock_of(seat);
        clock.press();
        set_clock(seat, clock);
    }
    // As over the board, a draw stays on offer until the other player has moved.
    const std::optional<net::Pending> pending = state().pending;
    take_step();
    if (pending == net::Pending{Proposal::Draw, seat}) {
        saved_.state.pending = pending;
    }
    if (const std::optional<rules::Ending> ending = play_.position().ending()) {
        finish(*ending);
    }
}

void Table::propose(SeatId seat, Proposal proposal) {
    const net::Pending wish{proposal, seat};
    // Two who ask for a take-back do not mean the same one.
    if (proposal != Proposal::TakeBack &&
        state().pending == net::Pending{proposal, other_seat(seat)}) {
        answer(seat, proposal, true);
        return;
    }
    if (proposal == Proposal::Rematch) {
        refuse_unless(state().ending.has_value(), "the game is not over");
        refuse_unless(!state().has_anyone(Presence::Left), "the other player has left");
    } else {
        refuse_unless(is_playing(), "no game is in play");
        refuse_unless(proposal == Proposal::Draw || play_.has_acted(seat),
                      "you have no move to take back");
    }
    refuse_unless(!state().pending, "a question is waiting for its answer");
    refuse_unless(std::ranges::count(declined_, wish) == 0, "that has just been declined");
    saved_.state.pending = wish;
}

void Table::answer(SeatId seat, Proposal proposal, bool is_granted) {
    const net::Pending wish{proposal, other_seat(seat)};
    refuse_unless(state().pending == wish, "that is not on offer");
    saved_.state.pending.reset();
    if (!is_granted) {
        declined_.push_back(wish);
    } else if (proposal == Proposal::Draw) {
        finish({rules::Result::Draw, rules::Cause::Agreement});
    } else if (proposal == Proposal::TakeBack) {
        take_back(wish.by);
    } else {
        begin_rematch();
    }
}

void Table::leave(SeatId seat) {
    if (is_playing()) {
        lose(seat, rules::Cause::Resignation);
    }
    saved_.state.seats[seat].presence = Presence::Left;
    saved_.state.pending.reset();
}

void Table::take_back(SeatId asker) {
    play_ = Play(terms().start, play_.actions_before_last_of(asker));
    for (net::Occupant& occupant : saved_.state.seats.values) {
        occupant.this_turn = {};
    }
    take_step();
}

void Table::begin_rematch() {
    std::swap(saved_.claims[SeatId::First], saved_.claims[SeatId::Second]);
    std::swap(saved_.state.seats[SeatId::First], saved_.state.seats[SeatId::Second]);
    for (const SeatId seat : rules::both_seats) {
        set_clock(seat, {time_control_});
    }
    play_ = Play(terms().start);
    saved_.state.ending.reset();
    ++saved_.state.game;
    take_step();
}

void Table::lose(SeatId seat, rules::Cause cause) {
    finish({win_for(opponent(play_.side_of(seat))), cause});
}

void Table::finish(rules::Ending ending) {
    saved_.state.ending = ending;
    saved_.state.pending.reset();
    saved_.state.is_clock_running = false;
    last_change_ = now_;
}

void Table::take_step() {
    ++saved_.state.step;
    saved_.state.actions = play_.actions();
    saved_.state.pending.reset();
    declined_.clear();
}

}  // namespace teahouse::server
