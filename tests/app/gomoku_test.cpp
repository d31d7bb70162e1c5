#include <set>

#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

using render::GomokuView;

/// Black to move, and one stone from a win at e1. White has one at e3.
constexpr std::string_view both_have_fours = "a1 a3 b1 b3 c1 c3 d1 d3";

}  // namespace

TEST_CASE("GoMoku Narabe's bar has its four titles and the turn, and Alt reaches them") {
    Rig rig(GameKind::Gomoku, two_humans);
    CHECK_THAT(rig.text(), mentions("Options\nHelp\nUndo\nExit\nBlack to move"));
    rig.play("r1");
    CHECK(rig.find("White to move"));
    rig.click("Undo");
    CHECK(rig.find("Black to move"));
    rig.play("a18");
    rig.keys("alt+o n");
    CHECK(rig.ply() == 0);
    rig.keys("alt+e");
    CHECK(rig.app().is_exiting());
}

TEST_CASE(
    "A fresh start shows the splash and Jungs fairly in one throw, with the level on the form") {
    int human_black = 0;
    for (int seed = 0; seed < 24; ++seed) {
        Rig rig({}, "[gomoku]\njung = no\n", seed);
        rig.keys("2");
        CHECK(rig.view<render::StillScene>() == render::StillScene::GomokuSplash);
        rig.tick(2 * ticks_per_second);
        rig.click("Wind");
        rig.click("Rock");
        rig.tick(4 * ticks_per_second);
        CHECK_FALSE(rig.find("Jung-Ken-Po"));
        CHECK(rig.ear.count(Effect::Chant) == 5);
        CHECK(rig.view<GomokuView>().emblem == render::Emblem::Wind);
        human_black += rig.match().lone_human() == Player::One ? 1 : 0;
    }
    CHECK((human_black >= 6 && human_black <= 18));
}

TEST_CASE("The winner takes Black, and New Game never Jungs") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play(std::string(both_have_fours) + " r18 e3");
    rig.keys("n");
    CHECK(rig.match().record().names[Player::One] == "Guest");
    CHECK_THAT(rig.text(), mentions("Host: 0, Guest: 1"));
    rig.play(std::string(both_have_fours) + " r18");
    rig.keys("2");
    rig.await_computer();
    rig.keys("n");
    CHECK_FALSE(rig.find("Jung-Ken-Po"));
    CHECK(rig.match().lone_human() == Player::Two);
}

TEST_CASE("Play the Computer Jungs for a new series, or takes over the board as it stands") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("i9 j9 k9");
    rig.choose("Options/Play the Computer");
    CHECK(rig.find("Jung-Ken-Po"));
    rig.keys("Escape");
    rig.choose("Options/Jung When Playing the Computer");
    rig.choose("Options/Play the Computer");
    rig.await_computer();
    CHECK(rig.ply() == 4);
    rig.choose("Options/Play the Computer");
    CHECK_FALSE(rig.match().lone_human());
}

TEST_CASE("A draw leads to Jung if that is on, and else the same player starts again") {
    const bool jung = GENERATE(true, false);
    Rig rig(GameKind::Gomoku,
            two_humans + "[gomoku]\nsize = 3\nrow = 3\njung = " + (jung ? "yes" : "no"));
    rig.play("a1 b2 c3 b1 b3 a3 c1 c2");
    rig.keys("2");
    rig.play("a2");
    rig.tick(4 * ticks_per_second);
    CHECK(rig.find("A draw"));
    CHECK_FALSE(rig.find("Jung-Ken-Po"));
    rig.tick(2 * ticks_per_second);
    CHECK(rig.find("Jung-Ken-Po").has_value() == jung);
    rig.keys(jung ? "Escape n" : "n");
    CHECK(rig.match().lone_human() == Player::One);
}

TEST_CASE("Undo takes two moves against the computer, and the next two then blink") {
    Rig rig(GameKind::Gomoku);
    for (const std::string_view move : {"a1", "r18", "a18"}) {
        rig.play(move);
        rig.await_computer();
    }
    rig.click("Undo");
    CHECK(rig.ply() == 4);
    const auto counts_shown = [&] {
        std::set<long> counts;
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            counts.insert(18 * 18 -
                          std::ranges::count(rig.stones().stones, std::optional<StoneColour>()));
            rig.tick();
        }
        return counts;
    };
    CHECK(counts_shown() == std::set<long>{2, 4});
    CHECK(counts_shown() == std::set<long>{4});
}

TEST_CASE("Switch Sides trades places with the computer, also during a hint") {
    Rig rig(GameKind::Gomoku);
    rig.play("i9");
    rig.await_computer();
    rig.click("Hint");
    rig.tick(GENERATE(1, 3));
    rig.choose("Options/Switch Sides");
    rig.await_computer();
    rig.tick(5);
    CHECK(rig.ply() == 3);
    CHECK(rig.match().lone_human() == Player::Two);
    CHECK_FALSE(rig.stones().hint);
}

TEST_CASE("Kaiju laughs when it wins and groans when it loses, unless its voice is off") {
    const bool voice = GENERATE(true, false);
    const bool kaiju_wins = GENERATE(true, false);
    Rig rig(GameKind::Gomoku, two_humans + "[gomoku]\nlevel = gozilla\n");
    if (!voice) {
        rig.choose("Options/Sound/Kaiju's Voice");
    }
    rig.play(both_have_fours);
    rig.keys("2");
    rig.play(kaiju_wins ? "r18" : "e1");
    rig.tick(100);
    CHECK(rig.view<GomokuView>().mood ==
          (kaiju_wins ? render::KaijuMood::Laughing : render::KaijuMood::Groaning));
    CHECK(rig.ear.count(kaiju_wins ? Effect::Laugh : Effect::Groan) == (voice ? 1 : 0));
}

TEST_CASE("Practice mode offers a second chance, from before the win or at the losing move") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.choose("Options/Practice Mode");
    rig.play("a1 h9 r1 i9 a18 j9");
    rig.keys("2");
    rig.choose("Options/Level: Earth/火 Fire");
    for (const std::string_view move : {"r18", "a9"}) {
        rig.play(move);
        rig.await_computer();
    }
    REQUIRE(rig.position().winner() == Player::Two);
    rig.tick(60);
    SECTION("from before the win") {
        rig.click("Second Chance");
        CHECK(rig.ply() == 8);
        rig.keys("Left");
        CHECK(rig.ply() == 6);
    }
    SECTION("at the losing move") {
        rig.click("Find the Losing Move");
        rig.tick(2);
        CHECK(rig.ply() <= 6);
        CHECK(rig.match().is_humans_turn());
        CHECK_THAT(rig.text(), mentions("You played"));
        CHECK(rig.stones().marks.size() == 2);
        CHECK(rig.stones().columns.size() == 18);
    }
}

TEST_CASE("The question after a game leaves the winning row in sight") {
    const std::string moves =
        GENERATE("j8 a1 j9 a3 j10 a5 j11 a7 j12", "j6 a1 j7 a3 j8 a5 j9 a7 j10",
                 "j1 a1 j2 a3 j3 a5 j4 a7 j5", "h18 a1 i18 a3 j18 a5 k18 a7 l18");
    Rig rig(GameKind::Gomoku, two_humans + "[display]\noffer_review = yes\n");
    rig.play(moves);
    rig.tick(60);
    const render::Parts parts = rig.app().picture().parts;
    const auto question = std::ranges::find_if(parts, [](const render::Part& part) {
        return std::holds_alternative<render::look::Window>(part.look);
    });
    REQUIRE(question != parts.end());
    REQUIRE(rig.stones().winning_row.size() == 5);
    for (const Point point : rig.stones().winning_row) {
        CHECK_FALSE(question->rect.contains(render::gomoku_layout(18).points.centre_of(point)));
    }
}

TEST_CASE("Alternate games grow a small board, leave Kaiju out, reset and are remembered") {
    Rig rig(GameKind::Gomoku, "[gomoku]\nlevel = kaiju\n");
    rig.choose("Options/Alternate Games...");
    rig.click("Tic-Tac-Toe");
    rig.click("More");
    rig.click("Smaller");
    rig.click("OK");
    CHECK(rig.position() == testing::gomoku(4, 4));
    CHECK(rig.view<GomokuView>().emblem == render::Emblem::Fire);
    rig.choose("Options/Level: Fire");
    CHECK_FALSE(rig.find("Kaiju")->state.enabled);

    rig.restart({.game = GameKind::Gomoku});
    CHECK(rig.position() == testing::gomoku(4, 4));
    rig.keys("a");
    rig.click("Standard Game");
    rig.click("OK");
    CHECK(rig.position() == testing::gomoku());
    CHECK(rig.view<GomokuView>().emblem == render::Emblem::Kaiju);
}

TEST_CASE("Kaiju plays plain five in a row on 15x15 and up") {
    const int size = GENERATE(14, 15, 20);
    Rig rig(GameKind::Gomoku, "[gomoku]\nlevel = kaiju\nsize = " + std::to_string(size));
    rig.choose("Options");
    CHECK(rig.find(size < 15 ? "Level: Fire" : "Level: Kaiju"));
}

TEST_CASE("Why a click was refused is said only until the game goes on") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("a1 a1 a1");
    CHECK_THAT(rig.text(), mentions("a stone on that point"));
    GENERATE(true, false) ? rig.play("b1") : rig.keys("Left");
    CHECK_THAT(rig.text(), !mentions("a stone on that point"));
}

TEST_CASE("In a reverse game the computer avoids the row, and its maker loses") {
    Rig rig(GameKind::Gomoku, two_humans + "[gomoku]\nsize = 9\n");
    rig.keys("a");
    rig.click("Reverse: making the row loses");
    rig.click("OK");
    rig.play(std::string(both_have_fours) + " i9");
    rig.keys("2");
    rig.await_computer();
    CHECK_FALSE(rig.position().is_over());
    rig.keys("2 Left");
    rig.play("e3");
    CHECK(rig.find("Black wins"));
}

TEST_CASE("No row ends a painted picture") {
    Rig rig(GameKind::Gomoku, "[gomoku]\nsize = 20\nrow = 9\n");
    rig.choose("Options/Paint");
    rig.drag(rig.place("a1"), rig.place("t20"));
    rig.click(render::gomoku_layout(20).portrait.centre());
    rig.drag(rig.place("b1"), rig.place("t1"));
    rig.click("OK");
    CHECK(rig.position().stones().stone_count() == 39);
    CHECK(rig.stones().winning_row.empty());
    CHECK(rig.ear.count(Effect::Gong) == 0);
}

TEST_CASE("Stones click in three ways, and New sweeps them off") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a11 a12 a13 a14 a15 a16");
    CHECK(std::set(rig.ear.heard.begin(), rig.ear.heard.end()) ==
          std::set{Effect::Stone1, Effect::Stone2, Effect::Stone3});
    rig.keys("n");
    CHECK(rig.ear.heard.back() == Effect::Sweep);
    CHECK_FALSE(rig.stones().swept.empty());
}

TEST_CASE("The menu names the piece, and the music rests during Help and About") {
    Rig rig(GameKind::Gomoku);
    rig.ear.piece = "Snow on the Gate";
    rig.choose("Options/Sound");
    CHECK(rig.find("Music: Snow on the Gate"));
    rig.keys("F1");
    for (const std::string_view item : {"Help/How to Play...", "Help/About Teahouse..."}) {
        rig.choose(item);
        CHECK(rig.ear.mix.music_resting);
        rig.keys("Escape");
        CHECK_FALSE(rig.ear.mix.music_resting);
    }
}

TEST_CASE("Help tells of Jung-Ken-Po and of the mathematics") {
    Rig rig(GameKind::Gomoku);
    rig.keys("h");
    rig.click("Jung-Ken-Po");
    CHECK_THAT(rig.text(), mentions("scissors"));
    rig.click("The Mathematics");
    CHECK_THAT(rig.text(), mentions("draw"));
    rig.click("Keys");
    CHECK_THAT(rig.text(), mentions("Switch Sides"));
}

}  // namespace teahouse::app
