#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/record.h"
#include "src/net/link.h"
#include "src/net/protocol.h"
#include "src/net/scrutiny.h"
#include "src/net/transport.h"

namespace teahouse::net {

/// All that it takes to come to a table. Whoever keeps the link and the secret can come back.
struct Ticket {
    /// To open a table, its code is a new_key().
    Link link;
    /// A new_key() takes the free seat, or watches if there is none. Empty only watches.
    std::string secret{};
    std::string name{};
    /// To open the table, and sit in `seat`.
    std::optional<Terms> terms{};
    SeatId seat = SeatId::First;
    /// The table was reached before, so a server that does not answer is waited for.
    bool is_returning = false;
};

/// The other seat has turned down what this one proposed.
struct Declined {
    Proposal proposal = Proposal::Draw;
};

/// What happens once, and does not show in the State.
using Notice = std::variant<Said, Refused, Declined>;

/// One seat or watcher. It reads no clock and never waits. It checks all that the server says
/// against the rules, connects again after a drop, and repeats what was not acknowledged.
class Client {
public:
    enum class Status : std::uint8_t {
        Connecting,
        Connected,
        Reconnecting,
        Ended,  ///< For good; trouble() says why. What was known of the table stays.
    };

    /// Nothing is opened until the first poll(). Throws InputError if the terms cannot be sent.
    Client(Ticket ticket, std::unique_ptr<Transport> transport);

    /// Takes in what has come. `now` is from any steady clock. Returns whether the status or the
    /// table has changed.
    bool poll(Milliseconds now);
    /// Until poll() may have something to do, if the transport can wait.
    void wait_for(Milliseconds time) { transport_->wait_for(time); }
    /// Connects at the next poll(), without the pause between tries; also once it has Ended.
    void try_again();
    std::vector<Notice> take_notices();

    const Ticket& ticket() const { return ticket_; }
    Status status() const { return status_; }
    /// A printable clause that says why it is not connected, such as "there is no such table".
    const std::string& trouble() const { return trouble_; }
    /// If it was the server that ended it.
    std::optional<Dismissal> dismissal() const { return dismissal_; }

    /// Whether the table has been seen. The next five need that.
    bool has_table() const { return seen_.has_value(); }
    const Terms& terms() const { return *terms_; }
    const State& state() const { return seen_->state; }
    /// The game, with acknowledged actions only.
    const rules::Referee& referee() const { return seen_->referee; }
    /// The same with its names, time control and ending, to keep or review. It is made anew.
    rules::Record record() const;
    /// As of the last poll().
    rules::Clock clock(SeatId seat) const;

    /// None for a watcher.
    std::optional<SeatId> seat() const { return seen_ ? seen_->state.seat : std::nullopt; }
    /// Both seats are taken, and the game has not ended.
    bool is_playing() const;
    /// It is this seat's turn, and no action is on its way.
    bool may_act() const;
    /// Whether propose() could be granted now.
    bool may_propose(Proposal proposal) const;
    /// The action that is sent and not yet acknowledged.
    std::optional<rules::Action> action_under_way() const;
    /// Whether no request waits for its answer.
    bool is_settled() const { return unanswered_.empty(); }

    /// Throws InputError, and sends nothing, unless may_act() and the rules allow the action.
    void act(rules::Action action);
    /// These do nothing for a watcher. The server may answer with a Refused.
    void resign();
    void propose(Proposal proposal);
    /// Grants or declines what the other seat has proposed.
    void answer(bool is_granted);
    void say(Phrase phrase);
    void rename(std::string_view name);
    /// Gives up the seat for good, which resigns a game in play. Poll until is_settled().
    void leave();

private:
    void connect();
    void keep_alive();
    void handle(const TransportEvent& event);
    void take(const Ping& /*ping*/) {}
    void take(const Welcome& welcome);
    void take(const State& state);
    void take(const Said& said);
    void take(const Refused& refused);
    void take(const Goodbye& goodbye);
    void note_declined(const State& next);
    void note(Notice notice);
    void drop(std::string why);
    void end(std::string why);
    void hang_up(Status status, std::string why);
    void request(Request request);
    void send(const VisitorMessage& message);

    Ticket ticket_;
    std::unique_ptr<Transport> transport_;
    Status status_ = Status::Connecting;
    std::string trouble_;
    std::optional<Dismissal> dismissal_;
    bool has_changed_ = false;

    Milliseconds now_{};
    bool has_socket_ = false;
    bool is_welcome_ = false;  ///< On this socket.
    int failures_ = 0;         ///< In a row.
    std::optional<Milliseconds> next_try_;
    Milliseconds last_heard_{};
    std::optional<Milliseconds> pinged_at_;

    std::optional<Terms> terms_;
    std::optional<Sight> seen_;
    Milliseconds seen_at_{};

    int last_id_ = 0;
    std::deque<Request> unanswered_;
    std::vector<Notice> notices_;
};

}  // namespace teahouse::net
