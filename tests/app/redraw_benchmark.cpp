#include <chrono>
#include <memory>
#include <vector>

#include <fmt/format.h>

#include "src/app/cabinet/jukebox_screen.h"
#include "tests/app/rig.h"

namespace teahouse::app {

TEST_CASE("How long a full redraw takes", "[.benchmark]") {
    constexpr int rounds = 500;
    Rig rig({},
            "[display]\ncomputer_pace = flat_out\n[quintette]\nplayers = two_computers\nmove_list "
            "= yes\n[dots]\nwidth = 20\nheight = 15\nplayer1 = cpu\n");
    render::Canvas canvas;
    const auto measure = [&](std::string_view name) {
        paint(canvas, shared_art(), rig.app().picture());
        const auto start = std::chrono::steady_clock::now();
        for (int round = 0; round < rounds; ++round) {
            paint(canvas, shared_art(), rig.app().picture());
        }
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        fmt::print("{:<36} {:.2f} ms\n", name, taken.count() / rounds);
    };
    measure("title");
    rig.app().visit(std::make_unique<JukeboxScreen>(rig.app().context()));
    measure("the jukebox");
    rig.app().end_visit();
    for (const std::string& keys : std::vector<std::string>{"1", "2 Return Escape 1", "3"}) {
        rig.keys(keys);
        rig.await_computer();
        const std::string name(rules::title_of(rig.position().kind()));
        measure(name + ", at its end");
        rig.keys("F1");
        measure(name + ", with the menu");
        rig.keys("t");
    }
}

}  // namespace teahouse::app
