#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "src/app/core/context.h"
#include "src/app/friends/network.h"
#include "src/net/client.h"

namespace teahouse::app {

/// This program's place at one table on a server, as a player or a watcher. It goes on whatever
/// the window shows: it keeps the seat and the finished games on disk, and tells the news.
class OnlineSeat {
public:
    /// `kept` has the ticket's link and secret. With a `server`, this program holds the table.
    OnlineSeat(Context& context, net::Ticket ticket, storage::KeptSeat kept,
               std::unique_ptr<OwnServer> server);

    void tick();

    const net::Client& client() const { return client_; }
    const OwnServer* own_server() const { return server_.get(); }
    /// As a guest needs it.
    net::Link link() const;
    /// It has stopped trying to connect.
    bool is_closed() const { return client_.status() == net::Client::Status::Ended; }
    /// Whether somebody could miss this seat, so that it must not be given up by a slip.
    bool is_awaited() const;
    const std::deque<std::string>& talk() const { return talk_; }

    /// Whether the table has been seen. What follows needs that.
    bool has_table() const { return record_.has_value(); }
    /// These two include an action that is still on its way to the server.
    const Record& record() const { return *record_; }
    const rules::Referee& referee() const { return *referee_; }
    const net::State& state() const { return client_.state(); }
    /// None for a watcher.
    std::optional<Player> own_side() const;
    /// Whoever holds this colour must act next.
    Player actor() const { return referee_->side_of(referee_->turn().seat); }
    std::string name_of(rules::SeatId seat) const;
    std::string name_of(Player player) const { return name_of(referee_->seat_of(player)); }
    bool is_waiting() const;
    bool is_over() const { return state().ending.has_value(); }
    /// What the other seat has proposed to this one.
    std::optional<net::Proposal> question() const;

    /// Returns why it is refused, as a sentence, or nothing.
    std::string act(rules::Action action);
    void resign() { client_.resign(); }
    void propose(net::Proposal proposal) { client_.propose(proposal); }
    void answer(bool is_granted) { client_.answer(is_granted); }
    void say(net::Phrase phrase) { client_.say(phrase); }
    void try_again() { client_.try_again(); }
    void rename(const std::string& name) { client_.rename(name); }

    /// For good. It needs a few more ticks to tell the server.
    void leave();
    bool has_left() const;

    /// While its screen is not showing, it calls the player back when it is their turn.
    bool is_in_view = false;

private:
    void catch_up();
    void tell_changes(const net::State& before);
    void tell(const net::Notice& notice);
    void keep();
    void call_back();

    Context& context_;
    std::unique_ptr<OwnServer> server_;
    net::Client client_;
    storage::KeptSeat kept_;
    bool is_kept_ = true;
    std::optional<Record> record_;
    std::optional<rules::Referee> referee_;
    std::optional<net::State> told_;
    std::size_t actions_told_ = 0;
    std::deque<std::string> talk_;
    std::optional<net::Milliseconds> called_at_;
    std::optional<net::Milliseconds> left_at_;
};

}  // namespace teahouse::app
