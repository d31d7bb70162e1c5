#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/net/protocol.h"
#include "src/server/play.h"

namespace teahouse::server {

using rules::Milliseconds;
using rules::SeatId;

/// What a table knows of a seat's owner, and tells to nobody else.
struct Claim {
    std::string secret{};  ///< Empty while the seat is free.
    int done = 0;          ///< The last request that was carried out.
};

/// All that a table is made again from.
struct SavedTable {
    /// The terms, as the message that tells them: far smaller than their Referee.
    std::string welcome;
    net::State state;
    rules::PerSeat<Claim> claims;
};

/// Two seats and their games. It knows no connection, and is told the time.
class Table {
public:
    Table(const net::Terms& terms, Milliseconds now);
    /// With nobody there, and the clocks held. Throws InputError if it does not make sense.
    Table(SavedTable saved, Milliseconds now);

    const SavedTable& saved() const { return saved_; }
    /// As a watcher sees it.
    const net::State& state() const { return saved_.state; }
    bool is_playing() const;
    /// Its opener has left before a guest came.
    bool is_abandoned() const;
    Milliseconds last_change() const { return last_change_; }

    std::optional<SeatId> seat_of(std::string_view secret) const;
    std::optional<SeatId> free_seat() const;
    void take_seat(SeatId seat, std::string secret, std::string name);
    void set_present(SeatId seat, bool is_present);

    /// Runs the clock up to `now`, which comes before any other change. Returns whether that has
    /// started a clock or felled a flag.
    bool advance(Milliseconds now);
    /// After a time that was the server's fault: the clock waits for its player, for a while.
    void hold_clocks(Milliseconds now);

    /// Throws InputError, and changes nothing, if it is refused. One that was done is let pass.
    void carry_out(SeatId seat, const net::Request& request);

private:
    net::Terms terms() const;
    rules::Clock clock_of(SeatId seat) const;
    void set_clock(SeatId seat, const rules::Clock& clock);
    void update_running();

    void check_request(SeatId seat, const net::Request& request) const;
    void act(SeatId seat, std::string_view word);
    void propose(SeatId seat, net::Proposal proposal);
    void answer(SeatId seat, net::Proposal proposal, bool is_granted);
    void leave(SeatId seat);
    void take_back(SeatId asker);
    void begin_rematch();
    void lose(SeatId seat, rules::Cause cause);
    void finish(rules::Ending ending);
    void take_step();

    SavedTable saved_;
    rules::TimeControl time_control_;
    Play play_;
    Milliseconds now_;
    Milliseconds last_change_;
    std::optional<Milliseconds> held_until_;
    /// What was declined since the last step, and so cannot be asked for again.
    std::vector<net::Pending> declined_;
};

}  // namespace teahouse::server
