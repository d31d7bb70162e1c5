#include <atomic>
#include <csignal>
#include <thread>

#ifndef _WIN32
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "ini/file.h"
#include "src/storage/record_files.h"
#include "tests/app/rig.h"
#include "tests/support/mock_engine.h"

namespace teahouse::app {

TEST_CASE("Save As asks before it overwrites, and Save then goes to the same file") {
    Rig rig(GameKind::Gomoku, two_humans);
    // On Windows a plain string is no UTF-8 path.
    const Path file = rig.home.path() / platform::path_from_utf8("my café.tea");
    const auto saved = [&] {
        rig.app().context().storage.flush();
        return platform::read_file(file, rules::max_file_bytes);
    };
    platform::replace_file(file, "precious");
    rig.play("i9");
    rig.keys("ctrl+shift+s");
    rig.type("my café");
    rig.keys("Return");
    rig.click("Cancel");
    CHECK(saved() == "precious");
    rig.keys("Return");
    rig.click("Replace");
    rig.play("j9");
    rig.keys("ctrl+s");
    CHECK_THAT(saved(), mentions("moves: i9 j9"));
    rig.tick();
    CHECK_THAT(rig.text(), mentions("Saved my café.tea"));
}

TEST_CASE("Open goes through folders to any game's file, and Save does not write over it") {
    Rig rig(GameKind::Dots);
    rig.home.write("old games/one.sgf", "(;GM[4]C[a note];B[hh];W[ii])");
    rig.keys("ctrl+o");
    rig.click("[old games]");
    rig.click("Open");
    rig.click("one.sgf");
    rig.keys("Return");
    CHECK(rig.moves() == "h8 i7");
    rig.keys("ctrl+s");
    CHECK(rig.find("Save As"));
}

TEST_CASE("Save As names only the formats that can hold the game") {
    const auto [game, move, advice] =
        GENERATE(std::tuple(GameKind::Quintette, "0", "End it in .tea, .sgf, .pgn or .txt."),
                 std::tuple(GameKind::Gomoku, "i9", "End it in .tea, .sgf, .psq or .txt."),
                 std::tuple(GameKind::Dots, "a1-b1", "End it in .tea, .dbl or .txt."));
    Rig rig(game, two_humans);
    rig.play(move);
    rig.keys("ctrl+s");
    CHECK_THAT(rig.text(), mentions(advice));
}

TEST_CASE("A format that cannot hold the game is refused, and the picker stays") {
    Rig rig(GameKind::Quintette, two_humans);
    rig.play("0 R1 U5 R2 R3");
    rig.keys("ctrl+s");
    rig.type("game.psq");
    rig.keys("Return");
    CHECK_THAT(rig.text(), mentions("captures"));
    rig.keys("Return");
    CHECK(rig.find("Save As"));
    CHECK(rig.file("game.psq").empty());
}

TEST_CASE("In Open, a letter goes through the files that begin with it") {
    Rig rig(GameKind::Gomoku, two_humans);
    for (const std::string point : {"a1", "b2", "b3", "c4"}) {
        rig.home.write(point + ".txt", "gomoku 18x18\n" + point);
    }
    rig.keys("ctrl+o b b b b x Return");
    CHECK(rig.moves() == "b3");
}

TEST_CASE("A path that is pasted as a file's name is taken without its line end") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.clipboard = platform::to_utf8(rig.home.write("game.txt", "gomoku 18x18\nc4")) + "\r\n";
    rig.keys("ctrl+o Tab ctrl+v Return");
    CHECK(rig.moves() == "c4");
}

#ifndef _WIN32
TEST_CASE(
    "A pipe that is picked, dropped or named in the settings is refused, and not waited for") {
    Rig rig(GameKind::Gomoku, two_humans);
    const Path pipe_file = rig.home.path() / "pipe.tea";
    REQUIRE(mkfifo(pipe_file.c_str(), S_IRUSR | S_IWUSR) == 0);
    SECTION("picked") {
        rig.keys("ctrl+o");
        rig.click("pipe.tea");
        rig.keys("Return");
    }
    SECTION("dropped") {
        rig.drop(pipe_file);
    }
    SECTION("as the explorer's games") {
        rig.restart({.study = true});
        rig.settings().study.collection = platform::to_utf8(pipe_file);
        rig.click("Explorer");
        CHECK(testing::comes_true([&] {
            rig.tick();
            return rig.find("No games.").has_value();
        }));
    }
    CHECK_THAT(rig.text(), mentions("That is a pipe"));
}
#endif

TEST_CASE("A file that fails to open says why, and leaves the game as it was") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.play("i9");
    rig.drop(rig.home.write("bad.txt", "h8 h8"));
    CHECK_THAT(rig.text(), mentions("bad.txt"));
    CHECK_THAT(rig.text(), mentions("move 2"));
    CHECK(rig.moves() == "i9");
}

TEST_CASE("Moves are copied as text, and pasted into the game on the screen") {
    Rig rig(GameKind::Quintette, two_humans);
    rig.play("0 U1 R3");
    rig.keys("ctrl+c n ctrl+v");
    CHECK(rig.moves() == "0 U1 R3");
    rig.keys("t 2 Return Escape");
    rig.clipboard = "K10 L9";
    rig.keys("ctrl+v");
    CHECK(rig.position().kind() == GameKind::Gomoku);
    CHECK(rig.moves() == "k10 l9");
    rig.clipboard = "Dear Sir";
    rig.keys("ctrl+v");
    CHECK(rig.find("Not Pasted"));
    CHECK(rig.ply() == 2);
}

TEST_CASE("A disk that refuses the autosave is told once, and the game goes on") {
    Rig rig;
    rig.home.write("autosave", "a file where the folder should be");
    rig.restart({.game = GameKind::Gomoku});
    rig.tick();
    CHECK(rig.find("Not Saved"));
    rig.keys("Return");
    rig.play("i9");
    rig.await_computer();
    CHECK_FALSE(rig.find("Not Saved"));
}

#ifndef _WIN32
TEST_CASE("Killed at any moment, it leaves files that open and are at most one move old") {
    // The child tells how far its game has come.
    void* const page =
        mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    auto* const shown = new (page) std::atomic<int>;
    rules::Random random(9);
    for (int round = 0; round < 200; ++round) {
        const testing::TempFolder home;
        home.write("teahouse.ini",
                   "[display]\ncomputer_pace = flat_out\n[dots]\nwidth = 9\nheight = 9\nplayer1 = "
                   "cpu\nmax_move_depth = 1\nmax_rg_depth = 0\n");
        *shown = 0;
        render::Art& art = shared_art();
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            alarm(20);
            storage::Storage storage((storage::Home(home.path())));
            audio::SilentSpeaker speaker;
            ai::Worker worker;
            App app({storage, speaker, art, worker, {}, 1, 20}, {.game = GameKind::Dots});
            while (true) {
                app.tick();
                *shown = std::as_const(app.game_screen(GameKind::Dots)).match().game().ply();
                app.context().settings.audio.music_volume = *shown % 100;
                std::this_thread::yield();
            }
        }
        int status = 0;
        for (const int ply = random.between(1, 4);
             *shown < ply && waitpid(child, &status, WNOHANG) == 0;) {
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(2000)));
        REQUIRE(kill(child, SIGKILL) == 0);
        waitpid(child, &status, 0);

        CHECK(storage::open_record(home.path() / "autosave/dots.tea").record.game.ply() >=
              *shown - 1);
        const ini::Loaded loaded = ini::read_settings(home.read("teahouse.ini"));
        CHECK((loaded.warnings.empty() && loaded.settings.dots.width == 9));
    }
    munmap(page, sizeof(int));
}
#endif

}  // namespace teahouse::app
