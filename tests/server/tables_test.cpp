#include <chrono>
#include <variant>
#include <vector>

#include "rules/records/records.h"
#include "tests/server/party.h"
#include "tests/support/catch.h"

namespace teahouse::testing {
namespace {

using namespace std::chrono_literals;
using net::Client;
using net::Proposal;
using rules::Cause;
using rules::Ending;
using rules::Result;
using rules::SeatId;

TEST_CASE("Every rule is played to its end with each of its openings") {
    rules::Random random(19);
    for (const rules::Variant& variant : rules::all_variants()) {
        for (const rules::Opening opening : variant.openings) {
            INFO(variant.name << " " << info_of(opening).name);
            const bool may_be_small = variant.game == rules::GameKind::Gomoku;
            rules::Referee referee(
                may_be_small ? *rules::parse_rules("gomoku 9x9 " + std::string(variant.name))
                             : variant.start(),
                opening);
            Party party;
            Client& host = party.open({referee});
            Client& guest = party.join();
            while (!referee.position().is_over()) {
                const rules::Action action = random.pick(referee.legal_actions());
                (referee.turn().seat == SeatId::First ? host : guest).act(action);
                referee.act(action);
                party.pass(10ms);
            }
            CHECK(guest.referee() == referee);
            CHECK(host.state().ending == referee.position().ending());
            const rules::Record record = party.watch().record();
            CHECK(rules::referee_of(record) == referee);
            CHECK(record.names[referee.side_of(SeatId::First)] == "Ann");
        }
    }
}

TEST_CASE("A move out of turn, from a watcher or against the rules changes nothing") {
    Party party;
    Stranger first(party.server, party.link);
    const auto move = [](int id, int step, const char* action) {
        return net::Request{net::Request::Kind::Act, id, 1, step, action};
    };
    first.ask(net::Hello{net::new_key(), "", terms_of("freestyle")});
    CHECK_THAT(first.ask(move(1, 0, "h8")), mentions("still free"));
    Client& second = party.join();
    first.ask(move(2, 0, "h8"));
    CHECK_THAT(first.ask(move(3, 1, "h9")), mentions("not your turn"));
    party.settle();
    party.play("h9");

    Stranger third(party.server, party.link);
    CHECK_THAT(third.ask(net::Hello{net::new_key()}), !mentions("\"seat\":"));
    party.settle();
    const net::State before = second.state();
    CHECK(before.watchers == 1);
    CHECK_THAT(third.ask(move(1, 2, "a1")), mentions("only watching"));
    CHECK_THAT(third.ask(net::Say{}), mentions("only watching"));
    CHECK_THAT(first.ask(move(4, 2, "h9")), mentions("illegal"));
    CHECK_THAT(first.ask(move(5, 2, "z99")), mentions("refused"));
    CHECK_THAT(first.ask(move(6, 2, "swap")), mentions("illegal"));
    CHECK_THAT(first.ask(move(7, 0, "a1")), mentions("moved on"));
    CHECK_THAT(first.ask(net::Request{.kind = net::Request::Kind::Accept, .id = 8, .game = 1}),
               mentions("not on offer"));
    first.ask(move(2, 2, "a1"));
    party.settle();
    CHECK(second.state() == before);
    CHECK(before.actions == "h8 h9");
}

TEST_CASE("No message tells a secret") {
    Party party;
    const std::string secret = party.open(terms_of("pente")).ticket().secret;
    const std::string heard = Stranger(party.server, party.link).ask(net::Hello{net::new_key()});
    CHECK_THAT(heard, mentions("Ann") && !mentions(secret));
}

TEST_CASE("The clocks start with the guest, gain their increment, and fall") {
    Party party;
    Client& host = party.open(terms_of("freestyle", {4s, 1s}));
    party.pass(3s);
    Client& guest = party.join();
    party.pass(1s);
    CHECK(guest.clock(SeatId::First).remaining() == 3s);
    party.play("h8");
    party.pass(3999ms);
    CHECK(host.clock(SeatId::First).remaining() == 4s);
    CHECK(host.clock(SeatId::Second).remaining() == 1ms);
    party.server.now += 1ms;
    party.play("h9");
    CHECK(host.state().actions == "h8");
    CHECK(rules::ending_of(guest.record()) == Ending{Result::OneWins, Cause::Time});
}

TEST_CASE("A turn of several boxes has one time for a move") {
    Party party;
    const Client& host = party.open({rules::Referee(dots_board(2, 1)), {.move = 2s}});
    party.join();
    party.play("a1-b1 a2-b2 a1-a2");
    party.pass(1500ms);
    party.play("b1-b2");
    party.pass(500ms);
    CHECK(host.state().ending == Ending{Result::OneWins, Cause::Time});
}

TEST_CASE("Whoever resigns after a swap loses with the colour that they have") {
    Party party;
    Client& host = party.open(terms_of("standard", {}, rules::Opening::Swap2));
    party.join();
    party.play("h8 h9 j10 swap a1 a3");
    host.resign();
    party.settle();
    CHECK(rules::ending_of(host.record()) == Ending{Result::OneWins, Cause::Resignation});
    CHECK(host.record().names[rules::Player::One] == "Ben");
}

TEST_CASE("A draw stands until the other has moved, and is not asked for twice") {
    Party party;
    Client& host = party.open(terms_of("freestyle"));
    Client& guest = party.join();
    host.propose(Proposal::Draw);
    party.play("h8");
    CHECK(guest.state().pending == net::Pending{Proposal::Draw, SeatId::First});
    party.play("h9");
    CHECK_FALSE(guest.state().pending);

    host.propose(Proposal::Draw);
    party.settle();
    guest.answer(false);
    party.settle();
    CHECK(std::holds_alternative<net::Declined>(host.take_notices().at(0)));
    host.propose(Proposal::Draw);
    party.settle();
    CHECK(refusal_of(host) == "that has just been declined");

    guest.propose(Proposal::Draw);
    party.settle();
    host.answer(true);
    party.settle();
    CHECK(guest.state().ending == Ending{Result::Draw, Cause::Agreement});
}

TEST_CASE("A take-back must be granted, and undoes the asker's last action and all since") {
    Party party;
    Client& host = party.open({rules::Referee(played(gomoku(), "a1 a2"))});
    Client& guest = party.join();
    CHECK_FALSE(host.may_propose(Proposal::TakeBack));
    host.propose(Proposal::TakeBack);
    party.settle();
    CHECK(refusal_of(host) == "you have no move to take back");

    party.play("h8 h9 j8 j9");
    for (const char* const left : {"h8 h9", ""}) {
        REQUIRE(host.may_propose(Proposal::TakeBack));
        host.propose(Proposal::TakeBack);
        party.settle();
        host.answer(true);
        party.settle();
        CHECK(refusal_of(host) == "that is not on offer");
        guest.answer(true);
        party.settle();
        CHECK(guest.state().actions == left);
        CHECK(host.may_act());
    }
    CHECK(guest.referee().game().ply() == 2);
}

TEST_CASE("A rematch changes the colours and winds the clocks") {
    Party party;
    Client& host = party.open(terms_of("pente", {60s}));
    Client& guest = party.join();
    const Client& watcher = party.watch();
    party.pass(2s);
    party.play("0");
    guest.resign();
    guest.propose(Proposal::Rematch);
    party.settle();
    host.answer(true);
    party.settle();
    CHECK(host.is_settled());
    CHECK(host.seat() == SeatId::Second);
    CHECK(host.clock(SeatId::Second).left == 60s);
    CHECK(watcher.record().names[rules::Player::One] == "Ben");
    CHECK(guest.may_act());
    party.play("0 R1");
    CHECK(watcher.state().game == 2);
    CHECK(watcher.state().actions == "0 R1");
}

TEST_CASE("Everybody hears a phrase, but not a flood of them, and sees a new name") {
    Party party;
    Client& host = party.open(terms_of("dots"));
    party.join().rename(" <i>Kit</i>\n");
    Client& watcher = party.watch();
    for (int count = 0; count < 10; ++count) {
        host.say(net::Phrase::GoodLuck);
    }
    party.settle();
    const std::vector<net::Notice> heard = watcher.take_notices();
    CHECK(heard.size() == 4);
    CHECK(std::get<net::Said>(heard.at(0)) == net::Said{SeatId::First, net::Phrase::GoodLuck});
    CHECK(watcher.state().seats[SeatId::Second].name == "<i>Kit</i>");
}

TEST_CASE("Leaving resigns a game, and closes a table that has no guest") {
    Party party;
    Client& host = party.open(terms_of("dots"));
    SECTION("in play") {
        Client& guest = party.join();
        host.leave();
        party.settle();
        CHECK(guest.state().ending == Ending{Result::TwoWins, Cause::Resignation});
        CHECK_FALSE(guest.may_propose(Proposal::Rematch));
        party.server.kill();
        party.settle();
        CHECK(guest.trouble() == "the table is closed");
    }
    SECTION("alone") {
        host.leave();
        party.pass(100ms);
        party.pass(100ms);
        CHECK(party.join().dismissal() == net::Dismissal::NoTable);
    }
}

TEST_CASE("A seat goes to its secret's newest connection, and a code to its first opener") {
    Party party;
    Client& first = party.open(terms_of("dots"));
    CHECK(party.open(terms_of("pente")).dismissal() == net::Dismissal::Taken);
    Client& second = party.come(first.ticket());
    party.pass(4s);
    CHECK(first.dismissal() == net::Dismissal::Replaced);
    CHECK(second.seat() == SeatId::First);
    CHECK(second.state().seats[SeatId::First].presence == net::Presence::Here);
    CHECK(second.state().seats[SeatId::Second].presence == net::Presence::Free);
    first.try_again();
    party.settle();
    CHECK(first.status() == Client::Status::Connected);
    CHECK(second.status() == Client::Status::Ended);
}

TEST_CASE("Past a limit the server refuses") {
    Party party({.tables = 1, .watchers = 1, .messages_per_second = 5});
    Client& host = party.open(terms_of("dots"));
    const auto open_another = [&]() -> Client& {
        return party.come(
            {{party.link.server, net::new_key()}, net::new_key(), "", terms_of("dots")});
    };
    Stranger stranger(party.server, party.link);
    SECTION("tables, unless one is finished and empty") {
        CHECK(open_another().dismissal() == net::Dismissal::Full);
        party.join();
        host.resign();
        CHECK(open_another().dismissal() == net::Dismissal::Full);
        party.clients.clear();
        CHECK(open_another().has_table());
    }
    SECTION("watchers, who keep no player out") {
        CHECK(party.watch().has_table());
        CHECK(party.watch().dismissal() == net::Dismissal::Full);
        CHECK(party.join().seat());
    }
    SECTION("messages") {
        stranger.ask(net::Hello{});
        for (int count = 1; count < 10; ++count) {
            CHECK_THAT(stranger.ask(net::Ping{}), mentions("ping"));
        }
        party.pass(200ms);
        CHECK_THAT(stranger.ask(net::Ping{}), mentions("ping"));
        CHECK_THAT(stranger.ask(net::Ping{}), mentions("too-fast") && mentions("closed"));
    }
    SECTION("silence") {
        party.pass(11s);
        CHECK_THAT(stranger.hear(), mentions("no hello") && mentions("closed"));
    }
    SECTION("idleness") {
        party.join();
        party.pass(167h);
        CHECK(host.status() == Client::Status::Connected);
        party.pass(2h);
        CHECK_THAT(host.trouble(), mentions("idle"));
    }
    SECTION("another version") {
        CHECK_THAT(stranger.say(R"({"type":"hello","version":0})"),
                   mentions("this Teahouse needs an update") && mentions("closed"));
    }
    SECTION("a move before the hello") {
        CHECK_THAT(stranger.ask(net::Request{.id = 1}), mentions("hello must come first"));
    }
}

}  // namespace
}  // namespace teahouse::testing
