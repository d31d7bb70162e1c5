#include <chrono>
#include <memory>
#include <string>

#include "tests/server/party.h"
#include "tests/support/catch.h"
#include "tests/support/scripted_transport.h"

namespace teahouse::testing {
namespace {

using namespace std::chrono_literals;
using net::Client;
using rules::Cause;
using rules::Result;

/// A client in the second seat, whose turn it is.
struct Duped {
    Duped() {
        state.seats.values.fill({net::Presence::Here});
        tell(net::Welcome{terms_of("freestyle")});
        tell(state);
    }

    void tell(const net::ServerMessage& message) {
        script.say(net::write_server_message(message));
        client.poll({});
    }

    /// What the client makes of `state`.
    std::string verdict() {
        tell(state);
        return client.status() == Client::Status::Ended ? client.trouble() : "";
    }

    Script script;
    Client client{{.secret = net::new_key()}, std::make_unique<ScriptedTransport>(script)};
    net::State state{.step = 3, .actions = "a1 a2 h8", .seat = rules::SeatId::Second};
};

TEST_CASE_METHOD(Duped, "A client believes only what the rules and its own requests bear out") {
    REQUIRE(client.may_act());
    std::string wanted;
    SECTION("an illegal move") {
        state.actions += " h8";
        wanted = "illegal";
    }
    SECTION("a move in its name") {
        client.act(rules::parse_action(gomoku(), "h9"));
        state.actions += " a9";
        wanted = "made a move for you";
    }
    SECTION("a take-back") {
        state.actions = "a1 a2";
        wanted = "taken moves back";
    }
    SECTION("a row that is not there") {
        state.ending = {Result::OneWins, Cause::Row};
        wanted = "not the board's";
    }
    SECTION("a flag with no clock") {
        state.ending = {Result::OneWins, Cause::Time};
        wanted = "not the board's";
    }
    SECTION("its resignation") {
        state.ending = {Result::OneWins, Cause::Resignation};
        wanted = "resigned for you";
    }
    SECTION("its consent to a draw") {
        state.ending = {Result::Draw, Cause::Agreement};
        wanted = "draw for you";
    }
    SECTION("another seat") {
        state.seat = rules::SeatId::First;
        wanted = "changed your seat";
    }
    SECTION("another game") {
        state = {.game = 2, .step = 4, .seats = state.seats, .seat = rules::SeatId::First};
        wanted = "another game";
    }
    SECTION("an earlier state") {
        state.step = 2;
        wanted = "forgotten";
    }
    SECTION("other terms") {
        tell(net::Welcome{terms_of("renju")});
        wanted = "terms";
    }
    SECTION("another version") {
        script.say(R"({"type":"goodbye","version":2})");
        wanted = "this Teahouse needs an update";
    }
    CHECK_THAT(verdict(), mentions(wanted));
    CHECK(client.state().actions == "a1 a2 h8");
    CHECK(client.record().game.ply() == 3);
}

TEST_CASE_METHOD(Duped, "What a server writes stays short and printable") {
    state.seats[rules::SeatId::First].name = "\x1b]0;x\a" + std::string(999, 'n');
    CHECK(verdict().empty());
    CHECK(client.record().names[rules::Player::One] == "]0;x " + std::string(19, 'n'));
    tell(net::Goodbye{net::Dismissal::NoTable, "a\x1b" + std::string(9999, 'b')});
    CHECK(client.trouble() == "a " + std::string(298, 'b'));
}

TEST_CASE_METHOD(Duped, "A silent server is pinged, and then dialled again") {
    client.poll(1h);
    CHECK_THAT(script.sent.back(), mentions("ping"));
    CHECK(client.status() == Client::Status::Connected);
    client.poll(1h + 9s);
    CHECK(client.status() == Client::Status::Reconnecting);
    client.poll(1h + 10s);
    CHECK(script.opened == 2);
}

TEST_CASE("A server that was never reached is given up, unless the ticket has been there") {
    Party party;
    party.server.kill();
    const Client& newcomer = party.join();
    const Client& regular = party.come({.link = party.link, .is_returning = true});
    for (int second = 0; second < 10; ++second) {
        party.pass(1s);
    }
    CHECK(newcomer.status() == Client::Status::Ended);
    CHECK(regular.status() == Client::Status::Connecting);
}

}  // namespace
}  // namespace teahouse::testing
