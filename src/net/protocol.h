#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "rules/clock.h"
#include "rules/referee.h"

/// What a server and its visitors say to each other, as docs/protocol.md describes it.
namespace teahouse::net {

using rules::Milliseconds;
using rules::PerSeat;
using rules::SeatId;

inline constexpr int protocol_version = 1;
inline constexpr std::size_t max_visitor_message_bytes = 16 << 10;
inline constexpr std::size_t max_server_message_bytes = 64 << 10;
inline constexpr int max_name_characters = 24;
/// Of a clock, and of each part of a time control.
inline constexpr Milliseconds max_time = std::chrono::hours(24 * 20);

/// One short line that is safe to show: what both sides make of any name that they are given.
std::string clean_name(std::string_view name);

/// What is played at a table, in each of its games.
struct Terms {
    /// The board, the opening, and any actions that are already taken.
    rules::Referee start;
    rules::TimeControl time_control{};
    rules::StoneColour first_colour = rules::StoneColour::Black;  ///< Player One's stones.

    bool operator==(const Terms&) const = default;
};

/// All that can be said.
enum class Phrase : std::uint8_t {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    Thanks,
    Bye
};
inline constexpr std::array all_phrases{Phrase::Hello,  Phrase::GoodLuck,  Phrase::NiceMove,
                                        Phrase::Oops,   Phrase::OneMoment, Phrase::GoodGame,
                                        Phrase::Thanks, Phrase::Bye};
/// Such as "Good luck!".
std::string_view words_of(Phrase phrase);

/// What takes both seats' consent. A take-back undoes the asker's last action and all since.
enum class Proposal : std::uint8_t { Draw, TakeBack, Rematch };

// From a visitor.

/// The first message of every connection.
struct Hello {
    /// Made by the visitor, so that a lost answer cannot lose the seat. Without one, they watch.
    std::string secret{};
    std::string name{};
    /// Opens the table, unless this secret has done so already.
    std::optional<Terms> terms{};
    SeatId seat = SeatId::First;  ///< The one that the opener takes.

    bool operator==(const Hello&) const = default;
};

/// Something that a seat does at the table.
struct Request {
    enum class Kind : std::uint8_t { Act, Resign, Propose, Accept, Decline, Rename, Leave };

    Kind kind = Kind::Act;
    int id = 0;  ///< Counts up for each seat, so that one that is sent again is done once.
    /// Those of the State that it answers.
    int game = 0;
    int step = 0;
    std::string action{};                ///< Of an Act, as rules::format_action() spells it.
    Proposal proposal = Proposal::Draw;  ///< Of a Propose, an Accept or a Decline.
    std::string name{};                  ///< Of a Rename.

    bool operator==(const Request&) const = default;
};

struct Say {
    Phrase phrase = Phrase::Hello;

    bool operator==(const Say&) const = default;
};

/// Either side's sign of life. The server answers one with another.
struct Ping {
    bool operator==(const Ping&) const = default;
};

using VisitorMessage = std::variant<Ping, Hello, Request, Say>;

// From the server.

/// The answer to a Hello. A State follows.
struct Welcome {
    Terms terms;

    bool operator==(const Welcome&) const = default;
};

enum class Presence : std::uint8_t {
    Free,  ///< Nobody has taken the seat yet.
    Here,
    Away,  ///< Not connected just now.
    Left,  ///< For good.
};

struct Occupant {
    Presence presence = Presence::Free;
    std::string name{};  ///< It may be empty.
    /// As in rules::Clock, when the message was sent.
    std::optional<Milliseconds> left{};
    Milliseconds this_turn{};

    bool operator==(const Occupant&) const = default;
};

struct Pending {
    Proposal proposal = Proposal::Draw;
    SeatId by = SeatId::First;

    bool operator==(const Pending&) const = default;
};

/// The whole table, sent after each change once that is on disk. Its seats are the Referee's: for a
/// rematch the two players change places.
struct State {
    int game = 1;           ///< A rematch adds one.
    int step = 0;           ///< Every action, take-back and rematch adds one.
    std::string actions{};  ///< Those since the terms' start, with spaces between.
    PerSeat<Occupant> seats{};
    int watchers = 0;
    bool is_clock_running = false;
    std::optional<rules::Ending> ending{};
    std::optional<Pending> pending{};

    std::optional<SeatId> seat{};  ///< The receiver's; none for a watcher.
    int done = 0;                  ///< The id of the receiver's last request that was carried out.

    bool has_anyone(Presence presence) const {
        return seats[SeatId::First].presence == presence ||
               seats[SeatId::Second].presence == presence;
    }
    bool operator==(const State&) const = default;
};

struct Said {
    SeatId seat = SeatId::First;
    Phrase phrase = Phrase::Hello;

    bool operator==(const Said&) const = default;
};

/// A request has changed nothing.
struct Refused {
    int id = 0;
    std::string reason{};  ///< A clause, such as "it is not your turn".

    bool operator==(const Refused&) const = default;
};

/// Why a connection is ended.
enum class Dismissal : std::uint8_t {
    Version,
    BadMessage,
    NoTable,
    Taken,     ///< Somebody else has opened a table with that code.
    Replaced,  ///< The seat's secret has come on a newer connection.
    Full,
    TooFast,
    Slow,  ///< No Hello came in time.
};

/// The last message of a connection.
struct Goodbye {
    Dismissal why = Dismissal::BadMessage;
    std::string reason{};  ///< A clause.

    bool operator==(const Goodbye&) const = default;
};

using ServerMessage = std::variant<Ping, Welcome, State, Said, Refused, Goodbye>;

/// The other side speaks another version of the protocol.
class VersionError : public base::InputError {
public:
    using InputError::InputError;
};

/// An action as a message spells it.
std::string word_for(const rules::Position& position, rules::Action action);

/// Throws InputError for terms that begin part of the way through a game of dots.
std::string write_visitor_message(const VisitorMessage& message);
std::string write_server_message(const ServerMessage& message);
/// These two throw InputError. The text in what they return is printable.
VisitorMessage read_visitor_message(std::string_view json);
ServerMessage read_server_message(std::string_view json);

}  // namespace teahouse::net
