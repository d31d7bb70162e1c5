#include <algorithm>
#include <chrono>
#include <string>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

#include "render/layout.h"
#include "rules/notation.h"
#include "src/app/friends/friends_screen.h"
#include "src/app/games/club/prompts.h"
#include "src/app/shell/machine_network.h"
#include "tests/app/memory_network.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

using namespace std::chrono_literals;

/// One program that can reach friends.
struct Sitter : Rig {
    Sitter(Network& way, const std::string& name, const std::string& ini = "")
        : Rig({}, "[friends]\naddress = 127.0.0.1\nname = " + name + '\n' + ini) {
        network = &way;
        restart({});
    }

    const OnlineSeat& seat() { return dynamic_cast<const FriendsScreen&>(app().screen()).seat(); }
    bool is_at_table() { return dynamic_cast<const FriendsScreen*>(&app().screen()) != nullptr; }
    int stones_laid() { return seat().client().referee().game().ply(); }

    void invite() {
        app().go_to_hall();
        choose("Friends");
        click("Invite a Friend...");
        click("Invite");
    }

    void paste(const std::string& text) {
        clipboard = text;
        keys("ctrl+v");
    }
};

/// Ada has invited Bo, who has sat down.
struct TwoFriends {
    explicit TwoFriends(const std::string& ini = "") : ada(network, "Ada", ini) {
        ada.invite();
        pass();
        ada.click("Copy the Link");
        link = ada.clipboard;
        bo.paste(link);
        pass();
    }

    void pass(net::Milliseconds time = 0ms) {
        network.wire.now += time;
        for (int round = 0; round < 4; ++round) {
            ada.tick(1, false);
            bo.tick(1, false);
        }
    }

    /// Each by whoever is to move.
    void play(std::string_view moves) {
        for (const std::string_view move : rules::split(moves)) {
            (ada.seat().client().may_act() ? ada : bo).play(move);
            pass();
        }
    }

    void click(Sitter& who, std::string_view label) {
        who.click(label);
        pass();
    }

    testing::TempFolder tables;
    MemoryNetwork network{tables.path()};
    Sitter ada;
    Sitter bo{network, "Bo"};
    std::string link;
};

Pixel place_on(Sitter& sitter, const Position& position, Move move) {
    const auto* const stones = position.as<rules::StonesPosition>();
    return stones == nullptr ? sitter.place(format_move(position, move))
                             : render::club_layout(stones->rules().size)
                                   .points.centre_of(stones->rules().point_of(move));
}

constexpr std::string_view five_for_black = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

}  // namespace

TEST_CASE("Nothing is opened until a friend is invited, and the table takes its socket along",
          "[friends]") {
    MemoryNetwork network;
    network.has_browser_version = GENERATE(true, false);
    Sitter ada(network, "Ada", "port = 4321");
    ada.app().go_to_hall();
    ada.choose("Friends");
    ada.click("Invite a Friend...");
    ada.tick(3);
    CHECK(network.transports == 0);
    CHECK(network.listening_on.empty());

    ada.click("Invite");
    ada.tick(3);
    CHECK(network.listening_on == "127.0.0.1:4321");
    CHECK_THAT(ada.text(), mentions("listening on port 4321"));
    CHECK((ada.text().find("needs Teahouse") == std::string::npos) == network.has_browser_version);
    ada.click("Copy the Link");
    CHECK(net::parse_link(ada.clipboard).server.text() == "http://host.test:4321/");
    CHECK(ada.find(ada.clipboard));
    CHECK(std::ranges::count(ada.app().picture().parts, render::Look(render::QrView{ada.clipboard}),
                             &render::Part::look) == 1);

    ada.keys("Escape Escape");
    ada.click("Close the Table");
    ada.tick(3);
    CHECK(network.listening_on.empty());
    ada.restart({});
    CHECK(network.listening_on.empty());
}

TEST_CASE("A finished game is kept once on both sides, and can be reviewed", "[friends]") {
    TwoFriends table;
    CHECK_FALSE(table.ada.app().is_covered());
    table.bo.play("h8");
    table.play(five_for_black);
    CHECK_THAT(table.ada.text(), mentions("You win"));
    CHECK_THAT(table.bo.text(), mentions("Ada wins"));
    table.click(table.bo, "Review");
    table.bo.keys("Escape");
    CHECK(table.bo.is_at_table());
    table.bo.restart({.join = table.link});
    table.pass();

    table.click(table.ada, "Leave");
    table.ada.click("Leave for Good");
    table.bo.tick();
    table.pass(1s);
    CHECK_THAT(table.bo.text(), mentions("Ada has left."));
    table.click(table.bo, "Leave");
    for (const auto& [sitter, row] : {std::pair{&table.ada, "Beat Bo at Freestyle"},
                                      std::pair{&table.bo, "Lost to Ada at Freestyle"}}) {
        CHECK(sitter->app().context().storage.load_friendly_games().size() == 1);
        sitter->choose("Past Games");
        CHECK_THAT(sitter->text(), mentions(row));
        sitter->click("Review");
        CHECK(std::ranges::count(sitter->stones().stones, StoneColour::Black) == 5);
    }
}

TEST_CASE("Friends play every rule with every opening, as the referee has it", "[friends]") {
    for (const rules::Variant& variant : rules::all_variants()) {
        for (const rules::Opening opening : variant.openings) {
            INFO(variant.name << ' ' << info_of(opening).name);
            TwoFriends table("rule = " + std::string(variant.name) +
                             "\nopening = " + std::string(info_of(opening).name));
            rules::Referee referee = table.bo.seat().referee();
            CHECK(&variant_of(referee.position()) == &variant);
            CHECK(referee.opening() == opening);
            rules::Random random(1);
            while (referee.is_in_opening() || referee.game().ply() < 3) {
                const rules::Action action = random.pick(referee.legal_actions());
                Sitter& actor = referee.turn().seat == rules::SeatId::First ? table.ada : table.bo;
                if (action.is_move() || action.kind == rules::Action::Kind::Offer) {
                    actor.click(place_on(actor, referee.position(), action.move));
                } else {
                    actor.click(choice_label(referee, action));
                }
                table.pass();
                referee.act(action);
                REQUIRE(table.ada.seat().client().referee() == referee);
                REQUIRE(table.bo.seat().client().referee() == referee);
            }
        }
    }
}

TEST_CASE("A take-back, a draw and a rematch each take the friend's consent", "[friends]") {
    TwoFriends table;
    table.play("h8 i9 j8");
    table.click(table.ada, "Take Back");
    CHECK_THAT(table.bo.text(), mentions("Ada asks to take"));
    table.click(table.bo, "No");
    CHECK_THAT(table.ada.text(), mentions("Bo wants the move to stand."));
    CHECK(table.ada.stones_laid() == 3);
    table.play("k9 a1 a2");
    table.click(table.ada, "Take Back");
    table.click(table.bo, "Yes");
    CHECK(table.ada.stones_laid() == 4);

    table.click(table.bo, "Draw?");
    table.click(table.ada, "Yes");
    CHECK_THAT(table.bo.text(), mentions("A draw"));
    table.click(table.ada, "Rematch");
    table.click(table.bo, "Rematch");
    CHECK_THAT(table.bo.text(), mentions("Your turn You are Black."));

    table.play("h8");
    table.click(table.ada, "Resign...");
    table.click(table.ada, "Resign");
    CHECK_THAT(table.bo.text(), mentions("You win White has resigned."));
    CHECK(table.bo.app().context().storage.load_friendly_games().size() == 2);
}

TEST_CASE("A card names the winner on both sides, and cheers only on one", "[friends]") {
    TwoFriends table;
    table.play(five_for_black);
    for (Sitter* const sitter : {&table.ada, &table.bo}) {
        sitter->tick(20);
        const std::vector<render::Part> parts = sitter->app().picture().parts;
        const auto card = std::ranges::find_if(parts, [](const render::Part& part) {
            return std::holds_alternative<render::FinaleView>(part.look);
        });
        REQUIRE(card != parts.end());
        CHECK(std::get<render::FinaleView>(card->look).title == "Ada wins");
        CHECK(std::get<render::FinaleView>(card->look).festive == (sitter == &table.ada));
    }
}

TEST_CASE("A third visitor watches, hears the phrases, and alone may see threats", "[friends]") {
    TwoFriends table("[display]\nshow_threats = yes\n");
    Sitter cy(table.network, "Cy", "[display]\nshow_threats = yes\n");
    cy.paste(" <" + table.link + ">\n");
    table.play("h8 a1 i8 a3 j8");
    cy.tick(3);
    cy.play("c3");
    table.click(table.bo, "Say...");
    table.click(table.bo, words_of(net::Phrase::NiceMove));
    cy.tick(3);
    CHECK(cy.stones_laid() == 5);
    CHECK_THAT(cy.text(), mentions("Bo: " + std::string(words_of(net::Phrase::NiceMove))));
    CHECK_THAT(table.ada.text(), mentions("1 watching."));
    CHECK_FALSE(cy.stones().marks.empty());
    CHECK(table.ada.stones().marks.empty());
    const Menu commands = table.ada.app().screen().commands();
    for (const Command* const command : commands_in(commands)) {
        CHECK_THAT(command->label,
                   !mentions("Threats") && !mentions("Suggest") && !mentions("Study"));
    }
}

TEST_CASE("A move that is made while the line is down arrives when it is back", "[friends]") {
    TwoFriends table;
    table.play("h8");
    table.network.wire.kill();
    table.pass();
    table.bo.play("i9");
    CHECK_THAT(table.bo.text(), mentions("Connection lost") && mentions("So is your move."));
    table.network.wire.start();
    table.pass(5s);
    CHECK(table.ada.stones_laid() == 2);
    CHECK_THAT(table.ada.text(), mentions("Your turn"));
}

TEST_CASE("A program that is started again comes back to its seat", "[friends]") {
    TwoFriends table;
    table.play("h8 i9");
    Sitter& restarted = GENERATE(true, false) ? table.ada : table.bo;
    restarted.restart({});
    table.pass();
    table.pass(5s);
    table.play("j8 k9");
    CHECK(restarted.stones_laid() == 4);
    CHECK(table.ada.seat().own_side() == Player::One);
    CHECK(table.bo.seat().name_of(Player::One) == "Ada");
}

TEST_CASE("A seat's secret is not sent to another server with the same code", "[friends]") {
    TwoFriends table;
    net::Link elsewhere = net::parse_link(table.link);
    elsewhere.server.host = "other.test";
    const std::string secret = table.bo.seat().client().ticket().secret;
    table.bo.restart({.join = elsewhere.text()});
    CHECK(table.bo.seat().client().ticket().secret != secret);
}

TEST_CASE("The table goes on behind the boss key, a menu, a minimised window or the hall",
          "[friends]") {
    TwoFriends table("clock = 1");
    table.play("h8");
    SECTION("the boss key") {
        table.ada.keys("Space");
    }
    SECTION("a menu") {
        table.ada.keys("F1");
    }
    SECTION("minimised") {
        table.ada.window_event(SDL_WINDOWEVENT_MINIMIZED);
    }
    SECTION("the hall") {
        table.ada.keys("Escape");
        table.ada.click("Step Out");
    }
    table.bo.play("i9");
    for (int step = 0; step < 16; ++step) {
        table.pass(4s);
        REQUIRE(table.bo.seat().state().seats[rules::SeatId::First].presence ==
                net::Presence::Here);
    }
    CHECK_THAT(table.bo.text(), mentions("Black has run out of time."));
    const std::vector<Record> kept = table.ada.app().context().storage.load_friendly_games();
    REQUIRE(kept.size() == 1);
    CHECK(kept.front().game.ply() == 2);
}

TEST_CASE("What keeps a table from being reached is said in a sentence", "[friends]") {
    MemoryNetwork network;
    Sitter bo(network, "Bo");
    const auto wait = [&] {
        for (int step = 0; step < 10; ++step) {
            network.wire.now += 1s;
            bo.tick(2, false);
        }
    };
    const std::string link = "http://host.test/?table=" + net::new_key();
    SECTION("a link that is cut short") {
        bo.paste(link.substr(0, 35));
        CHECK_THAT(bo.text(), mentions("cut short"));
        CHECK(network.transports == 0);
    }
    SECTION("no server, and then no table") {
        bo.paste(link);
        wait();
        CHECK_THAT(bo.text(), mentions("could not reach a table at host.test"));
        network.wire.start();
        bo.click("Try Again");
        wait();
        CHECK_THAT(bo.text(), mentions("No such table"));
        CHECK(bo.app().context().storage.load_seats().empty());
    }
    SECTION("a port that is taken") {
        network.listening_on = "another program";
        bo.invite();
        CHECK_THAT(bo.text(), mentions("The port is in use."));
    }
    SECTION("a page from a plain web server") {
        network.page = net::parse_url("http://page.test/");
        bo.invite();
        wait();
        CHECK_THAT(bo.text(), mentions("A browser cannot hold a table itself"));
        CHECK_FALSE(network.noted);
    }
}

TEST_CASE("A server that the settings name holds the table, and the program does not listen",
          "[friends]") {
    MemoryNetwork network;
    network.wire.start();
    Sitter ada(network, "Ada");
    ada.app().meet_friends();
    ada.click("Settings...");
    ada.click("This Computer");
    ada.type("ftp://club.test");
    ada.keys("Return");
    CHECK_THAT(ada.text(), mentions("does not begin with http"));
    ada.click("Cancel");
    ada.click("This Computer");
    ada.paste("https://club.test/tea");
    ada.keys("Return Escape Escape");
    ada.invite();
    ada.tick(3);
    CHECK_THAT(ada.text(), mentions("https://club.test/tea/?table="));
    CHECK(network.listening_on.empty());
}

TEST_CASE("A controller alone invites, chooses a colour, plays and answers", "[friends]") {
    MemoryNetwork network;
    Sitter ada(network, "Ada", "opening = swap2\nseat = second");
    Sitter bo(network, "Bo");
    const auto pass = [&] {
        for (int round = 0; round < 4; ++round) {
            ada.tick(1, false);
            bo.tick(1, false);
        }
    };
    Pad pad(ada);
    ada.app().go_to_hall();
    pad.press("start");
    pad.choose("Friends");
    pad.press("a a");
    pass();
    pad.press("a");
    bo.paste(ada.clipboard);
    for (const std::string_view stone : {"a1", "c3", "e5"}) {
        pass();
        bo.play(stone);
    }
    pass();
    pad.choose("Take White");
    pass();
    pad.press("a a");
    pass();
    CHECK(bo.stones_laid() == 4);
    bo.click("Draw?");
    pass();
    pad.press("start");
    pad.choose("Accept the Draw");
    pass();
    pad.press("a");
    pass();
    CHECK_THAT(bo.text(), mentions("Ada asks for a rematch."));
}

TEST_CASE("Two programs play over this machine's own sockets", "[friends][worker]") {
    const testing::TempFolder logs;
    storage::Storage log{storage::Home(logs.path())};
    MachineNetwork network(log);
    Sitter ada(network, "Ada", "port = 0");
    Sitter bo(network, "Bo");
    const auto until = [&](const auto& is_so) {
        for (int tries = 0; tries < 60'000 && !is_so(); ++tries) {
            ada.tick(1, false);
            bo.tick(1, false);
            std::this_thread::sleep_for(1ms);
        }
        REQUIRE(is_so());
    };
    ada.invite();
    until([&] { return ada.seat().has_table(); });
    CHECK(ada.seat().link().server.host == "127.0.0.1");
    bo.paste(ada.seat().link().text());
    until([&] { return !ada.app().is_covered() && bo.seat().has_table(); });
    ada.play("h8");
    until([&] { return bo.stones_laid() == 1; });
    ada.keys("Escape");
    ada.click("Resign and Leave");
    until([&] { return bo.seat().is_closed(); });
    CHECK_THAT(bo.text(), mentions("You win") && mentions("Ada has left."));
}

}  // namespace teahouse::app
