#include "render/widgets/open_menu.h"

#include <memory>
#include <string>

#include "tests/app/rig.h"

namespace teahouse::app {

TEST_CASE("An open menu keeps to its command while rows come and go") {
    std::string chosen;
    const auto row = [&chosen](const std::string& label) {
        return Command{.label = label, .action = [&chosen, label] { chosen = label; }};
    };
    Menu table{row("Accept"), row("Decline"), row("Resign"), submenu("More", Menu{row("Louder")})};
    Rig rig;
    rig.app().show(std::make_unique<render::OpenMenu>(
        render::OpenMenu::Setup{.table = [&table] { return table; }, .by_keyboard = true}));

    SECTION("a row comes above it") {
        table.insert(table.begin(), row("Pass"));
        rig.keys("Return");
        CHECK(chosen == "Accept");
    }
    SECTION("rows go from above its submenu") {
        rig.keys("Up Return");
        table.erase(table.begin(), table.begin() + 2);
        rig.keys("Return");
        CHECK(chosen == "Louder");
    }
    SECTION("its submenu goes") {
        rig.keys("Up Return");
        table.pop_back();
        rig.keys("Return");
        CHECK(chosen.empty());
        CHECK_FALSE(rig.find("Louder"));
    }
    SECTION("a separator takes its place") {
        rig.keys("Down");
        table[1] = separator();
        rig.keys("Return");
        CHECK(chosen.empty());
        CHECK(rig.app().is_covered());
    }
}

}  // namespace teahouse::app
