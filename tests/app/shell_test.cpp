#include <sstream>
#include <vector>

#ifdef __linux__
#include <unistd.h>
#endif

#include "src/app/shell/keyboard.h"
#include "src/app/shell/loop.h"
#include "src/app/shell/program.h"
#include "src/app/shell/timestep.h"
#include "src/app/shell/viewport.h"
#include "src/app/shell/window.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// SDL's video, with windows that nobody sees, on a display of 1024x768.
struct UnseenVideo {
    UnseenVideo() {
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
        REQUIRE(SDL_VideoInit("dummy") == 0);
    }
    ~UnseenVideo() { SDL_VideoQuit(); }
    UnseenVideo(const UnseenVideo&) = delete;
    UnseenVideo& operator=(const UnseenVideo&) = delete;
};

struct CountingFront : Front {
    void tick() override { ++ticks; }
    bool is_minimised() const override { return false; }
    bool update(std::optional<int> rate) override {
        frame_rate = rate;
        ++updates;
        return true;
    }

    int ticks = 0;
    int updates = 0;
    std::optional<int> frame_rate;
};

}  // namespace

TEST_CASE("The boss key hides and silences every screen, and the return restores it") {
    Rig rig(GameKind::Quintette, two_humans);
    rig.play("0");
    rig.keys(GENERATE("", "F1", "h", "e", "t", "ctrl+o", "z Return"));
    const render::Picture before = rig.app().picture();
    rig.keys("Space");
    CHECK(rig.app().picture() == render::Picture{render::StillScene::BossDocument});
    CHECK(rig.ear.mix.silenced);

    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.key({.sym = SDLK_SPACE}, true);
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig.window_event(SDL_WINDOWEVENT_MAXIMIZED);
    rig.tick(3000);
    CHECK(rig.app().is_hidden());
    rig.window_event(GENERATE(SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_FOCUS_GAINED));
    CHECK(rig.app().picture() == before);
    CHECK_FALSE(rig.ear.mix.silenced);
}

TEST_CASE("The click that brings the game back plays no move") {
    Rig rig(GameKind::Gomoku, two_humans);
    const Pixel cell = rig.place("i9");
    rig.keys("Space");
    if (GENERATE(false, true)) {
        rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    rig.click(cell);
    CHECK_FALSE(rig.app().is_hidden());
    CHECK(rig.ply() == 0);
    rig.tick(15);
    rig.click(cell);
    CHECK(rig.ply() == 1);
}

TEST_CASE("Ctrl+Q exits from every room") {
    Rig rig;
    rig.keys(GENERATE("4", "4 3", "4 6", "4 7", "3 z Return"));
    CHECK_FALSE(rig.app().is_exiting());
    rig.keys("ctrl+q");
    CHECK(rig.app().is_exiting());
}

TEST_CASE("In a text field Space is a space") {
    Rig rig(GameKind::Dots);
    rig.keys("ctrl+s Space");
    CHECK_FALSE(rig.app().is_hidden());
}

TEST_CASE("F11, Alt+Enter and F12 work, in a dialog too") {
    Rig rig(GameKind::Dots);
    rig.keys("F11");
    CHECK(rig.settings().display.fullscreen);
    CHECK_THAT(rig.file("teahouse.ini"), mentions("fullscreen = yes"));
    rig.keys("h alt+Return F12");
    CHECK_FALSE(rig.settings().display.fullscreen);
    CHECK(rig.app().context().show_frame_rate);
}

TEST_CASE("Clicks land where they point in a window of any shape") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.resize(GENERATE(render::Size{160, 120}, render::Size{1920, 500}, render::Size{333, 1000},
                        render::Size{1280, 960}));
    rig.play("a1 r18 i9");
    CHECK(rig.moves() == "a1 r18 i9");
    rig.resize({700, 300});
    rig.keys("Left");
    CHECK(rig.moves() == "a1 r18");
}

TEST_CASE("A click in the letterbox does nothing") {
    Rig rig(GameKind::Dots, two_humans);
    rig.resize({2000, 480});
    rig.click_window({300, 240});
    rig.click_window({1900, 240});
    CHECK(rig.ply() == 0);
    CHECK(to_canvas({2000, 480}, {679, 0}) == Pixel{-1, 0});
    CHECK(to_canvas({2000, 480}, {680, 479}) == Pixel{0, 479});
}

TEST_CASE("Hotkeys work on Russian, French and Dvorak layouts") {
    Rig rig(GameKind::Dots, two_humans);
    rig.play("a1-b1");
    rig.key({SDL_SCANCODE_Z, U'я', KMOD_LCTRL});
    CHECK(rig.ply() == 0);
    rig.key({SDL_SCANCODE_P, U'з'});
    CHECK(rig.match().is_paused());
    rig.key({SDL_SCANCODE_1, '&'});
    CHECK(rig.match().is_computer(Player::One));
    rig.key({SDL_SCANCODE_R, 'p'});
    CHECK_FALSE(rig.match().is_paused());
}

TEST_CASE("Effects and music have their own switches and volumes") {
    Rig rig(GameKind::Dots);
    rig.choose("Sound/Effects");
    CHECK((!rig.ear.mix.effects && rig.ear.mix.music));
    rig.choose("Sound/Music Volume: 60/Softer");
    rig.keys("F1 m");
    CHECK(rig.ear.mix == audio::Mix{false, false, 80, 50});
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(rig.ear.mix.silenced);
    rig.window_event(SDL_WINDOWEVENT_RESTORED);
    CHECK_FALSE(rig.ear.mix.silenced);
}

TEST_CASE("Flags are not written back as settings") {
    Rig rig;
    rig.restart({.game = GameKind::Dots, .mute = true, .fullscreen = true});
    CHECK((!rig.ear.mix.effects && !rig.ear.mix.music));
    rig.choose("Level/Easy");
    rig.restart({});
    CHECK(rig.settings().dots.strength == ai::dots_preset(ai::Level::Easy));
    CHECK((rig.ear.mix.effects && rig.ear.mix.music && !rig.settings().display.fullscreen));
}

TEST_CASE("A bad setting is told in the window, and a bad background in the log") {
    Rig rig(GameKind::Dots, "[dots]\nwidth = wide\nbackground = missing.png\n");
    rig.tick();
    CHECK_THAT(rig.text(), mentions("line 2"));
    CHECK_THAT(rig.file("log.txt"), mentions("missing.png"));
}

TEST_CASE("The timestep gives 60 ticks a second, and does not race after a stall") {
    using namespace std::chrono_literals;
    Timestep timestep(0s);
    int ticks = 0;
    for (auto now = 0ms; now < 10s; now += 7ms) {
        ticks += timestep.take_due(now);
    }
    CHECK(ticks == 600);
    CHECK(timestep.take_due(1h) == 15);
    CHECK(timestep.take_due(1h) == 0);
    CHECK(timestep.time_to_next(1h) <= 17ms);
}

TEST_CASE("A step of the loop runs the ticks that are due, and draws once") {
    using namespace std::chrono_literals;
    Rig rig;
    rig.keys("F12");
    CountingFront front;
    Loop loop(rig.app(), front, 0s);
    for (auto now = 0ms; now <= 2s; now += 50ms) {
        loop.step(now);
        loop.step(now);
    }
    CHECK(front.ticks == 121);
    CHECK(front.updates == 41);
    CHECK(front.frame_rate == 20);
}

TEST_CASE("The keypad follows Num Lock") {
    const auto key = [](SDL_Keycode code, Uint16 held) {
        return hotkey_of({.sym = code, .mod = held}).key;
    };
    CHECK(key(SDLK_KP_2, KMOD_NUM) == render::key_of('2'));
#ifndef __APPLE__
    CHECK(key(SDLK_KP_2, KMOD_NONE) == Key::Down);
    CHECK(key(SDLK_KP_PERIOD, KMOD_NONE) == Key::Delete);
    Rig rig(GameKind::Dots, two_humans);
    rig.key({SDL_SCANCODE_KP_2, SDLK_KP_2});
    CHECK_FALSE(rig.match().is_computer(Player::Two));
#endif
}

TEST_CASE("Where minimising is not told, the sound stops with the keyboard") {
    Rig rig(GameKind::Dots);
    const Minimising minimising = GENERATE(Minimising::Told, Minimising::Untold);
    Translator translator(rig.app(), {640, 480}, minimising);
    const auto feed = [&](Uint8 event) {
        translator.feed({.window = {.type = SDL_WINDOWEVENT, .event = event}});
    };
    feed(SDL_WINDOWEVENT_FOCUS_LOST);
    feed(SDL_WINDOWEVENT_RESTORED);
    CHECK(rig.ear.mix.silenced == (minimising == Minimising::Untold));
    CHECK_FALSE(translator.is_minimised());
    feed(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK_FALSE(rig.ear.mix.silenced);
}

TEST_CASE("Text input is on only while a field is typed in") {
    Rig rig(GameKind::Dots);
    const UnseenVideo video;
    Window window(rig.app());
    CHECK_FALSE(SDL_IsTextInputActive());
    rig.keys("ctrl+s");
    window.note({.type = SDL_KEYDOWN});
    CHECK(SDL_IsTextInputActive());
    rig.keys("Escape");
    window.update(false, std::nullopt);
    CHECK_FALSE(SDL_IsTextInputActive());
}

TEST_CASE("Only a fullscreen demo keeps the screensaver away") {
    const bool demo = GENERATE(false, true);
    const bool fullscreen = GENERATE(false, true);
    Rig rig(std::nullopt, "[display]\nwidth = 640\nheight = 480\n");
    rig.restart({.demo = demo, .fullscreen = fullscreen});
    const UnseenVideo video;
    Window window(rig.app());
    window.update(false, std::nullopt);
    CHECK((SDL_IsScreenSaverEnabled() == SDL_FALSE) == (demo && fullscreen));
    rig.keys("Space");
    window.update(false, std::nullopt);
    CHECK(SDL_IsScreenSaverEnabled());
}

TEST_CASE("A window opens no larger than the displays") {
    Rig rig(std::nullopt, "[display]\nwidth = 19200\nheight = 500\nx = 10\ny = 10\n");
    const UnseenVideo video;
    CHECK(Window(rig.app()).size() == render::Size{1024, 500});
    const std::array<Rect, 2> both{{{0, 0, 1920, 1080}, {-1280, 100, 1280, 1024}}};
    CHECK(fitted_to(both, {19200, 19200}) == render::Size{3200, 1124});
}

TEST_CASE("A window on a display that is gone is out of reach") {
    const std::array<Rect, 2> both{{{0, 0, 1920, 1080}, {1920, 0, 1280, 1024}}};
    CHECK(is_within_reach({2000, 100, 640, 480}, both));
    CHECK_FALSE(is_within_reach({2000, 100, 640, 480}, std::span(both).first(1)));
    CHECK_FALSE(is_within_reach({100, -300, 640, 480}, both));
}

TEST_CASE("A screenshot needs no display, and bad flags change nothing") {
    const testing::TempFolder folder;
    std::ostringstream out;
    std::ostringstream err;
    const auto run_with = [&](std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--home", platform::to_utf8(folder.path() / "home"),
                                   "--screenshot", platform::to_utf8(folder.path() / "out.png")});
        return run(flags, out, err);
    };
    for (const std::string& bad :
         std::vector<std::string>{"--colour", "--game=chess", "--ticks=-1", "missing.tea"}) {
        CHECK(run_with({bad}) == 2);
        CHECK_THAT(err.str(), mentions(bad.substr(0, bad.find('='))));
    }
    CHECK(std::filesystem::is_empty(folder.path()));

    CHECK(run_with({"--demo", "--seed", "4", "--ticks", "200"}) == 0);
    const std::string picture = folder.read("out.png");
    CHECK(picture.substr(16, 8) == std::string("\0\0\2\x80\0\0\1\xE0", 8));
    CHECK(run_with({"--demo", "--seed", "4", "--ticks", "200"}) == 0);
    CHECK(folder.read("out.png") == picture);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "home/autosave/quintette.tea"));
}

#ifdef __linux__
TEST_CASE("A game that comes through a pipe opens as it does from a file") {
    const testing::TempFolder folder;
    std::ostringstream err;
    const auto picture_of = [&](const std::string& file) {
        const testing::TempFolder home;
        std::ostringstream out;
        run({file, "--home", platform::to_utf8(home.path()), "--seed", "1", "--ticks", "0",
             "--screenshot", platform::to_utf8(home.path() / "out.png")},
            out, err);
        return home.read("out.png");
    };
    const auto picture_of_piped = [&](std::string_view text) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        REQUIRE(write(ends[1], text.data(), text.size()) == std::ssize(text));
        close(ends[1]);
        const std::string picture = picture_of("/dev/fd/" + std::to_string(ends[0]));
        close(ends[0]);
        return picture;
    };
    const std::string game = "gomoku 15x15\nh8 i9\n";
    CHECK(
        (picture_of_piped(game) == picture_of(platform::to_utf8(folder.write("game.txt", game)))));
    CHECK(err.str().empty());
    CHECK(picture_of_piped("h8 h8").empty());
    CHECK_THAT(err.str(), mentions("/dev/fd/"));
}

TEST_CASE("A screenshot that does not fit on the disk is a failure") {
    const testing::TempFolder folder;
    std::ostringstream out;
    std::ostringstream err;
    CHECK(run({"--home", platform::to_utf8(folder.path()), "--screenshot", "/dev/full"}, out,
              err) == 1);
    CHECK_THAT(err.str(), mentions("/dev/full: No space left"));
}
#endif

}  // namespace teahouse::app
