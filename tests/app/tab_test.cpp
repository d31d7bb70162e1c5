#include "src/app/shell/browser/tab.h"

#include <string>
#include <vector>

#include "ai/requests_json.h"
#include "src/app/shell/browser/courier.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// Notes what it is told.
struct NotingPage : Page {
    void show(const render::Canvas& /*canvas*/) override { ++frames; }
    void set_pointer(const render::Sprite& /*pointer*/) override {}
    void set_identity(const Identity& identity, bool /*disguised*/) override {
        title = identity.title;
    }
    void set_fullscreen(bool wanted) override { fullscreen = wanted; }
    void set_typing(bool now) override { typing = now; }
    void choose_file() override { told.emplace_back("choose"); }
    void download(const std::string& name, const std::string& /*bytes*/) override {
        told.push_back(name);
    }
    void copy(const std::string& text) override { told.push_back(text); }
    void ask_to_paste() override { told.emplace_back("paste"); }
    std::string link_to(const std::string& record) override { return "#" + record; }
    std::string ask_engine(const std::string& request_json) override {
        requests.push_back(request_json);
        return std::to_string(requests.size());
    }
    void stop_engine(const std::string& ticket) override { told.push_back("stop " + ticket); }

    int frames = 0;
    std::string title;
    bool fullscreen = false;
    bool typing = false;
    std::vector<std::string> told;
    std::vector<std::string> requests;
};

/// The program as a page has it.
struct PageRig : Rig {
    explicit PageRig(GameKind game) : Rig(game, two_humans) {
        app().context().browser = &services;
        app().context().clipboard = services.clipboard();
    }

    void tap(Pixel at) {
        tab.finger_down(at);
        tab.finger_up(at);
    }

    NotingPage page;
    PageServices services{page};
    Tab tab{app(), services};
};

using Told = std::vector<std::string>;

}  // namespace

TEST_CASE("A first tap shows a move, and a second in the same place plays it") {
    const auto [game, first, second] = GENERATE(table<GameKind, std::string, std::string>(
        {{GameKind::Gomoku, "c3", "d9"}, {GameKind::Dots, "a1-b1", "c2-c3"}}));
    PageRig rig(game);
    const render::Picture before = rig.app().picture();
    rig.tap(rig.place(first));
    CHECK(rig.app().picture() != before);
    rig.tap(rig.place(second));
    CHECK(rig.ply() == 0);
    rig.tap(rig.place(second));
    CHECK(rig.moves() == second);
    rig.tap(rig.place(first));
    CHECK(rig.moves() == second);
}

TEST_CASE("A drag or the touch controls move what a tap has shown") {
    PageRig rig(GameKind::Gomoku);
    rig.tap(rig.place("c3"));
    rig.tab.finger_down(rig.place("c3"));
    rig.tab.finger_move(rig.place("e3"));
    rig.tab.finger_up(rig.place("e3"));
    CHECK(rig.ply() == 0);
    rig.tab.pad_button("ArrowUp", false);
    rig.tab.pad_button("Enter", false);
    CHECK(rig.moves() == "e4");
}

TEST_CASE("On a touch screen a lesson names what there is to press, and Back leaves the table") {
    PageRig rig(GameKind::Dots);
    rig.choose("Coach/Learn to Play");
    CHECK_THAT(rig.text(), mentions("Click the green edge."));
    rig.tap({5, 240});
    CHECK_THAT(rig.text(), mentions("Tap the green edge"));
    rig.tab.pad_button("ArrowUp", false);
    CHECK_THAT(rig.text(), mentions("press OK."));
    CHECK(rig.app().picture().menu_key == "Tap");
    rig.tab.pad_button("Escape", false);
    rig.tab.pad_button("Escape", false);
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
}

TEST_CASE("The footer names keys only to a player who uses a keyboard or a mouse") {
    PageRig rig(GameKind::Dots);
    CHECK_THAT(rig.text(), mentions("S: suggest"));
    rig.tap({5, 240});
    CHECK_THAT(rig.text(), !mentions("S: suggest"));
}

TEST_CASE("A page's keys are hotkeys on any layout, and the browser keeps the rest") {
    PageRig rig(GameKind::Dots);
    rig.play("a1-b1");
    CHECK(rig.tab.key({.key = "я", .code = "KeyZ", .ctrl = true}));
    CHECK(rig.ply() == 0);
    CHECK(rig.tab.key({.key = "ArrowRight", .code = "Numpad6"}));
    CHECK(rig.ply() == 1);
    CHECK_FALSE(rig.tab.key({.key = "F5", .code = "F5"}));
    CHECK_FALSE(rig.tab.key({.key = "r", .code = "KeyR", .ctrl = true}));
    CHECK_FALSE(rig.tab.key({.key = "ArrowLeft", .code = "ArrowLeft", .alt = true}));

    CHECK(rig.tab.key({.key = "T", .code = "KeyT", .shift = true}));
    CHECK(rig.settings().display.show_threats);
    CHECK(rig.tab.key({.key = "P", .code = "KeyP", .shift = true}));
    CHECK(rig.match().is_paused());
}

TEST_CASE("In a page, Exit goes to the title screen") {
    PageRig rig(GameKind::Dots);
    rig.keys("Escape Escape");
    CHECK_FALSE(rig.app().is_exiting());
    CHECK(std::holds_alternative<render::TitleView>(rig.app().picture().scene));
    CHECK_THAT(rig.text(), mentions("close its tab"));
}

TEST_CASE("In a page, files and the clipboard go through the browser") {
    PageRig rig(GameKind::Dots);
    rig.choose("File/Open...");
    rig.choose("File/Paste Moves");
    rig.tab.paste("a1-b1");
    CHECK(rig.moves() == "a1-b1");
    rig.keys("ctrl+s");
    CHECK_FALSE(rig.find("Piskvork (.psq)"));
    rig.click("dots-1");
    rig.type(".psq");
    rig.click("Save");
    CHECK_THAT(rig.text(), mentions("Not Saved"));
    rig.keys("Return Escape ctrl+s");
    rig.click("Save");
    rig.choose("File/Save As...");
    rig.click("Dabble and KSquares (.dbl)");
    rig.click("Save");
    CHECK(rig.page.told == Told{"choose", "paste", "dots-1.tea", "dots-1.dbl"});
    rig.choose("File/Copy Link");
    CHECK_THAT(rig.page.told.back(), mentions("a1-b1"));
}

TEST_CASE("A hidden tab is silent and is not drawn") {
    PageRig rig(GameKind::Dots);
    rig.tab.set_hidden(true);
    CHECK(rig.ear.mix.silenced);
    CHECK_FALSE(rig.tab.update(std::nullopt));
    rig.tab.set_hidden(false);
    CHECK(rig.tab.update(std::nullopt));
    CHECK_FALSE(rig.tab.update(std::nullopt));
    CHECK(rig.page.frames == 1);
}

TEST_CASE("The courier brings each reply to its task, and passes on a stop") {
    NotingPage page;
    Courier courier(page);
    ai::Worker worker(std::bind_front(&Courier::send, &courier));
    const ai::BestRequest request{.game = Game(rules::standard_position(GameKind::Gomoku)),
                                  .limits = {.nodes = 100}};
    worker.ask(request);
    ai::Task<ai::Report> task = worker.ask(request);
    CHECK(page.told == Told{"stop 1"});
    task.hurry();
    CHECK(page.told == Told{"stop 1", "stop 2"});

    ai::Engine engine;
    for (const int ticket : {1, 2}) {
        CHECK_FALSE(task.ready());
        answer(engine, ai::read_request(page.requests.at(ticket - 1)), [&](const ai::Reply& reply) {
            courier.receive(std::to_string(ticket), ai::write_reply(reply));
        });
    }
    REQUIRE(task.ready());
    CHECK(request.game.position().is_legal(task.take().move));
}

}  // namespace teahouse::app
