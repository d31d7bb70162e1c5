#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/net/fields.h"
#include "src/net/link.h"
#include "src/net/protocol.h"
#include "src/net/terms_json.h"

namespace teahouse::net {
namespace {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

// Each in the order of its enumeration.
constexpr Words<7> request_words{"act",     "resign", "propose", "accept",
                                 "decline", "rename", "leave"};
constexpr Words<3> proposal_words{"draw", "take-back", "rematch"};
constexpr Words<all_phrases.size()> phrase_words{"hello",      "good-luck", "nice-move", "oops",
                                                 "one-moment", "good-game", "thanks",    "bye"};
constexpr Words<4> presence_words{"free", "here", "away", "left"};
constexpr Words<8> dismissal_words{"version",  "bad-message", "no-table", "taken",
                                   "replaced", "full",        "too-fast", "slow"};
constexpr Words<4> result_words{"playing", "1", "2", "draw"};
constexpr Words<11> cause_words{"row",        "captures", "foul",        "boxes",
                                "full-board", "passes",   "resignation", "time",
                                "agreement",  "forfeit",  "unstated"};

/// Far enough from the end of an int that counting on cannot overflow.
constexpr int largest_count = 1'000'000'000;
constexpr std::size_t longest_reason = 300;

template <typename Enum>
std::string_view word_of(Enum value, std::span<const std::string_view> words) {
    return words[static_cast<std::size_t>(value)];
}

int seat_number(SeatId seat) {
    return static_cast<int>(seat) + 1;
}

SeatId seat_in(const Field& field) {
    return static_cast<SeatId>(field.number(1, 2) - 1);
}

int count_in(const Field& field) {
    return static_cast<int>(field.number(0, largest_count));
}

std::string name_in(const Field& field) {
    return field ? clean_name(field.text()) : "";
}

std::string reason_in(const Field& field) {
    return base::printable(std::string_view(field.text()).substr(0, longest_reason));
}

bool names_proposal(Request::Kind kind) {
    return kind == Request::Kind::Propose || kind == Request::Kind::Accept ||
           kind == Request::Kind::Decline;
}

// Writing.

Json message_json(const Ping& /*ping*/) {
    return {{"type", "ping"}};
}

Json message_json(const Hello& hello) {
    Json json{{"type", "hello"}, {"version", protocol_version}, {"name", hello.name}};
    if (!hello.secret.empty()) {
        json["secret"] = hello.secret;
    }
    if (hello.terms) {
        json["terms"] = json_of(*hello.terms);
        json["seat"] = seat_number(hello.seat);
    }
    return json;
}

Json message_json(const Request& request) {
    Json json{{"type", word_of(request.kind, request_words)},
              {"id", request.id},
              {"game", request.game},
              {"step", request.step}};
    if (request.kind == Request::Kind::Act) {
        json["action"] = request.action;
    } else if (request.kind == Request::Kind::Rename) {
        json["name"] = request.name;
    } else if (names_proposal(request.kind)) {
        json["proposal"] = word_of(request.proposal, proposal_words);
    }
    return json;
}

Json message_json(const Say& say) {
    return {{"type", "say"}, {"phrase", word_of(say.phrase, phrase_words)}};
}

Json message_json(const Welcome& welcome) {
    return {{"type", "welcome"}, {"version", protocol_version}, {"terms", json_of(welcome.terms)}};
}

Json occupant_json(const Occupant& occupant) {
    return {{"presence", word_of(occupant.presence, presence_words)},
            {"name", occupant.name},
            {"left", json_of(occupant.left)},
            {"this_turn", occupant.this_turn.count()}};
}

Json message_json(const State& state) {
    Json json{{"type", "state"},
              {"game", state.game},
              {"step", state.step},
              {"actions", state.actions},
              {"seats", Json::array({occupant_json(state.seats[SeatId::First]),
                                     occupant_json(state.seats[SeatId::Second])})},
              {"watchers", state.watchers},
              {"running", state.is_clock_running},
              {"done", state.done}};
    if (state.ending) {
        json["ending"] = {{"result", word_of(state.ending->result, result_words)},
                          {"cause", word_of(state.ending->cause, cause_words)}};
    }
    if (state.pending) {
        json["pending"] = {{"proposal", word_of(state.pending->proposal, proposal_words)},
                           {"by", seat_number(state.pending->by)}};
    }
    if (state.seat) {
        json["seat"] = seat_number(*state.seat);
    }
    return json;
}

Json message_json(const Said& said) {
    return {{"type", "said"},
            {"seat", seat_number(said.seat)},
            {"phrase", word_of(said.phrase, phrase_words)}};
}

Json message_json(const Refused& refused) {
    return {{"type", "refused"}, {"id", refused.id}, {"reason", refused.reason}};
}

Json message_json(const Goodbye& goodbye) {
    return {{"type", "goodbye"},
            {"version", protocol_version},
            {"why", word_of(goodbye.why, dismissal_words)},
            {"reason", goodbye.reason}};
}

template <typename Message>
std::string text_of(const Message& message) {
    return std::visit([](const auto& one) { return message_json(one); }, message)
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Reading.

Json parse_message(std::string_view text, std::size_t most_bytes) {
    if (text.size() > most_bytes) {
        throw base::InputError(fmt::format("a message may have {} bytes at most", most_bytes));
    }
    Json json = Json::parse(text, nullptr, false);
    if (!json.is_object()) {
        throw base::InputError("a message must be a JSON object");
    }
    return json;
}

/// Before all else, since another version may have other types.
void check_version(const Field& message, bool is_from_server) {
    if (!message["version"] && message["type"].text() != (is_from_server ? "welcome" : "hello")) {
        return;
    }
    const int theirs = count_in(message["version"]);
    if (theirs != protocol_version) {
        const int server = is_from_server ? theirs : protocol_version;
        const int visitor = is_from_server ? protocol_version : theirs;
        throw VersionError(fmt::format(
            "the server speaks version {} of the protocol and this Teahouse version {}, so {} "
            "needs an update",
            server, visitor, server < visitor ? "the server" : "this Teahouse"));
    }
}

Hello hello_in(const Field& message) {
    Hello hello{.name = name_in(message["name"])};
    if (message["secret"] || message["terms"]) {
        hello.secret = message["secret"].text();
        if (!is_key(hello.secret)) {
            message["secret"].refuse("26 letters of lower-case base 32");
        }
    }
    if (message["terms"]) {
        hello.terms = terms_in(message["terms"]);
        hello.seat = message["seat"] ? seat_in(message["seat"]) : SeatId::First;
    }
    return hello;
}

Request request_in(const Field& message) {
    Request request{.kind = message["type"].choice<Request::Kind>(request_words),
                    .id = static_cast<int>(message["id"].number(1, largest_count)),
                    .game = count_in(message["game"]),
                    .step = count_in(message["step"])};
    if (request.kind == Request::Kind::Act) {
        request.action = base::printable(message["action"].text());
    } else if (request.kind == Request::Kind::Rename) {
        request.name = name_in(message["name"]);
    } else if (names_proposal(request.kind)) {
        request.proposal = message["proposal"].choice<Proposal>(proposal_words);
    }
    return request;
}

Occupant occupant_in(const Field& field) {
    return {field["presence"].choice<Presence>(presence_words), name_in(field["name"]),
            time_in(field["left"]), time_in(field["this_turn"]).value_or(Milliseconds(0))};
}

State state_in(const Field& message) {
    State state{.game = count_in(message["game"]),
                .step = count_in(message["step"]),
                .actions = base::printable(message["actions"].text()),
                .seats = {{occupant_in(message["seats"].of_pair(0)),
                           occupant_in(message["seats"].of_pair(1))}},
                .watchers = count_in(message["watchers"]),
                .is_clock_running = message["running"].flag(),
                .done = count_in(message["done"])};
    if (const Field ending = message["ending"]) {
        state.ending = {ending["result"].choice<rules::Result>(result_words),
                        ending["cause"].choice<rules::Cause>(cause_words)};
        if (state.ending->result == rules::Result::Playing) {
            ending["result"].refuse("1, 2 or draw");
        }
    }
    if (const Field pending = message["pending"]) {
        state.pending = {pending["proposal"].choice<Proposal>(proposal_words),
                         seat_in(pending["by"])};
    }
    if (message["seat"]) {
        state.seat = seat_in(message["seat"]);
    }
    return state;
}

}  // namespace

std::string write_visitor_message(const VisitorMessage& message) {
    return text_of(message);
}

std::string write_server_message(const ServerMessage& message) {
    return text_of(message);
}

VisitorMessage read_visitor_message(std::string_view json) {
    const Json parsed = parse_message(json, max_visitor_message_bytes);
    const Field message(&parsed, "message");
    check_version(message, false);
    const std::string& type = message["type"].text();
    if (type == "ping") {
        return Ping{};
    }
    if (type == "hello") {
        return hello_in(message);
    }
    if (type == "say") {
        return Say{message["phrase"].choice<Phrase>(phrase_words)};
    }
    return request_in(message);
}

ServerMessage read_server_message(std::string_view json) {
    const Json parsed = parse_message(json, max_server_message_bytes);
    const Field message(&parsed, "message");
    check_version(message, true);
    const std::string& type = message["type"].text();
    if (type == "ping") {
        return Ping{};
    }
    if (type == "welcome") {
        return Welcome{terms_in(message["terms"])};
    }
    if (type == "state") {
        return state_in(message);
    }
    if (type == "said") {
        return Said{seat_in(message["seat"]), message["phrase"].choice<Phrase>(phrase_words)};
    }
    if (type == "refused") {
        return Refused{count_in(message["id"]), reason_in(message["reason"])};
    }
    if (type == "goodbye") {
        return Goodbye{message["why"].choice<Dismissal>(dismissal_words),
                       reason_in(message["reason"])};
    }
    message["type"].refuse("one of ping, welcome, state, said, refused, goodbye");
}

}  // namespace teahouse::net
