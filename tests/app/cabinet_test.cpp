#include <SDL.h>

#include "render/widgets/initials_dialog.h"
#include "src/app/commands/file_commands.h"
#include "src/app/title/demo_screen.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

std::string cabinet_ini(const std::string& owner_key = "Ctrl+Alt+K") {
    return two_humans + "[cabinet]\nkiosk = yes\nidle_seconds = 10\nowner_key = " + owner_key +
           '\n';
}

bool is_showing_demo(Rig& rig) {
    return dynamic_cast<DemoScreen*>(&rig.app().screen()) != nullptr;
}

void close_window(Rig& rig) {
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.feed({.type = SDL_QUIT});
}

void ask_for_initials(Rig& rig, std::string& name, int letters = 3) {
    rig.app().show(std::make_unique<render::InitialsDialog>(render::InitialsDialog::Setup{
        .title = "A Best Score", .letters = letters, .on_done = [&name](const std::string& given) {
            name = given;
        }}));
}

}  // namespace

TEST_CASE("A cabinet fills the screen, and has no way out, no files and no boss key") {
    Rig rig(GameKind::Gomoku, cabinet_ini());
    rig.clipboard = "a1 b2";
    rig.play("i9");
    rig.keys("F11 alt+Return Space ctrl+q ctrl+o ctrl+s ctrl+shift+s ctrl+r ctrl+c ctrl+v");
    rig.drop(rig.home.write("game.txt", "a1 b2 c3"));
    close_window(rig);
    // What a new command might call, having forgotten to ask.
    Context& context = rig.app().context();
    save_as(context, rig.match().record(), std::nullopt);
    CHECK_FALSE(save_to(context, rig.match().record(), rig.home.path() / "out.tea"));

    CHECK(rig.moves() == "i9");
    CHECK(rig.clipboard == "a1 b2");
    CHECK(rig.settings().display.fullscreen);
    CHECK_FALSE(rig.app().is_covered());
    CHECK_FALSE(rig.app().is_hidden());
    rig.keys("Escape Escape");
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
    CHECK_FALSE(rig.app().is_exiting());
    CHECK_THAT(rig.file("teahouse.ini"), !mentions("fullscreen"));

    rig.feed({.type = SDL_QUIT});  // As for SIGTERM.
    CHECK(rig.app().is_exiting());
}

TEST_CASE("No table's menus offer a player what is the owner's") {
    Rig rig({}, two_humans);
    const bool kiosk = GENERATE(true, false);
    rig.restart({.kiosk = kiosk});
    for (const Table table : {Table::Quintette, Table::Gomoku, Table::Dots, Table::Club}) {
        rig.app().go_to_table(table, Entrance::Direct);
        const Menu menu = rig.app().screen().commands_here();
        std::string labels;
        for (const Command* const command : commands_in(menu)) {
            labels += command->label == "Quit" ? "|Exit" : '|' + command->label;
        }
        for (const char* const label :
             {"|Exit", "|Open...", "|Save", "|Copy Moves", "|Paste Moves", "|Boss Key"}) {
            CAPTURE(labels, label);
            CHECK((labels.find(label) == std::string::npos) == kiosk);
        }
    }
}

TEST_CASE("A locked cabinet's hall has no sign that would only turn a player away") {
    Rig rig({}, cabinet_ini());
    rig.keys("ctrl+alt+k 4 Up");
    CHECK(rig.view<render::HallView>().signs.size() == 8);
    rig.keys("ctrl+alt+k 4");
    const auto hall = rig.view<render::HallView>();
    CHECK(hall.signs == std::vector<std::string>{"Club Table", "The Ladder", "Puzzles",
                                                 "Past Games", "The Jukebox", "Go Outside"});
    CHECK(hall.selected == 5);
}

TEST_CASE("In a cabinet, B leaves a table for the title screen") {
    Rig rig(GameKind::Dots, cabinet_ini());
    Pad pad(rig);
    pad.press("b b");
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
    CHECK_FALSE(rig.app().is_exiting());
}

TEST_CASE("The corner names the menu's button while a controller is in use") {
    const auto [ini, button] =
        GENERATE(std::pair("", "Start"), std::pair("[buttons]\nmenu = X\n", "X"));
    Rig rig({}, ini);
    Pad pad(rig);
    pad.press("dpdown");
    CHECK(rig.app().picture().menu_key == button);
    rig.keys("Left");
    CHECK(rig.app().picture().menu_key == "F1");
}

TEST_CASE("The owner's key unlocks a cabinet, and locks it with nothing left open") {
    const auto [setting, keys] =
        GENERATE(std::pair("ctrl + alt + k", "ctrl+alt+k"), std::pair("7758", "7 7 7 5 8"),
                 std::pair("Up, Up, F9", "Up Up F9"));
    Rig rig(GameKind::Dots, cabinet_ini(setting));
    rig.keys(keys);
    rig.keys("ctrl+o");
    CHECK(rig.app().is_covered());
    rig.keys(keys);
    CHECK_FALSE(rig.app().is_covered());
    rig.keys("ctrl+q");
    CHECK_FALSE(rig.app().is_exiting());
    rig.keys(keys);
    close_window(rig);
    CHECK(rig.app().is_exiting());
}

TEST_CASE("The owner's key may be on the stick, and a cabinet without one says so") {
    Rig rig({}, cabinet_ini("Left Pad:X pad:select"));
    Pad pad(rig);
    pad.press("dpleft back x");
    CHECK(rig.app().context().is_locked);
    pad.press("dpleft x back");
    CHECK_FALSE(rig.app().context().is_locked);

    CHECK_THAT(Rig({}, cabinet_ini("")).text(), mentions("owner_key is not set"));
}

TEST_CASE("A cabinet left alone warns, locks itself and returns to the demo, and the game waits") {
    Rig rig(GameKind::Gomoku, cabinet_ini());
    rig.play("i9");
    rig.keys("ctrl+alt+k");
    rig.tick(9 * ticks_per_second);
    CHECK_THAT(rig.text(), mentions("still there"));
    std::string name;
    ask_for_initials(rig, name);
    rig.keys("Down");
    CHECK_THAT(rig.text(), !mentions("still there"));
    rig.tick(10 * ticks_per_second - 1);
    CHECK_FALSE(is_showing_demo(rig));
    rig.tick();
    CHECK(is_showing_demo(rig));
    CHECK(rig.app().context().is_locked);
    CHECK_FALSE(rig.app().is_covered());
    CHECK(name == "BAA");
    rig.keys("Return 2");
    CHECK(rig.moves() == "i9");

    Rig at_home(GameKind::Gomoku, two_humans + "[cabinet]\nidle_seconds = 10\n");
    at_home.tick(11 * ticks_per_second);
    CHECK_FALSE(is_showing_demo(at_home));
}

TEST_CASE("Initials come from the stick, the keyboard or a finger") {
    Rig rig;
    std::string name;
    SECTION("the stick") {
        Pad pad(rig);
        ask_for_initials(rig, name);
        pad.press("dpdown dpdown a dpdown a b dpup a dpup dpup a");
        CHECK(name.empty());
        pad.press("a");
        CHECK(name == "CA!");
    }
    SECTION("a blank ends a long name") {
        ask_for_initials(rig, name, 12);
        rig.keys("Return Return Return Return Return");
        CHECK(name == "AAA");
    }
    SECTION("the keyboard") {
        ask_for_initials(rig, name);
        rig.type("jé?o");
        rig.keys("Return");
        CHECK(name == "JO");
    }
    SECTION("a finger") {
        ask_for_initials(rig, name);
        rig.click("B");
        rig.click("Done");
        CHECK(name == "BAA");
    }
    SECTION("never nothing") {
        ask_for_initials(rig, name, 1);
        rig.keys("Up Return Return");
        CHECK(rig.app().is_covered());
        rig.keys("Escape");
        CHECK(name == "A");
    }
    CHECK_FALSE(rig.app().is_covered());
}

TEST_CASE("A cabinet's stick that is wired to letters turns the drums, and does not type") {
    Rig rig({}, cabinet_ini() + "[keys]\ndown = F\nchoose = X\n");
    std::string name;
    ask_for_initials(rig, name, 1);
    rig.feed({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_f}}});
    rig.type("f");
    rig.keys("x x");
    CHECK(name == "B");
}

}  // namespace teahouse::app
