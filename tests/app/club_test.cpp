#include <chrono>
#include <string>

#include <fmt/format.h>

#include "src/app/games/club/prompts.h"
#include "src/app/study/study_screen.h"
#include "tests/app/rig.h"
#include "tests/support/mock_engine.h"

namespace teahouse::app {
namespace {

using render::ClubView;
using render::MarkKind;

class Club : public Rig {
public:
    explicit Club(const std::string& settings) : Rig({}, "[club]\n" + settings) {
        keys("4 1");
        click("Play");
    }

    void come_back() {
        restart({});
        keys("4 1");
    }

    std::vector<Point> marked(MarkKind kind) {
        std::vector<Point> points;
        for (const render::Mark& mark : stones().marks) {
            if (mark.kind == kind) {
                points.push_back(mark.point);
            }
        }
        return points;
    }

    std::vector<render::SeatView> signs() {
        std::vector<render::SeatView> found;
        for (const render::Part& part : app().picture().parts) {
            if (const auto* const sign = std::get_if<render::SeatView>(&part.look)) {
                found.push_back(*sign);
            }
        }
        return found;
    }

    /// With the mouse alone.
    void take(rules::Action action) {
        if (action.is_move() || action.kind == rules::Action::Kind::Offer) {
            play(format_move(position(), action.move));
        } else {
            click(choice_label(match().referee(), action));
        }
    }
};

/// Black would make two threes on h8.
constexpr std::string_view before_a_foul = "f8 a1 g8 a3 h6 a5 h7 a7";

}  // namespace

TEST_CASE("The door leads to the hall and the club table, by keys or by mouse, and Esc leads out") {
    Rig rig;
    if (GENERATE(true, false)) {
        rig.keys("Up Return Return");
    } else {
        rig.click(render::title_layout().door.centre());
        rig.click(render::HallLayout::sign(0).centre());
    }
    rig.keys("Down Down Right Down Right Down Right");
    rig.click("Play");
    CHECK(rig.position() == testing::variant("caro"));
    CHECK(rig.match().record().opening == rules::Opening::Swap2);
    CHECK(rig.match().record().level == "rung4");
    rig.keys("Escape");
    CHECK(rig.view<render::HallView>().signs.front() == "Club Table");
    rig.keys("Escape");
    CHECK_FALSE(rig.app().is_exiting());
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
}

TEST_CASE("Each rule and opening is played to its end from either seat, with every step told",
          "[long]") {
    const auto [rule, opening] = GENERATE(table<std::string, std::string>({{"freestyle", "swap2"},
                                                                           {"standard", "swap2"},
                                                                           {"caro", "free"},
                                                                           {"renju", "swap2"},
                                                                           {"renju", "soosyrv8"},
                                                                           {"renju", "taraguchi10"},
                                                                           {"pente", "free"},
                                                                           {"keryo", "free"}}));
    const std::string seat = GENERATE("first", "second");
    Club club(
        fmt::format("rule = {}\nopening = {}\nseat = {}\nopponent = rung6\nfouls_lose = yes\n",
                    rule, opening, seat));
    base::Random random(club.match().revision() + rule.size() + seat.size());
    for (club.await_computer(); !club.match().is_over(); club.await_computer()) {
        CHECK_THAT(club.text(), mentions("Your turn " + prompt_of(club.match()).text));
        const std::size_t taken = club.match().referee().actions().size();
        club.take(random.pick(club.match().referee().legal_actions()));
        REQUIRE(club.match().referee().actions().size() == taken + 1);
    }
    CHECK(club.match().has_human_lost());
    CHECK(club.match().referee().seat_of(*club.match().lone_human()) ==
          (seat == "first" ? rules::SeatId::First : rules::SeatId::Second));
    CHECK_THAT(club.text(), mentions("Oni wins"));
    club.click("Review");
    club.tick(2);
    CHECK(club.find("Retry"));
}

TEST_CASE("A foul is marked and refused, or with a setting played and lost") {
    Club club("opponent = human\n");
    club.play(before_a_foul);
    CHECK(club.marked(MarkKind::Forbidden) == std::vector<Point>{{7, 7}});
    club.play("h8");
    CHECK(club.ply() == 8);
    CHECK_THAT(club.text(), mentions("Black may not make a double three."));
    club.choose("Options/A Foul Can Be Played, and Loses");
    club.play("h8");
    CHECK(club.find("White wins by a foul"));
}

TEST_CASE("Save offers a name after the club's rule") {
    const auto [rule, name] =
        GENERATE(std::pair("renju", "renju-1.tea"), std::pair("freestyle", "gomoku-1.tea"));
    Club club(fmt::format("rule = {}\n", rule));
    club.keys("ctrl+s Return");
    club.tick();
    CHECK_THAT(club.file(name), mentions("teahouse-format"));
}

TEST_CASE("An opening shows its zone and its offers, resumes in the middle, and is not undone") {
    Club club("opponent = human\nopening = soosyrv8\n");
    club.play("h8 h10");
    CHECK(club.view<ClubView>().reach == 1);
    CHECK_THAT(club.text(), mentions("inside the central 3x3"));
    club.play("h9 h10");
    club.keys("b");
    CHECK_THAT(club.text(), mentions("Guest takes Black."));
    club.play("h7");
    club.keys("2 w");
    club.play("g9 i9");
    CHECK_THAT(club.text(), mentions("the same as g9"));

    club.come_back();
    club.play("i8");
    CHECK(club.marked(MarkKind::Offer).size() == 2);
    CHECK(club.signs().front().name == "Host");
    club.play("i8 a1");
    club.keys("Left Left Left");
    CHECK(club.moves() == "h8 h9 h10 h7 i8");
}

TEST_CASE("A game with a swap is reviewed from after its opening, and can be tried again") {
    Club club("opponent = human\nrule = standard\nopening = swap2\n");
    club.play("h1 h9 i1");
    club.click("Take Black");
    club.play("i10 j1 a1 k1 l1 g1");
    REQUIRE(club.match().winner() == Player::One);
    CHECK(club.match().record().names[Player::One] == "Guest");
    club.keys("r");
    club.tick(2);
    CHECK(club.find("Move 6: a1"));
    club.keys("Up Up Up");
    CHECK_THAT(club.text(), !mentions("Move 2:") && !mentions("Move 3:"));
    club.keys("p a");
    CHECK(club.moves() == "h1 h9 i1 i10 j1");
    CHECK(club.match().lone_human() == Player::Two);
}

TEST_CASE("A line inside an opening rule must be asked for, and is studied as free play") {
    Club club("opponent = human\nrule = standard\nopening = swap2\n");
    club.play("h1 h9 i1");
    club.click("Take Black");
    club.play("i10 j1 a1 k1 l1 g1");
    club.keys("r");
    club.tick(2);
    club.keys("Home w");
    CHECK_FALSE(club.find("From the start"));
    club.keys("Right Right Right w");
    CHECK(club.find("After move 3"));
    const bool starts_inside = GENERATE(true, false);
    if (starts_inside) {
        club.keys("Escape Home f");
        club.tick(2);
        club.keys("Home w");
        CHECK(club.find("From the start"));
    }
    club.keys("End y");
    const Record studied = dynamic_cast<const StudyScreen&>(club.app().screen()).study().whole();
    CHECK(studied.opening == (starts_inside ? rules::Opening::Free : rules::Opening::Swap2));
}

TEST_CASE("A clock starts with the first stone, and stops with Pause, the boss key and an exit") {
    Club club("opponent = human\nclock = 1+2\n");
    const auto whites_time = [&] { return club.signs().back().clock; };
    club.tick(5 * ticks_per_second);
    club.play("h8");
    club.tick(10 * ticks_per_second);
    CHECK(club.signs().front().clock == "1:02");
    CHECK(whites_time() == "0:50");
    for (const std::string_view key : {"p", "Space"}) {
        club.keys(key);
        club.tick(30 * ticks_per_second);
        club.keys(key);
        club.tick(ticks_per_second);
    }
    CHECK(whites_time() == "0:48");
    club.play("h9");

    club.come_back();
    club.tick(5 * ticks_per_second);
    CHECK(whites_time() == "0:50");
    club.play("a1");
    CHECK(club.ply() == 2);
    club.click("Play On");
    club.tick(62 * ticks_per_second, false);
    CHECK(club.find("White wins on time"));
    CHECK(club.signs().front().clock == "0.0");
    CHECK_THAT(club.file("autosave/club.tea"), mentions("time"));
}

TEST_CASE("The computer loses no time to an open menu") {
    Club club("clock = 2/move\n");
    club.play("h8");
    club.keys("F1");
    club.tick(5 * ticks_per_second);
    club.keys("F1");
    club.await_computer();
    CHECK(club.ply() == 2);
}

TEST_CASE("A game ends by resignation, by agreement or by two passes") {
    Club club("opponent = human\n");
    club.play("h8");
    std::string result = "A draw";
    SECTION("resignation") {
        club.click("Resign...");
        club.click("Resign");
        result = "Black wins by resignation";
    }
    SECTION("agreement") {
        club.click("Draw?");
        club.click("Accept");
        result = "A draw by agreement";
    }
    SECTION("passes") {
        club.choose("Game/Pass");
        CHECK_THAT(club.text(), mentions("Guest passes."));
        club.choose("Game/Pass");
    }
    CHECK(club.find(result));
    club.play("a1");
    CHECK(club.position().stones().stone_count() == 1);
}

TEST_CASE("A regular that stands well declines a draw") {
    Club club("opponent = rung8\n");
    club.play("a1");
    club.await_computer();
    club.click("Draw?");
    CHECK_THAT(club.text(), mentions("Tengu would rather play on."));
}

TEST_CASE("Pente can be written as pente.org does, with White first") {
    Club club("rule = pente\nopponent = human\nk10 = yes\n");
    club.play("0 L2U1");
    CHECK((club.find("1. White  K10") && club.find("2. Black  H11")));
    CHECK(club.stones().columns.at(8) == "J");
}

TEST_CASE("A record of a club's rule opens at the club table") {
    Rig rig(GameKind::Gomoku);
    const Record renju{testing::played(testing::variant("renju"), before_a_foul)};
    rig.drop(rig.home.write("renju.tea", write_record(renju, rules::Format::Tea)));
    CHECK(rig.view<ClubView>().board.marks.size() == 1);
}

TEST_CASE("A timed game goes on at the club, but a finished one is its original's, with no clock") {
    Rig rig;
    Record timed{.game = testing::played(testing::gomoku(), "h8 h9"),
                 .time_control = {.move = std::chrono::seconds(1)}};
    rules::declare(timed, {rules::Result::OneWins, rules::Cause::Resignation});
    rig.drop(rig.home.write("over.tea", write_record(timed, rules::Format::Tea)));
    CHECK(rig.find("Black wins by resignation"));
    rig.keys("Left");
    rig.tick(2 * ticks_per_second);
    rig.play("h9");
    CHECK((rig.find("Black to move") && rig.view<render::GomokuView>().board.size == 18));

    rig.drop(rig.home.write("open.tea", rig.file("autosave/gomoku.tea")));
    CHECK(rig.find("Play On"));
}

TEST_CASE("An outside engine from the list loses with a message when it fails, and is then gone") {
    const auto [quirk, complaint] = GENERATE(
        table<std::string, std::string>({{"move=die", "exited"}, {"move=7,7", "illegal"}}));
    const testing::MockEngine engine;
    Club club("");
    club.choose("Options/Outside Engines...");
    club.type("Mock");
    club.keys("Tab");
    club.type(engine.command(quirk));
    club.keys("Return Escape a Up Up Up Left Left Left Left");
    REQUIRE(club.find("Mock"));
    club.click("Play");
    club.play("h8");
    REQUIRE(testing::comes_true([&] {
        club.tick();
        return club.match().is_over();
    }));
    CHECK(club.find("Black wins by forfeit"));
    CHECK_THAT(club.text(), mentions("Mock has lost the game") && mentions(complaint));
    CHECK_THAT(club.file("autosave/club.tea"), mentions("Mock") && !mentions("move="));
    CHECK(engine.goes());
}

TEST_CASE("An outside engine plays, and one that hangs holds up nothing and loses on time") {
    const bool hangs = GENERATE(false, true);
    const testing::MockEngine engine;
    Club club(fmt::format("clock = {}\n", hangs ? "5/move" : "none"));
    club.app().context().storage.add_engine({"Mock", engine.command(hangs ? "move=hang" : "")});
    club.keys("a Up Up Up Left Left Left Left");
    club.click("Play");
    club.play("h8");
    REQUIRE(testing::comes_true([&] {
        club.tick();
        return !club.match().is_computers_turn();
    }));
    CHECK(club.find(hangs ? "Black wins on time" : "Black to move"));
    CHECK(club.signs().back().name == "Mock");
    club.keys("Escape");
    CHECK(engine.goes());
}

}  // namespace teahouse::app
