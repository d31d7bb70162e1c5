#include "src/app/cabinet/jukebox_screen.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// The room, with our pieces and one of the player's.
void enter_jukebox(Rig& rig) {
    for (const std::string_view score : audio::built_in_scores()) {
        rig.ear.pieces.push_back(audio::parse_score(score).title);
    }
    rig.ear.pieces.emplace_back("Grandmother's Waltz");
    rig.app().go_to_hall();
    rig.choose("The Jukebox");
}

}  // namespace

TEST_CASE("A controller asks the jukebox for a piece, skips, stops and leaves") {
    Rig rig({}, "[audio]\nmusic = no\n");
    enter_jukebox(rig);
    Pad pad(rig);
    pad.press("dpdown");
    CHECK_FALSE(rig.ear.playing);
    pad.press("a");
    CHECK(rig.ear.mix.music);
    CHECK(rig.ear.playing.value().piece == 1);
    pad.press("leftshoulder leftshoulder");
    CHECK_THAT(rig.text(), mentions("your own music"));
    pad.press("dpright dpright a");
    CHECK_FALSE(rig.ear.mix.music);
    pad.press("dpright dpright dpright a");
    CHECK(rig.ear.mix.music_volume == 70);
    pad.press("dpup a");
    CHECK(rig.ear.mix.music);
    pad.press("b");
    CHECK(std::holds_alternative<render::HallView>(rig.app().picture().scene));
}

TEST_CASE("One tap plays a piece, and the strings and the flute follow its score") {
    Rig rig;
    enter_jukebox(rig);
    rig.click("The Kettle Sings");
    rig.ear.playing.value().seconds = 0.1;
    rig.tick(6);
    auto view = rig.view<render::JukeboxView>();
    CHECK(view.swings == std::array<int, 13>{4, 0, 0, 0, 4});
    CHECK_FALSE(view.is_blowing);
    rig.ear.playing->seconds = 7;
    rig.tick(6);
    CHECK(rig.view<render::JukeboxView>().is_blowing);
    CHECK_THAT(rig.text(), mentions("0:07 of 1:37"));
}

TEST_CASE(
    "The jukebox's picture changes ten times a second at most, and says if there is no sound") {
    Rig rig;
    rig.app().visit(std::make_unique<JukeboxScreen>(rig.app().context()));
    CHECK_THAT(rig.text(), mentions("No Sound") && mentions("The Last Ferry"));
    enter_jukebox(rig);
    rig.click("Next");
    rig.tick(6);
    int changes = 0;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        const render::Picture before = rig.app().picture();
        rig.ear.playing.value().seconds += 1.0 / ticks_per_second;
        rig.tick();
        changes += rig.app().picture() != before ? 1 : 0;
    }
    CHECK(changes == 10);
}

}  // namespace teahouse::app
