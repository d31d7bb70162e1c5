#include <SDL.h>

#include "src/app/shell/finish.h"
#include "src/app/shell/viewport.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {

TEST_CASE("A remapped key does the job, menus show it, and the old key is free") {
    Rig rig(GameKind::Gomoku, two_humans + "[keys]\nundo = U\nboss = F9\nmenu = Q\nmusic = none\n");
    rig.play("i9 j9");
    rig.keys("ctrl+z Space m");
    CHECK(rig.ply() == 2);
    CHECK(rig.settings().audio.music);
    CHECK_FALSE(rig.app().is_hidden());
    rig.keys("u q");
    CHECK(rig.ply() == 1);
    CHECK(std::get<look::MenuEntry>(rig.find("Undo").value().look).hotkey == "U");
    rig.keys("F1");
    CHECK_FALSE(rig.app().is_covered());
    rig.keys("F9");
    CHECK(rig.app().is_hidden());
}

TEST_CASE("A key that is remapped still types") {
    Rig rig(GameKind::Dots, two_humans + "[keys]\nboss = B\n");
    rig.keys("ctrl+shift+s b");
    REQUIRE(rig.app().is_typing());
    CHECK_FALSE(rig.app().is_hidden());
}

TEST_CASE("Keys are remapped in the game, exchanged if they clash, and saved") {
    Rig rig(GameKind::Gomoku, two_humans);
    rig.choose("Keys and Buttons...");
    rig.click("Playing");
    rig.click("Ctrl+Z");
    rig.keys("Space");
    CHECK_FALSE(rig.app().is_hidden());
    CHECK_THAT(rig.text(), mentions("Boss Key had that key, and now has Ctrl+Z"));
    rig.click("N");
    rig.keys("Return");
    CHECK_THAT(rig.text(), mentions("Menus need Enter"));
    rig.click("P");
    rig.keys("p");
    rig.click("R");
    rig.tick(6 * ticks_per_second);
    rig.keys("k");
    CHECK_THAT(rig.file("teahouse.ini"), mentions("undo = Space") && mentions("boss = Ctrl+Z") &&
                                             mentions("pause = none") && !mentions("review"));
    rig.click("Restore All...");
    rig.click("Restore");
    rig.click("Done");
    CHECK(rig.settings().controls == ini::standard_bindings());
}

TEST_CASE("A controller alone remaps its buttons, and cannot give away the last that chooses") {
    Rig rig(GameKind::Gomoku, two_humans);
    Pad pad(rig);
    pad.press("start");
    pad.choose("Keys and Buttons...");
    pad.press("dpdown dpdown dpdown dpdown dpdown dpright a x");
    CHECK(rig.settings().controls.buttons[ini::Control::Choose] == render::PadButton::X);
    rig.click("Other");
    rig.click("None");
    pad.press("x");
    CHECK_THAT(rig.text(), mentions("Menus need X"));
    pad.press("b dpup a");
    CHECK(rig.ply() == 0);
    pad.press("x");
    CHECK(rig.ply() == 1);
}

TEST_CASE("A trigger is a button, once for each pull") {
    Rig rig(GameKind::Gomoku, two_humans + "[buttons]\nundo = LT\n");
    rig.play("a1 b1 c1");
    for (const int pull : {25'000, 32'000, 15'000, 25'000, 0, 25'000}) {
        rig.feed({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                            .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                            .value = static_cast<Sint16>(pull)}});
    }
    CHECK(rig.ply() == 1);
}

TEST_CASE("With two controllers each person moves only on their own turn") {
    Rig rig(GameKind::Gomoku, two_humans);
    Pad first(rig);
    first.press("dpup");
    {
        Pad second(rig);
        second.press("dpright a");
        CHECK(rig.ply() == 0);
        CHECK_THAT(rig.text(), mentions("other controller"));
        first.press("a dpright a");
        CHECK(rig.ply() == 1);
        second.press("dpright a");
        CHECK(rig.ply() == 2);
        rig.choose("Controllers/Change Sides");
        first.press("dpright a");
        CHECK(rig.ply() == 2);
        second.press("dpright a");
        CHECK(rig.ply() == 3);
    }
    first.press("dpright a dpright a");
    CHECK(rig.ply() == 5);
}

TEST_CASE("The second controller takes the computer's place") {
    Rig rig(GameKind::Gomoku);
    Pad left(rig);
    Pad right(rig);
    const bool left_began = GENERATE(true, false);
    Pad& player = left_began ? left : right;
    Pad& newcomer = left_began ? right : left;
    player.press("dpup");
    newcomer.press("start");
    CHECK_THAT(rig.text(), mentions("the computer's place, as White"));
    newcomer.press("a");
    CHECK_FALSE(rig.match().lone_human());
    newcomer.press("a");
    player.press("a dpleft a");
    CHECK(rig.ply() == 1);
    newcomer.press("dpleft a");
    CHECK(rig.ply() == 2);
}

TEST_CASE("A controller stays with its person when the winner takes Black") {
    Rig rig(GameKind::Gomoku, two_humans);
    Pad first(rig);
    Pad second(rig);
    first.press("dpup");
    rig.play("a1 a2 b1 b2 c1 c2 d1 d2 f1 e2");
    rig.keys("n");
    first.press("dpup");
    first.press("a");
    CHECK(rig.ply() == 0);
    second.press("dpup");
    second.press("a");
    CHECK(rig.ply() == 1);
}

TEST_CASE("At a whole-number scale the picture is centred, and a click lands on its point") {
    CHECK(viewport_in({1920, 1080}, true) == Rect{320, 60, 1280, 960});
    CHECK(viewport_in({600, 400}, true) == viewport_in({600, 400}));
    Rig rig(GameKind::Gomoku, two_humans);
    rig.choose("Options/Display/Whole-Number Scale");
    rig.keys("F1");
    const Pixel corner = rig.place("a1");
    rig.resize({1920, 1080});
    rig.click_window({320 + 2 * corner.x, 60 + 2 * corner.y});
    CHECK(rig.moves() == "a1");
}

TEST_CASE("Scanlines darken the foot of each line, and the boss sees no ornament") {
    const render::Sprite lines = scanlines_for(3 * 480);
    for (int line = 0; line < 480; ++line) {
        REQUIRE(render::alpha_of(lines.at({0, 3 * line + 2})) >
                3 * render::alpha_of(lines.at({0, 3 * line})));
    }
    CHECK(left_side_art(shared_art()).height == render::screen_rect.height);
    CHECK(right_side_art(shared_art()).bounds() == left_side_art(shared_art()).bounds());
    Rig rig({}, "[display]\nscanlines = yes\nside_art = yes\n");
    CHECK(finish_of(rig.app()) == Finish{.scanlines = true, .side_art = true});
    rig.keys("Space");
    CHECK(finish_of(rig.app()) == Finish{});
}

}  // namespace teahouse::app
