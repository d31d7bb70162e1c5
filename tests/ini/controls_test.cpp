#include "ini/controls.h"

#include <set>

#include "ini/file.h"
#include "src/base/random.h"
#include "tests/support/catch.h"

namespace teahouse::ini {
namespace {

using base::Hotkey;
using base::PadButton;
using testing::mentions;

/// Nothing does two things, and menus can be worked.
bool is_safe(const Bindings& bindings) {
    std::set<std::string> taken;
    return std::ranges::all_of(all_controls(), [&](const ControlInfo& info) {
        const Hotkey key = bindings.keys[info.control];
        const PadButton button = bindings.buttons[info.control];
        const bool needs_button = info.is_essential() && !info.is_direction();
        return !is_reserved(key, info.control) &&
               (key == Hotkey{} || taken.insert(name_of(key)).second) &&
               (button == PadButton::None
                    ? !needs_button
                    : taken.insert("Pad " + std::string(name_of(button))).second);
    });
}

}  // namespace

TEST_CASE("Keys and buttons are read as people write them") {
    const Loaded loaded = read_settings(
        "[keys]\nundo = ctrl - u\nredo = Page\u00A0"
        "Down\nboss = None\nnew = f5\nhelp = SHIFT+CTRL+H\n"
        "[buttons]\nundo = lt\npause = 3\n");
    const auto& [keys, buttons] = loaded.settings.controls;
    CHECK(loaded.warnings.empty());
    CHECK(keys[Control::Undo] == base::ctrl('u'));
    CHECK(keys[Control::Redo] == Hotkey{base::Key::PageDown});
    CHECK(keys[Control::Boss] == Hotkey{});
    CHECK(name_of(keys[Control::New]) == "F5");
    CHECK(name_of(keys[Control::Help]) == "Ctrl+Shift+H");
    CHECK(buttons[Control::Undo] == PadButton::LeftTrigger);
    CHECK(buttons[Control::Pause] == PadButton::X);
}

TEST_CASE("A key that cannot be pressed falls back, with its line") {
    const std::string line =
        GENERATE("[keys]\nundo = Ctrl", "[keys]\nundo = Shift+U", "[keys]\nundo = é",
                 "[buttons]\nundo = Z", "[cabinet]\nowner_key = Contrl+K",
                 "[cabinet]\nowner_key = Pad:Q", "[cabinet]\nowner_key = 12345678901234567");
    const Loaded loaded = read_settings(line);
    CHECK(loaded.settings == Settings());
    CHECK_THAT(loaded.warnings.at(0), mentions("line 2"));
}

TEST_CASE("A file that would lock the player out is told so, and overruled") {
    const Loaded loaded =
        read_settings("[keys]\nnew = Enter\ndown = S\n[buttons]\nchoose = none\nundo = Start\n");
    const Bindings bindings = usable(loaded.settings.controls).bindings;
    CHECK(bindings.keys[Control::New] == base::plain('n'));
    CHECK(bindings.keys[Control::Down] == base::plain('s'));
    CHECK(bindings.buttons[Control::Choose] == PadButton::A);
    CHECK(bindings.buttons[Control::Menu] == PadButton::Start);
    CHECK(loaded.warnings.size() == 5);
}

TEST_CASE("No file and no run of changes makes the bindings unsafe") {
    base::Random random(1);
    const auto any_key = [&] { return random.coin() ? random.pick(all_controls()).key : Hotkey{}; };
    const auto any_button = [&] { return static_cast<PadButton>(random.below(13)); };
    Bindings written = standard_bindings();
    Bindings changed = standard_bindings();
    for (int step = 0; step < 2000; ++step) {
        const ControlInfo info = random.pick(all_controls());
        written.keys[info.control] = any_key();
        written.buttons[info.control] = info.is_direction() ? PadButton::None : any_button();
        REQUIRE(is_safe(usable(written).bindings));
        ini::bind(changed, info.control, any_key());
        ini::bind(changed, info.control, any_button());
        REQUIRE(is_safe(changed));
        REQUIRE(usable(changed).bindings == changed);
    }
    CHECK_FALSE(is_safe(written));
}

}  // namespace teahouse::ini
