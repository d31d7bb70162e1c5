#include "src/net/client.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <utility>

#include <fmt/format.h>

#include "src/base/encoding.h"

namespace teahouse::net {
namespace {

constexpr Milliseconds first_pause{100};
constexpr Milliseconds longest_pause{3000};
/// Of a server that has never answered.
constexpr int most_first_tries = 3;
constexpr Milliseconds quiet_before_ping{5000};
/// For a ping's answer, or for a connection to be made.
constexpr Milliseconds patience{8000};

// So that a server that floods cannot hold up a frame, or fill the memory.
constexpr int most_events_at_once = 100;
constexpr std::size_t most_notices = 32;
constexpr std::size_t most_unanswered = 32;

Milliseconds pause_after(int failures) {
    return std::min(first_pause * (1 << std::min(failures - 1, 8)), longest_pause);
}

/// The terms as the other side will read them.
Terms as_sent(const Terms& terms) {
    return std::get<Welcome>(read_server_message(write_server_message(Welcome{terms}))).terms;
}

}  // namespace

Client::Client(Ticket ticket, std::unique_ptr<Transport> transport)
    : ticket_(std::move(ticket)), transport_(std::move(transport)) {
    ticket_.name = clean_name(ticket_.name);
    if (ticket_.terms) {
        terms_ = as_sent(*ticket_.terms);
    }
}

bool Client::poll(Milliseconds now) {
    now_ = now;
    if (status_ != Status::Ended && !has_socket_ && now_ >= next_try_.value_or(now_)) {
        connect();
    }
    for (int count = 0; has_socket_ && count < most_events_at_once; ++count) {
        const std::optional<TransportEvent> event = transport_->next_event();
        if (!event) {
            break;
        }
        handle(*event);
    }
    if (has_socket_) {
        keep_alive();
    }
    return std::exchange(has_changed_, false);
}

void Client::try_again() {
    next_try_.reset();
    failures_ = 0;
    if (status_ == Status::Ended) {
        status_ = has_table() ? Status::Reconnecting : Status::Connecting;
        dismissal_.reset();
        has_changed_ = true;
    }
}

std::vector<Notice> Client::take_notices() {
    return std::exchange(notices_, {});
}

rules::Record Client::record() const {
    rules::Record record{.game = rules::Game(referee().game().start()),
                         .first_colour = terms_->first_colour,
                         .opening = referee().opening(),
                         .time_control = terms_->time_control};
    rules::Tree tree;
    rules::NodeId last = rules::NodeId::Root;
    for (const rules::Action action : referee().actions()) {
        last = tree.add(last, action);
    }
    if (!referee().position().is_over()) {
        tree.annotation(last).declared = state().ending;
    }
    rules::set_tree(record, std::move(tree));
    for (const rules::Player player : rules::both_players) {
        record.names[player] = state().seats[referee().seat_of(player)].name;
    }
    return record;
}

rules::Clock Client::clock(SeatId seat) const {
    const Occupant& occupant = state().seats[seat];
    rules::Clock clock{terms_->time_control, occupant.left, occupant.this_turn};
    if (state().is_clock_running && is_playing() && referee().turn().seat == seat &&
        status_ != Status::Ended) {
        clock.spend(now_ - seen_at_);
    }
    return clock;
}

bool Client::is_playing() const {
    return has_table() && !state().ending && !state().has_anyone(Presence::Free);
}

bool Client::may_act() const {
    return status_ != Status::Ended && is_playing() && seat() == referee().turn().seat &&
           !action_under_way();
}

bool Client::may_propose(Proposal proposal) const {
    if (status_ == Status::Ended || !seat() || state().pending) {
        return false;
    }
    if (proposal == Proposal::Rematch) {
        return state().ending && !state().has_anyone(Presence::Left);
    }
    return is_playing() &&
           (proposal == Proposal::Draw ||
            (std::ranges::count(seen_->actors, *seat()) > 0 && !action_under_way()));
}

std::optional<rules::Action> Client::action_under_way() const {
    const auto found = std::ranges::find(unanswered_, Request::Kind::Act, &Request::kind);
    if (found == unanswered_.end()) {
        return std::nullopt;
    }
    return rules::parse_action(referee().position(), found->action);
}

void Client::act(rules::Action action) {
    if (!may_act()) {
        throw base::InputError(is_playing() ? "it is not your turn" : "no game is in play");
    }
    if (const std::optional<std::string> why = referee().refusal(action)) {
        throw base::InputError(*why);
    }
    request({.kind = Request::Kind::Act, .action = word_for(referee().position(), action)});
}

void Client::resign() {
    request({.kind = Request::Kind::Resign});
}

void Client::propose(Proposal proposal) {
    request({.kind = Request::Kind::Propose, .proposal = proposal});
}

void Client::answer(bool is_granted) {
    if (has_table() && state().pending) {
        request({.kind = is_granted ? Request::Kind::Accept : Request::Kind::Decline,
                 .proposal = state().pending->proposal});
    }
}

void Client::say(Phrase phrase) {
    if (status_ == Status::Connected && seat()) {
        send(Say{phrase});
    }
}

void Client::rename(std::string_view name) {
    ticket_.name = clean_name(name);
    request({.kind = Request::Kind::Rename, .name = ticket_.name});
}

void Client::leave() {
    request({.kind = Request::Kind::Leave});
}

void Client::connect() {
    has_socket_ = true;
    last_heard_ = now_;
    pinged_at_.reset();
    transport_->open(ticket_.link);
}

/// A ping comes first, so that a pause in the polling is not taken for the server's silence.
void Client::keep_alive() {
    if (status_ != Status::Connected) {
        if (now_ - last_heard_ > patience) {
            drop("the server does not answer");
        }
    } else if (pinged_at_ && now_ - *pinged_at_ > patience) {
        drop("the server has stopped answering");
    } else if (!pinged_at_ && now_ - last_heard_ > quiet_before_ping) {
        pinged_at_ = now_;
        send(Ping{});
    }
}

void Client::handle(const TransportEvent& event) {
    switch (event.kind) {
    case TransportEvent::Kind::Opened:
        last_heard_ = now_;
        // A table that has been seen is not opened anew if the server has dropped it since.
        send(Hello{ticket_.secret, ticket_.name, has_table() ? std::nullopt : ticket_.terms,
                   ticket_.seat});
        return;
    case TransportEvent::Kind::Closed:
        drop(event.text.empty() ? "the server cannot be reached" : base::printable(event.text));
        return;
    case TransportEvent::Kind::Untrusted:
        end(base::printable(event.text));
        return;
    case TransportEvent::Kind::Message:
        break;
    }
    try {
        std::visit([this](const auto& message) { take(message); }, read_server_message(event.text));
    } catch (const VersionError& error) {
        dismissal_ = Dismissal::Version;
        end(error.what());
    } catch (const base::InputError& error) {
        end(fmt::format("the server cannot be trusted: {}", base::printable(error.what())));
    }
    if (status_ == Status::Connected) {
        last_heard_ = now_;
        pinged_at_.reset();
    }
}

void Client::take(const Welcome& welcome) {
    if (terms_ && *terms_ != welcome.terms) {
        throw base::InputError("it has changed the table's terms");
    }
    if (!terms_) {
        terms_ = welcome.terms;
    }
    is_welcome_ = true;
}

void Client::take(const State& state) {
    if (!is_welcome_) {
        throw base::InputError("it has not said what is played");
    }
    Sight sight = sight_of(*terms_, state, seen_);
    if (status_ == Status::Connected) {
        check_consent(*seen_, sight, unanswered_);
        note_declined(state);
    }
    seen_ = std::move(sight);
    seen_at_ = now_;
    has_changed_ = true;
    last_id_ = std::max(last_id_, state.done);
    std::erase_if(unanswered_, [&](const Request& request) { return request.id <= state.done; });
    if (std::exchange(status_, Status::Connected) != Status::Connected) {
        failures_ = 0;
        trouble_.clear();
        for (const Request& request : unanswered_) {
            send(request);
        }
    }
}

void Client::take(const Said& said) {
    if (status_ == Status::Connected) {
        note(said);
    }
}

void Client::take(const Refused& refused) {
    std::erase_if(unanswered_, [&](const Request& request) { return request.id == refused.id; });
    has_changed_ = true;
    note(refused);
}

void Client::take(const Goodbye& goodbye) {
    const bool may_pass = goodbye.why == Dismissal::Full || goodbye.why == Dismissal::TooFast ||
                          goodbye.why == Dismissal::Slow;
    if (may_pass && (has_table() || ticket_.is_returning)) {
        drop(goodbye.reason);
    } else {
        dismissal_ = goodbye.why;
        end(goodbye.reason);
    }
}

void Client::note_declined(const State& next) {
    const State& was = state();
    if (was.pending && was.pending->by == was.seat && !next.pending && next.step == was.step &&
        next.ending == was.ending) {
        note(Declined{was.pending->proposal});
    }
}

void Client::note(Notice notice) {
    if (notices_.size() < most_notices) {
        notices_.push_back(std::move(notice));
    }
}

void Client::drop(std::string why) {
    ++failures_;
    // A host who has left may have taken the server along.
    const bool is_closed = has_table() && state().has_anyone(Presence::Left);
    const bool is_in_vain = !has_table() && !ticket_.is_returning && failures_ >= most_first_tries;
    if (is_closed || is_in_vain) {
        end(is_closed ? "the table is closed" : std::move(why));
        return;
    }
    hang_up(has_table() ? Status::Reconnecting : Status::Connecting, std::move(why));
    next_try_ = now_ + pause_after(failures_);
}

void Client::end(std::string why) {
    hang_up(Status::Ended, std::move(why));
    unanswered_.clear();
}

void Client::hang_up(Status status, std::string why) {
    transport_->close();
    has_socket_ = false;
    is_welcome_ = false;
    status_ = status;
    trouble_ = std::move(why);
    has_changed_ = true;
}

void Client::request(Request request) {
    if (status_ == Status::Ended || !seat()) {
        return;
    }
    if (unanswered_.size() >= most_unanswered) {
        note(Refused{0, "the server has yet to answer"});
        return;
    }
    request.id = ++last_id_;
    request.game = state().game;
    request.step = state().step;
    if (status_ == Status::Connected) {
        send(request);
    }
    unanswered_.push_back(std::move(request));
    has_changed_ = true;
}

void Client::send(const VisitorMessage& message) {
    transport_->send(write_visitor_message(message));
}

}  // namespace teahouse::net
