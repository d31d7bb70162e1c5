#include <set>

#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// A first move of each game, and a reply.
constexpr rules::PerGame<std::string_view> first_move{{"0", "i9", "a1-b1"}};
constexpr rules::PerGame<std::string_view> second_move{{"U1", "j9", "c3-d3"}};

GameKind any_game() {
    return GENERATE(GameKind::Quintette, GameKind::Gomoku, GameKind::Dots);
}

}  // namespace

TEST_CASE("A whole game against the computer is played by mouse, and counted") {
    Rig rig(any_game());
    rules::Random random(3);
    while (!rig.position().is_over()) {
        rig.play(format_move(rig.position(), random.pick(rig.position().legal_moves())));
        rig.await_computer();
    }
    CHECK(rig.position().winner() == Player::Two);
    CHECK(rig.ear.count(Effect::Gong) == 1);
    CHECK_THAT(rig.text(), mentions("You: 0, Computer: 1"));

    const int last = rig.ply();
    rig.keys("Left");
    CHECK(rig.ply() < last);
    rig.keys("Right");
    CHECK(rig.ply() == last);

    const std::string level = rig.match().record().level;
    rig.restart({.game = rig.position().kind()});
    CHECK(rig.app().context().storage.scores().against(level) == storage::Tally{0, 1, 0});
    CHECK_THAT(rig.text(), mentions("You: 0, Computer: 1"));

    const GameKind game = rig.position().kind();
    rig.keys("t");
    rig.click(render::title_layout().tables[game].centre());
    rig.tick(2 * ticks_per_second);
    CHECK(rig.ply() == 0);
}

TEST_CASE("Undo and Redo go to either end of the game, by arrows or with Ctrl") {
    const GameKind game = any_game();
    Rig rig(game, two_humans);
    rig.play(first_move[game]);
    rig.play(second_move[game]);
    rig.keys("Left ctrl+z Left");
    CHECK(rig.ply() == 0);
    rig.keys("Right");
    CHECK(rig.moves() == first_move[game]);
    rig.keys("ctrl+y ctrl+y");
    CHECK(rig.ply() == 2);
}

TEST_CASE("The computer's late answer does not land after New or Undo") {
    const GameKind game = any_game();
    Rig rig(game);
    rig.play(first_move[game]);
    rig.tick(5);
    rig.keys(GENERATE("n", "Left"));
    rig.tick(200);
    CHECK(rig.ply() == 0);
}

TEST_CASE("Pause holds the computer, Hurry Up or not") {
    const GameKind game = any_game();
    Rig rig(game);
    rig.keys("p");
    rig.play(first_move[game]);
    rig.keys("ctrl+.");
    rig.tick(200);
    CHECK(rig.ply() == 1);
    CHECK_THAT(rig.text(), mentions("Paused"));
    rig.keys("p");
    rig.await_computer();
    CHECK(rig.ply() == 2);
}

TEST_CASE("Hurry Up ends a search of hours") {
    Rig rig({}, "[quintette]\nlevel = overnight\n");
    rig.node_limit.reset();
    rig.restart({.game = GameKind::Quintette});
    rig.play("0");
    rig.tick(30, false);
    CHECK(rig.ply() == 1);
    rig.keys("ctrl+.");
    rig.tick();
    CHECK(rig.ply() == 2);
}

TEST_CASE("A level changed while the computer thinks is the one that moves") {
    Rig rig({}, "[quintette]\nlevel = overnight\n");
    rig.node_limit.reset();
    rig.restart({.game = GameKind::Quintette});
    rig.play("0");
    rig.tick(5, false);
    rig.choose("Difficulty/Novice 1");
    rig.tick(1, false);
    rig.await_computer();
    CHECK(rig.ply() == 2);
    CHECK(rig.match().record().level == "novice1");
}

TEST_CASE("A suggestion is strong whatever the level, and New clears it") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("g9 a1 h9 a3 i9 a5");
    rig.keys("s");
    rig.tick(2);
    REQUIRE(rig.match().hint());
    CHECK(std::set<std::string>{"f9", "j9"}.contains(
        format_move(rig.position(), *rig.match().hint())));
    CHECK(rig.stones().hint);
    rig.keys("n");
    rig.tick(5);
    CHECK_FALSE(rig.stones().hint);
}

TEST_CASE("A suggestion asked for on the computer's turn comes on the human's") {
    Rig rig(GameKind::Gomoku);
    rig.play("i9");
    rig.keys("s");
    rig.await_computer();
    rig.tick(2);
    REQUIRE(rig.match().hint());
    CHECK(rig.position().is_legal(*rig.match().hint()));
}

TEST_CASE("1 and 2 hand a side over, and two computers play at the chosen pace") {
    const GameKind game = any_game();
    const auto moves_made = [&](const std::string& pace) {
        Rig rig(game, "[display]\ncomputer_pace = " + pace);
        rig.keys("1");
        rig.tick(100);
        const int plies = rig.ply();
        rig.keys("1 2");
        rig.tick(100);
        CHECK(rig.ply() == plies);
        return plies;
    };
    CHECK(moves_made("slow") == 1);
    CHECK(moves_made("flat_out") >= 9);
}

TEST_CASE("Undo works when only the computer's first stone is down") {
    Rig rig(GameKind::Quintette, "[quintette]\nplayers = human_white\n");
    rig.await_computer();
    rig.keys("Left");
    rig.tick(30);
    CHECK(rig.ply() == 0);
    rig.await_computer();
    CHECK(rig.moves() == "0");
}

TEST_CASE("The last move flashes slowly, or is marked steadily") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("i9");
    const auto changes_in_two_seconds = [&] {
        int changes = 0;
        for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
            const auto before = rig.stones().last_move_mark;
            rig.tick();
            changes += rig.stones().last_move_mark != before ? 1 : 0;
        }
        return changes;
    };
    CHECK(changes_in_two_seconds() == 6);
    rig.choose("Options/Display/Flash Last Move");
    CHECK(changes_in_two_seconds() == 0);
    CHECK(rig.stones().last_move_mark);
}

TEST_CASE("A five ends the game at once, and its row is shown") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9");
    rig.keys("2");
    rig.play("d1");
    rig.tick(100);
    CHECK(rig.ply() == 11);
    CHECK(rig.stones().winning_row.size() == 6);
    CHECK_THAT(rig.text(), mentions("Black wins"));
}

TEST_CASE("The board cursor starts on the centre, and takes the arrows only while it shows") {
    const GameKind game = any_game();
    constexpr rules::PerGame<std::string_view> played{{"0 R1U1", "j9 k10", "c3-c4 d4-e4"}};
    Rig rig(game, two_humans);
    rig.keys("Tab Return Right Up Return Left");
    CHECK(rig.moves() == played[game]);
    rig.keys("Tab Left");
    CHECK(rig.ply() == 1);
}

TEST_CASE("An unfinished game is one Undo away after New, and Previous Game later") {
    const GameKind game = any_game();
    Rig rig(game, two_humans);
    rig.play(first_move[game]);
    rig.play(second_move[game]);
    const std::string unfinished = rig.moves();
    rig.keys("n n");
    CHECK(rig.ply() == 0);
    CHECK_THAT(rig.text(), mentions("Undo brings back"));
    rig.keys("Left");
    CHECK(rig.moves() == unfinished);

    rig.keys("n");
    rig.play(first_move[game]);
    rig.keys("Left Left");
    CHECK(rig.ply() == 0);
    rig.restart({.game = game});
    rig.choose(game == GameKind::Gomoku ? "Options/File/Previous Game" : "File/Previous Game");
    CHECK(rig.moves() == unfinished);
}

TEST_CASE("Esc closes the top thing, then exits, and the game resumes") {
    const GameKind game = any_game();
    Rig rig(game, two_humans);
    rig.play(first_move[game]);
    rig.play(second_move[game]);
    rig.keys("Left h Escape F1 Escape");
    rig.key({.sym = SDLK_ESCAPE}, true);
    CHECK_FALSE(rig.app().is_exiting());
    rig.keys("Escape");
    CHECK(rig.app().is_exiting());

    rig.restart({});
    CHECK(rig.view<render::TitleView>().unfinished[game]);
    rig.click(render::title_layout().tables[game].centre());
    CHECK(rig.moves() == first_move[game]);
    rig.keys("Right");
    CHECK(rig.ply() == 2);
}

TEST_CASE("The F1 menu reaches every command, with its hotkey") {
    Rig rig(any_game());
    const std::function<void(const Menu&)> walk = [&](const Menu& menu) {
        for (const Command& command : menu) {
            if (command.is_separator()) {
                continue;
            }
            INFO(command.label);
            const std::optional<render::Part> row =
                rig.find(command.label == render::emblem_title ? "Help" : command.label);
            REQUIRE(row);
            CHECK(std::get<look::MenuEntry>(row->look).hotkey ==
                  (command.keys.empty() ? "" : name_of(command.keys.front())));
            rig.move_to(row->rect.origin() + Pixel{4, 4});
            walk(command.submenu);
            rig.move_to(row->rect.origin() + Pixel{5, 4});
        }
    };
    rig.keys("F1");
    walk(rig.app().screen().commands());
    rig.keys("F1");
    CHECK_FALSE(rig.find("Title Screen"));
    rig.choose("Title Screen");
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
}

TEST_CASE("No two commands of a screen share a key") {
    Rig rig(any_game(), two_humans);
    rig.keys(GENERATE("", "t", "e", "z Return", "Tab Return r"));
    const Menu table = rig.app().screen().commands();
    std::set<std::string> keys;
    for (const Command* const command : commands_in(table)) {
        for (const render::Hotkey key : command->keys) {
            INFO(command->label);
            CHECK(keys.insert(name_of(key)).second);
        }
    }
}

TEST_CASE("Up, Down and Enter work the F1 menu") {
    Rig rig(GameKind::Dots, two_humans);
    rig.play("a1-b1 c3-d3");
    rig.keys("F1 Down Down Up Return");
    CHECK(rig.ply() == 1);
    CHECK_FALSE(rig.find("New Game"));
}

}  // namespace teahouse::app
