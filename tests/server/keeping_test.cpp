#include <chrono>
#include <filesystem>
#include <string>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "tests/server/party.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::testing {
namespace {

using namespace std::chrono_literals;
using net::Client;
using rules::SeatId;

std::string first_journal() {
    return platform::read_file(FIXTURES "/server-1/tables.journal", 1 << 20);
}

net::Ticket ticket_of(char code, char secret) {
    return {{{.host = "127.0.0.1"}, std::string(26, code)}, std::string(26, secret)};
}

TEST_CASE("Whenever the line is cut or the server killed, each move is played once") {
    const TempFolder home;
    Party party({}, home.path());
    rules::Referee referee(dots_board(4, 4));
    Client& host = party.open({referee});
    Client& guest = party.join();
    rules::Random random(7);
    while (!referee.position().is_over()) {
        const rules::Action action = random.pick(referee.legal_actions());
        const int mishap = random.below(4);
        if (mishap == 0) {
            party.server.cut();
        }
        (referee.turn().seat == SeatId::First ? host : guest).act(action);
        referee.act(action);
        if (random.coin()) {
            party.server.settle();  // Kept, but the answer will be lost.
        }
        if (mishap == 1) {
            party.server.cut();
        } else if (mishap == 2) {
            party.server.kill();
            party.pass(1s);
            party.server.start();
        }
        party.settle();
        party.pass(3s);
        REQUIRE(host.referee() == referee);
        REQUIRE(guest.referee() == referee);
        CHECK((refusal_of(host) + refusal_of(guest) + party.server.warnings).empty());
    }
}

TEST_CASE("The time that a server is down is on nobody's clock") {
    const TempFolder home;
    Party party({}, home.path());
    const net::Ticket host = party.open(terms_of("renju", {10s})).ticket();
    const net::Ticket guest = party.join().ticket();
    party.pass(2s);
    party.play("h8");
    party.clients.clear();
    party.server.kill();
    party.pass(1h);
    party.server.start();
    const Client& waiting = party.come(host);
    party.pass(1min);
    CHECK(waiting.clock(SeatId::First).left == 8s);
    CHECK(waiting.clock(SeatId::Second).left == 10s);
    SECTION("it runs again once its player is back") {
        party.come(guest);
    }
    SECTION("or has stayed away") {
        party.pass(1min);
    }
    party.pass(3s);
    CHECK(waiting.clock(SeatId::Second).left == 7s);
}

TEST_CASE("A journal of format 1 opens whole") {
    const TempFolder home;
    home.write("tables.journal", first_journal());
    Party party({}, home.path());
    const Client& opener = party.come(ticket_of('a', 'h'));
    CHECK(opener.terms() == terms_of("renju", {300s, 2s}, rules::Opening::Swap2));
    CHECK(opener.state().actions == "h8 h9 j10 swap");
    CHECK(opener.state().done == 4);
    CHECK(opener.state().pending == net::Pending{net::Proposal::Draw, SeatId::First});
    CHECK(opener.state().seats[SeatId::Second] == net::Occupant{net::Presence::Away, "五目", 295s});
    CHECK(opener.may_act());
    const Client& loser = party.come(ticket_of('b', 'h'));
    CHECK(loser.seat() == SeatId::Second);
    CHECK(loser.state().game == 2);
    CHECK(loser.state().ending == rules::Ending{rules::Result::OneWins, rules::Cause::Resignation});
    CHECK(party.come(ticket_of('c', 'h')).dismissal() == net::Dismissal::NoTable);
    CHECK(party.server.warnings.empty());
}

TEST_CASE("A journal's torn end is dropped, and a damaged journal is kept") {
    const TempFolder home;
    const std::string torn = first_journal().substr(0, first_journal().size() - 20);
    const bool is_damaged = GENERATE(false, true);
    home.write("tables.journal", is_damaged ? torn + "\n" : torn);
    Party party({}, home.path());
    CHECK(party.come(ticket_of('a', 'h')).state().step == 0);
    CHECK(party.come(ticket_of('b', 'h')).has_table());
    CHECK(party.server.warnings.empty() != is_damaged);
    CHECK(home.read("tables.damaged") == (is_damaged ? torn + "\n" : ""));
}

TEST_CASE("A journal that is newer, foreign or in use is left alone") {
    const TempFolder home;
    const auto why = [&] { return error_of([&] { const Loopback server({}, home.path()); }); };
    {
        const Loopback first({}, home.path());
        CHECK_THAT(why(), mentions("another server"));
    }
    home.write("tables.journal", "shopping\n");
    CHECK_THAT(why(), mentions("not a journal"));
    home.write("tables.journal", "teahouse-tables 2\n");
    CHECK_THAT(why(), mentions("newer Teahouse"));
    CHECK(home.read("tables.journal") == "teahouse-tables 2\n");
}

#ifndef _WIN32
/// While it lasts, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{30, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit usual_{};
};

TEST_CASE("A move that cannot be written is not acknowledged, and play waits for the disk") {
    const TempFolder home;
    Party party({}, home.path());
    const Client& host = party.open(terms_of("renju", {10s}));
    const Client& guest = party.join();
    {
        const FullDisk full;
        party.play("h8");
        for (int second = 0; second < 20; ++second) {
            party.pass(1s);
        }
    }
    CHECK(host.action_under_way());
    CHECK(guest.state().actions.empty());
    CHECK_THAT(guest.trouble(), mentions("disk"));
    CHECK_THAT(party.server.warnings, mentions("cannot be saved"));
    party.pass(3s);
    CHECK(guest.state().actions == "h8");
    CHECK(guest.clock(SeatId::Second).left == 10s);
    CHECK(host.is_settled());
}

TEST_CASE("Only its owner can read the journal") {
    using std::filesystem::perms;
    const TempFolder home;
    const Loopback server({}, home.path());
    CHECK(std::filesystem::status(home.path() / "tables.journal").permissions() ==
          (perms::owner_read | perms::owner_write));
}
#endif

}  // namespace
}  // namespace teahouse::testing
