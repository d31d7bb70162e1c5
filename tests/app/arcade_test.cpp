#include <set>

#include <SDL.h>

#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {

TEST_CASE("A controller alone chooses a game, plays, and works menus and dialogs") {
    Rig rig({}, two_humans);
    Pad pad(rig);
    pad.press("dpright dpright a a a dpright a");
    CHECK(rig.moves() == "c3-c4 d3-d4");
    CHECK(rig.app().pointer().kind == render::PointerKind::Hidden);
    pad.press("leftshoulder leftshoulder rightshoulder b b");
    CHECK(rig.ply() == 1);
    CHECK_FALSE(rig.app().is_exiting());

    pad.press("start");
    pad.choose("File/Save As.../Save");
    CHECK_THAT(rig.file("dots-1.tea"), mentions("moves: c3-c4"));

    pad.press("start");
    pad.choose("Board Size/Wider");
    pad.press("start");
    CHECK(rig.position().dots().grid() == rules::DotsGrid{6, 5});

    pad.press("start");
    pad.choose("File/Open...");
    pad.press("dpdown dpdown dpdown a");
    CHECK(rig.moves() == "c3-c4");

    pad.press("start");
    pad.choose("Title Screen");
    pad.press("dpleft a a");
    pad.choose("Paper");
    rig.tick(render::JungView::chant_ticks);
    CHECK(std::ranges::any_of(rig.app().picture().parts, [](const render::Part& part) {
        const auto* const jung = std::get_if<render::JungView>(&part.look);
        return jung != nullptr && jung->tick && jung->human == render::Hand::Paper;
    }));
}

TEST_CASE("A stick that is held moves the cursor on, and stops when it is let go") {
    Rig rig(GameKind::Gomoku, two_humans);
    Pad pad(rig);
    pad.lean(30'000);
    rig.tick(35);
    pad.lean(0);
    rig.tick(35);
    CHECK(rig.stones().cursor == Point{12, 9});
}

TEST_CASE("Left alone, the title shows all three games in turn, and any input ends that") {
    Rig rig(GameKind::Gomoku, "[display]\ncomputer_pace = flat_out\n");
    rig.play("i9");
    rig.keys("t");
    const std::string saved = rig.file("autosave/gomoku.tea");
    rig.tick(30 * ticks_per_second - 1);
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));

    std::vector<SkinKind> skins;
    for (int ticks = 0; ticks < 5000 && skins.size() < 4; ++ticks) {
        rig.tick();
        if (skins.empty() || skins.back() != rig.app().screen().skin()) {
            skins.push_back(rig.app().screen().skin());
            CHECK_THAT(rig.text(), mentions("Demo"));
        }
    }
    CHECK(skins == std::vector{SkinKind::Mac, SkinKind::Windows, SkinKind::Night, SkinKind::Mac});
    CHECK(rig.app().pointer().kind == render::PointerKind::Hidden);
    GENERATE(true, false) ? rig.keys("1") : rig.move_to({300, 200});
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
    CHECK(rig.file("autosave/gomoku.tea") == saved);
    CHECK(rig.file("autosave/dots.tea").empty());
    CHECK(rig.file("scores.txt").empty());
}

TEST_CASE("A demo that was asked for keeps to its game and outlasts a nudged mouse") {
    Rig rig({}, "[display]\ncomputer_pace = flat_out\n");
    rig.restart({.game = GameKind::Dots, .demo = true});
    rig.move_to({10, 10});
    std::set<int> sizes;
    for (int ticks = 0; ticks < 900; ++ticks) {
        rig.tick();
        sizes.insert(rig.view<render::DotsView>().board.grid.box_count());
    }
    CHECK(sizes.size() > 1);
    rig.keys("Escape");
    CHECK(rig.app().is_exiting());
}

TEST_CASE("What was chosen by its key is lit on coming back to the hall or the title") {
    Rig rig;
    rig.keys("4 7 Escape");
    const auto hall = rig.view<render::HallView>();
    CHECK(hall.signs.at(hall.selected) == "The Jukebox");
    rig.keys("Escape");
    CHECK(rig.view<render::TitleView>().at_door);
    rig.keys("3 t");
    CHECK(rig.view<render::TitleView>().selected == GameKind::Dots);
    CHECK_FALSE(rig.view<render::TitleView>().at_door);
}

}  // namespace teahouse::app
