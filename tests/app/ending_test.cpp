#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "src/app/board/announcement.h"
#include "src/app/core/captions.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

std::optional<render::Part> card_of(Rig& rig) {
    for (const render::Part& part : rig.app().picture().parts) {
        if (std::holds_alternative<render::FinaleView>(part.look)) {
            return part;
        }
    }
    return std::nullopt;
}

/// Puts a game against the computer on the board, with the human as Player One.
void face_computer(Rig& rig, const Position& start, std::string_view moves) {
    rig.app().adopt({{testing::played(start, moves), {{Controller::Human, Controller::Computer}}}},
                    {});
}

}  // namespace

TEST_CASE("A result says who won and how") {
    const auto said = [](const Record& record) {
        return who_won(record) + " / " + how_it_ended(record);
    };
    Record five{testing::played(testing::gomoku(), "a1 a3 b1 b3 c1 c3 d1 d3 e1")};
    CHECK(said(five) == "Black wins / Black has made five in a row.");
    five.controllers[Player::Two] = Controller::Computer;
    CHECK(who_won(five) == "You win!");
    five.names[Player::One] = "Aki";
    CHECK(who_won(five) == "Aki wins");
    five.controllers = {{Controller::Computer, Controller::Human}};
    five.level = "fire";
    CHECK(who_won(five) == "Fire wins");
    five.controllers[Player::Two] = Controller::Computer;
    CHECK(who_won(five) == "Black wins");

    CHECK(said({testing::played(testing::gomoku(4, 3, true), "a1 a3 b1 b3 c1")}) ==
          "White wins / Black has made three in a row, which loses.");
    CHECK(said({testing::played(testing::gomoku(3, 3), "a1 b2 c3 b1 b3 a3 c1 c2 a2")}) ==
          "A draw / The board is full.");
    CHECK(said({testing::played(testing::dots_board(1, 1), "a1-b1 a1-a2 a2-b2 b1-b2")}) ==
          "Player 2 wins / By 1 box to 0.");
    rules::StonesLayout four_pairs;
    four_pairs.pairs[Player::One] = 4;
    CHECK(said({testing::played(rules::StonesPosition(rules::quintette_rules(), four_pairs),
                                "0 R1 D3 R2 R3")}) ==
          "Black wins / Black has captured five pairs.");
    Record resigned{testing::played(testing::gomoku(), "a1")};
    rules::declare(resigned, {rules::Result::TwoWins, rules::Cause::Resignation});
    CHECK(said(resigned) == "White wins / Black has resigned.");
}

TEST_CASE("A win has its moment at every table, and leads to Again, Review or the next opponent") {
    const auto [start, moves, last, next] =
        GENERATE(table<Position, std::string, std::string, std::string>(
            {{testing::quintette(), "0 U5 R1 U7 R2 U9 R3 D9", "R4", "Intermediate 2"},
             {testing::gomoku(), "a1 a3 b1 b3 c1 c3 d1 d3", "e1", "Wind"},
             {testing::dots_board(2, 1), "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2", "b1-b2", "Master"},
             {testing::variant("renju"), "a1 a3 b1 b3 c1 c3 d1 d3", "e1", "Tanuki"}}));
    Rig rig;
    face_computer(rig, start, moves);
    rig.play(last);
    CHECK_FALSE(card_of(rig));
    rig.tick(ticks_per_second);
    REQUIRE(rig.find("You win!"));
    CHECK(rig.ear.count(Effect::FanfareWin) == 1);
    SECTION("Again") {
        rig.click("Again");
        CHECK((rig.ply() == 0 && !card_of(rig)));
    }
    SECTION("Review") {
        rig.click("Review");
        rig.tick(2);
        CHECK(rig.find("Retry"));
    }
    SECTION("the next") {
        rig.click("Next: " + next);
        CHECK(rig.ply() == 0);
        CHECK(seat_name(rig.match().record(), opponent(*rig.match().lone_human())) == next);
    }
    SECTION("Esc puts the card away, and Undo does") {
        rig.keys(GENERATE("Escape", "Left"));
        CHECK_FALSE(card_of(rig));
        CHECK_FALSE(rig.app().is_exiting());
    }
    SECTION("Enter brings it back") {
        rig.keys("Escape Return");
        rig.tick();
        CHECK(card_of(rig));
    }
    SECTION("the picture comes to rest") {
        rig.settings().display.flash_last_move = false;
        rig.tick(10 * ticks_per_second);
        const render::Picture still = rig.app().picture();
        rig.tick(7);
        CHECK(rig.app().picture() == still);
    }
}

TEST_CASE(
    "A controller's press for the board starts no new game, and a loss offers a gentler level") {
    Rig rig(GameKind::Gomoku, "[gomoku]\nlevel = fire\n");
    face_computer(rig, testing::gomoku(), "a1 b3 r1 c3 a18 d3 r18 e3");
    Pad pad(rig);
    pad.press("a a");
    rig.await_computer();
    for (int tick = 0; tick < render::motion_ticks + 10; ++tick) {
        pad.press("a");
        rig.tick();
    }
    rig.tick(ticks_per_second);
    REQUIRE(rig.find("Fire wins"));
    CHECK(rig.ear.count(Effect::FanfareLoss) == 1);
    pad.press("b a");
    rig.tick(ticks_per_second);
    pad.press("dpleft");
    CHECK(rig.find("Try Wind")->state.focused);
    pad.press("a");
    CHECK(rig.settings().gomoku.level == ai::Level::Wind);
}

TEST_CASE("The card never covers the winning row, on any board") {
    base::Random random(15);
    int rows_seen = 0;
    for (int game = 0; game < 200; ++game) {
        const Table table =
            random.pick(std::array{Table::Quintette, Table::Gomoku, Table::Gomoku, Table::Club});
        const int size =
            random.between(rules::min_board_size, game % 2 == 0 ? 6 : rules::max_board_size);
        Game played(table == Table::Quintette
                        ? testing::quintette()
                        : testing::gomoku(size, random.between(3, std::min(size, 6))));
        while (!played.position().is_over()) {
            played.play(random.pick(played.position().legal_moves()));
        }
        const auto& face = dynamic_cast<const StonesFace&>(face_of(table));
        const Rect card = face.room_for(render::FinaleView::size, played, false);
        const rules::StonesPosition& end = played.position().stones();
        INFO("game " << game << " on " << end.rules().size);
        CHECK((card.x >= 0 && card.right() <= 640 && card.y >= 20 && card.bottom() <= 480));
        CHECK(std::ranges::none_of(end.winning_row(), [&](Point point) {
            return card.contains(face.points(end.rules().size).centre_of(point));
        }));
        rows_seen += end.winning_row().empty() ? 0 : 1;
    }
    CHECK(rows_seen > 100);
}

TEST_CASE("A long think shows its time, and its button ends it") {
    Rig rig(GameKind::Quintette, "[quintette]\npace = original\n");
    rig.play("0");
    rig.tick(2 * ticks_per_second);
    CHECK_FALSE(rig.find("Hurry Up"));
    rig.tick(3 * ticks_per_second + 30);
    CHECK(rig.find("Thinking: 0:05"));
    GENERATE(true, false) ? rig.click("Hurry Up") : rig.keys("Return");
    rig.tick(2);
    CHECK(rig.ply() == 2);
    CHECK_FALSE(rig.find("Hurry Up"));
}

TEST_CASE("Two levels play game after game, change sides, keep a tally, and outlast a restart") {
    Rig rig(GameKind::Gomoku, "[display]\ncomputer_pace = flat_out\n[gomoku]\nsize = 7\nrow = 4\n");
    rig.keys("v Down Right");
    rig.click("Watch");
    CHECK(seat_names(rig.match().record()) == PerPlayer<std::string>{{"Earth", "Fire"}});
    rig.await_computer();
    const Player winner = rig.match().winner().value();
    const std::string name = rig.match().record().names[winner];
    rig.tick(render::motion_ticks + 3);
    CHECK(rig.find(name + " wins"));
    CHECK_THAT(rig.text(), mentions(name + ": 1"));
    rig.tick(12);
    CHECK_FALSE(rig.match().is_over());
    rig.restart({.game = GameKind::Gomoku});
    CHECK(seat_names(rig.match().record()) == PerPlayer<std::string>{{"Fire", "Earth"}});
    CHECK(rig.file("scores.txt").empty());
    rig.keys("1");
    CHECK(seat_names(rig.match().record()) == PerPlayer<std::string>{{"Human", "Earth"}});
}

TEST_CASE("Each of two levels plays at its own strength") {
    Rig rig(GameKind::Dots, "[display]\ncomputer_pace = flat_out\n[dots]\nwidth = 4\nheight = 4\n");
    const bool master_is_first = GENERATE(true, false);
    rig.app()
        .game_screen(Table::Dots)
        .watch(master_is_first ? PerPlayer<std::string>{{"Master", "Easy"}}
                               : PerPlayer<std::string>{{"Easy", "Master"}});
    rig.await_computer();
    CHECK(who_won(rig.match().record()) == "Master wins");
    rig.tick(2 * ticks_per_second);
    CHECK(rig.match().is_over());
}

TEST_CASE("The club table tells two people without names apart by their colours") {
    Rig rig({}, "[club]\nrule = freestyle\nopening = free\nseat = first\n");
    rig.keys("4 1");
    rig.click("Play");
    rig.keys("2 p");
    CHECK_THAT(rig.text(), mentions("Black's turn") && !mentions("The computer waits."));
    rig.keys("p");
    rig.play("h8");
    rig.click("Draw?");
    CHECK_THAT(rig.text(), mentions("White offers a draw. Does Black accept?"));
    rig.click("Play On");
    rig.click("Resign...");
    rig.click("Resign");
    CHECK(rig.find("Black wins"));
}

}  // namespace teahouse::app
