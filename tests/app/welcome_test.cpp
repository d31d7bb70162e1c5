#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "src/app/games/welcome/lesson_screen.h"
#include "tests/app/pad.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// At the title screen of the real program, which welcomes.
class Newcomer : public Rig {
public:
    explicit Newcomer(const std::string& ini = "") : Rig({}, ini) {
        welcomes_newcomers = true;
        restart({});
    }

    /// By keys, and past GoMoku Narabe's splash.
    void sit_at(Table table) {
        keys(PerTable<std::string_view>{{"1", "2 Return", "3", "4 1"}}[table]);
    }
    bool is_asked() { return find("Learn to Play") && find("Two Players"); }
    const LessonScreen& lesson() { return dynamic_cast<const LessonScreen&>(app().screen()); }
    void await_lesson() {
        for (int ticks = 0; ticks < 100 && !lesson().wanted(); ++ticks) {
            tick();
        }
    }
};

Table each_table() {
    return GENERATE(Table::Quintette, Table::Gomoku, Table::Dots, Table::Club);
}

bool has_cursor(Rig& rig) {
    const render::Scene scene = rig.app().picture().scene;
    const auto* const dots = std::get_if<render::DotsView>(&scene);
    return dots != nullptr ? dots->board.cursor.has_value() : rig.stones().cursor.has_value();
}

}  // namespace

TEST_CASE("A first visit offers the gentlest opponent, and no later one asks") {
    const Table table = each_table();
    Newcomer rig;
    rig.sit_at(table);
    REQUIRE(rig.is_asked());
    const bool turns = GENERATE(false, true);
    rig.keys(turns ? "Down Right Return" : "Down Return");
    CHECK(rig.find("Jung-Ken-Po").has_value() == (table == Table::Gomoku));
    CHECK(rig.match().lone_human() == Player::One);
    constexpr PerTable<std::string_view> gentlest{{"novice1", "earth", "easy", "rung1"}};
    constexpr PerTable<std::string_view> second{{"novice2", "wind", "medium", "rung2"}};
    CHECK(rig.match().record().level == (turns ? second : gentlest)[table]);
    rig.restart({});
    rig.sit_at(table);
    CHECK_FALSE(rig.is_asked());
}

TEST_CASE("Two newcomers play each other, and Esc leaves a table's defaults") {
    const Table table = each_table();
    Newcomer rig;
    rig.sit_at(table);
    if (GENERATE(true, false)) {
        rig.click("Two Players");
        CHECK(rig.match().record().controllers ==
              PerPlayer<Controller>{{Controller::Human, Controller::Human}});
    } else {
        rig.keys("Escape");
        CHECK(rig.settings() == ini::Settings());
    }
    CHECK_FALSE(rig.app().is_covered());
    rig.keys("t");
    rig.sit_at(table);
    CHECK_FALSE(rig.is_asked());
}

TEST_CASE("Nobody is welcomed who has sat at the table, has set it up, or names it by a flag") {
    SECTION("an earlier release's autosave, even of an empty board") {
        Newcomer rig;
        std::filesystem::create_directories(rig.home.path() / "autosave");
        rig.home.write("autosave/dots.tea", "teahouse-format 1\nrules: dots 5x5\nmoves:\nend\n");
        rig.restart({});
        rig.sit_at(Table::Dots);
        CHECK_FALSE(rig.is_asked());
        rig.keys("t");
        rig.sit_at(Table::Quintette);
        CHECK(rig.is_asked());
    }
    SECTION("settings") {
        Newcomer rig("[dots]\nwidth = 3\n");
        rig.sit_at(Table::Dots);
        CHECK_FALSE(rig.is_asked());
    }
    SECTION("a flag") {
        Newcomer rig;
        rig.restart({.game = GameKind::Dots});
        CHECK_FALSE(rig.is_asked());
        CHECK(rig.match().record().level == "hard");
    }
}

TEST_CASE("Each table's lesson is played on the board to a win, and leads back to the question") {
    const Table table = each_table();
    Newcomer rig;
    rig.sit_at(table);
    rig.click("Learn to Play");
    for (const LessonStep& step : first_moves_at(table).steps) {
        rig.await_lesson();
        const Position before = rig.lesson().game().position();
        CHECK_THAT(rig.text(), mentions(std::string(step.words)));
        for (const Move other : {before.legal_moves().front(), before.legal_moves().back()}) {
            if (other != rig.lesson().wanted()) {
                rig.play(format_move(before, other));
                CHECK_THAT(rig.text(), mentions("Not there. Click"));
            }
        }
        REQUIRE(rig.lesson().game().position() == before);
        rig.play(step.move);
    }
    rig.tick(ticks_per_second);
    CHECK(rig.find("You win!"));
    CHECK_THAT(rig.text(), mentions(std::string(first_moves_at(table).last_words)));
    rig.click("Play a Game");
    CHECK(rig.find("Play the Computer")->state.focused);
    CHECK(rig.ply() == 0);
    CHECK(rig.file("scores.txt").empty());
}

TEST_CASE("The club's lesson speaks of a foul while there is one") {
    Newcomer rig;
    rig.sit_at(Table::Club);
    rig.click("Learn to Play");
    rig.play("j9");
    rig.await_lesson();
    CHECK_THAT(rig.text(), mentions("red cross"));
    CHECK(rig.lesson().game().position().forbidden_moves().size() == 1);
}

TEST_CASE("Quintette shows just the points that its first moves may take") {
    Rig rig(GameKind::Quintette, "[quintette]\nplayers = two_humans\n");
    for (const std::string_view next : {"0", "R1", "D3", "U1"}) {
        const render::StonesBoardView view = rig.stones();
        const rules::StonesPosition& position = rig.position().stones();
        int wrongly_shown = 0;
        for (Move move{0}; move.index < position.move_count(); ++move.index) {
            const Point point = position.rules().point_of(move);
            const Point offset = point - position.rules().centre();
            const bool looks_free =
                !position.at(point) && view.must_play.value_or(point) == point &&
                std::max(std::abs(offset.x), std::abs(offset.y)) > view.barred_reach.value_or(-1);
            wrongly_shown += looks_free == rig.position().is_legal(move) ? 0 : 1;
        }
        CHECK(wrongly_shown == 0);
        CHECK((rig.text().find("grey square") != std::string::npos) == (next == "D3"));
        rig.play(next);
    }
}

TEST_CASE("Quintette's help uses the coach's words") {
    Rig rig(GameKind::Quintette);
    rig.keys("h");
    rig.click("Trios and Quartettes");
    CHECK_THAT(rig.text(),
               mentions("open trio") && mentions("open quartette") && !mentions("open four"));
}

TEST_CASE("Whoever arrives by keys has a cursor at once, until they click on the board") {
    const Table table = each_table();
    Newcomer rig;
    rig.sit_at(table);
    rig.keys("Up Return");
    CHECK(has_cursor(rig));
    rig.keys("Return");
    CHECK(rig.ply() == 1);
    rig.click({60, 60});
    CHECK_FALSE(has_cursor(rig));
    rig.keys("Up");
    CHECK(has_cursor(rig));
}

TEST_CASE("A controller has a cursor at once, and a mouse has none") {
    Rig rig;
    rig.click(render::title_layout().tables[GameKind::Dots].centre());
    CHECK_FALSE(has_cursor(rig));
    rig.keys("t");
    Pad pad(rig);
    pad.press("a");
    CHECK(has_cursor(rig));
}

TEST_CASE("A starts a lesson again, as it does a puzzle") {
    Newcomer rig;
    rig.sit_at(Table::Quintette);
    rig.click("Learn to Play");
    rig.play("0");
    REQUIRE(rig.lesson().game().ply() == 1);
    rig.keys("a");
    CHECK(rig.lesson().game().ply() == 0);
}

}  // namespace teahouse::app
