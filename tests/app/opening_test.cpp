#include <string>

#include "tests/app/rig.h"

namespace teahouse::app {

TEST_CASE("A list from a file says which board and rule were assumed, and they can be changed") {
    Rig rig(GameKind::Dots, two_humans);
    rig.drop(rig.home.write("list.txt", "h8 i9 j10"));
    CHECK(rig.match().game().start() == testing::gomoku());
    CHECK_THAT(rig.text(), mentions("assumed") && mentions("3 moves"));
    rig.click("Pente");
    CHECK_THAT(rig.text(), mentions("cannot be read so"));
    rig.click("OK");
    rig.click("Renju");
    rig.click("OK");
    CHECK(rig.match().game().start() == testing::variant("renju"));
    CHECK(rig.moves() == "h8 i9 j10");
    CHECK_FALSE(rig.find("Open As"));
}

TEST_CASE("A list that is too large for the usual board is offered one that fits") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.restart({.file = rig.home.write("list.txt", "a1-b1 h3-h4")});
    CHECK_THAT(rig.text(), mentions("off the 5x5 board") && mentions("20x15"));
    rig.click("Shorter");
    rig.click("OK");
    CHECK(rig.match().game().start() == testing::dots_board(20, 14));
}

TEST_CASE("A pasted list can be read again on another board, and the previous game is kept") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("a1 b2");
    rig.clipboard = "h8 i9";
    rig.keys("ctrl+v");
    CHECK_THAT(rig.text(), mentions("18x18") && mentions("Ctrl+R"));
    rig.keys("ctrl+r");
    rig.click("15x15");
    rig.click("OK");
    CHECK(rig.match().game().start() == testing::gomoku(15));
    rig.choose("Options/File/Previous Game");
    CHECK(rig.moves() == "a1 b2");
}

TEST_CASE("A copied game keeps its rules in whatever game it is pasted") {
    Rig rig(GameKind::Quintette, two_humans);
    rig.drop(rig.home.write("game.txt", "quintette 19x19 tournament\n0 R1 L3"));
    rig.keys("ctrl+c");
    rig.restart({.game = GameKind::Dots});
    rig.keys("ctrl+v");
    CHECK(rig.match().game() == testing::played(testing::quintette(true, true), "0 R1 L3"));
}

TEST_CASE("A file whose reading depends on its charset asks for one") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("a1");
    rig.drop(rig.home.write("game.sgf", "(;RU[0]PB[\x94\x5C];B[hh]C[x];W[ig])"));
    CHECK_THAT(rig.text(), mentions("names no known charset"));
    CHECK(rig.moves() == "a1");
    rig.click("Japanese (Shift-JIS)");
    rig.click("OK");
    CHECK(rig.moves() == "h8 i9");
    CHECK(rig.match().record().names[Player::One] == "能");
}

TEST_CASE("A record that names no rule says so, and can be reopened under another") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.drop(rig.home.write("game.sgf", "(;SZ[15];B[hh])"));
    CHECK_THAT(rig.text(), mentions("names no rule"));
    rig.keys("ctrl+r");
    CHECK_FALSE(rig.find("15x15"));
    rig.click("Caro");
    rig.click("OK");
    CHECK(rig.match().game().start() == testing::variant("caro"));
}

TEST_CASE("A collection opens as a list that grows, to search by player and pick from") {
    Rig rig(GameKind::Dots, two_humans);
    std::string games = "(;B[zz])";
    for (int count = 0; count < 300; ++count) {
        games += "(;PB[Ann]PW[Bob];B[hh])";
    }
    rig.drop(rig.home.write("many.sgf", games + "(;PB[Cy]PW[Di]RE[W+R]DT[2020];B[aa];W[bb])"));
    CHECK_THAT(rig.text(), mentions("so far"));
    rig.tick(3);
    CHECK_THAT(rig.text(), mentions("301 games. 1 could not be read."));
    rig.type("di");
    CHECK_THAT(rig.text(),
               mentions("302. Cy - Di, 0-1, 2 moves, Freestyle, 2020") && !mentions("Ann"));
    rig.click("Skipped...");
    CHECK_THAT(rig.text(), mentions("zz"));
    rig.keys("Return");
    rig.click("Open");
    CHECK(rig.moves() == "a15 b14");
}

TEST_CASE("A folder is listed from Open, and Save never puts one game in place of many") {
    Rig rig(GameKind::Gomoku, two_humans);
    const std::string game = "teahouse-format 1\nrules: gomoku 15x15\nmoves: h8\nend\n";
    rig.home.write("club/both.tea", game + game);
    rig.keys("ctrl+o");
    rig.click("[club]");
    rig.click("Open");
    rig.click("List This Folder");
    CHECK_THAT(rig.text(), mentions("2 games."));
    rig.keys("Return");
    CHECK(rig.moves() == "h8");
    rig.keys("ctrl+s");
    CHECK(rig.find("Save As"));
}

TEST_CASE("Save says what a format left out") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.drop(rig.home.write("game.sgf", "(;RU[0];B[hh]C[good])"));
    rig.keys("ctrl+s");
    rig.type("game.psq");
    rig.keys("Return");
    CHECK_THAT(rig.text(), mentions("left out: comments"));
}

}  // namespace teahouse::app
