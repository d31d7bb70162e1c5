#include <set>
#include <string>

#include "ai/coach/puzzles.h"
#include "render/font.h"
#include "tests/app/ladder_rig.h"

namespace teahouse::app {
namespace {

bool is_within(Rect inner, Rect outer) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.right() <= outer.right() &&
           inner.bottom() <= outer.bottom();
}

void check_that_text_fits(Rig& rig) {
    const render::Picture picture = rig.app().picture();
    const render::Skin& skin = shared_art().skin(picture.skin);
    for (const render::Part& part : picture.parts) {
        const std::string label = label_of(part);
        if (label.empty()) {
            continue;
        }
        INFO(label);
        const auto* const text = std::get_if<look::Text>(&part.look);
        const bool is_row = std::holds_alternative<look::ListRow>(part.look);
        const TextStyle style = text != nullptr ? text->style
                                : is_row        ? TextStyle::Body
                                                : TextStyle::Label;
        const int margin = std::holds_alternative<look::Choice>(part.look) ? metrics::choice_gutter
                           : text != nullptr                               ? 0
                                                                           : 6;
        CHECK(is_within(part.rect, render::screen_rect));
        CHECK(skin.text_width(label, style) + margin <= part.rect.width);
        CHECK_FALSE((is_row && label.ends_with("...")));
    }
}

Table any_table() {
    return GENERATE(Table::Quintette, Table::Gomoku, Table::Dots, Table::Club);
}

}  // namespace

TEST_CASE("No text is clipped in any menu, dialog or panel") {
    const Table at = any_table();
    Rig rig({}, two_humans + "[display]\nshow_threats = yes\n[club]\nopponent = human\n");
    rig.app().go_to_table(at, Entrance::Direct);
    rig.keys("Tab Return Tab");
    std::vector<std::string> labels;
    const Menu table = rig.app().screen().commands();
    std::ranges::transform(commands_in(table), std::back_inserter(labels), &Command::label);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        INFO("after " << labels[index]);
        rig.restart({}, storage::Access::ReadOnly);
        rig.app().go_to_table(at, Entrance::Direct);
        const Menu fresh = rig.app().screen().commands();
        if (const Command* const command = commands_in(fresh).at(index); command->enabled) {
            command->action();
            rig.tick(2);
            check_that_text_fits(rig);
            rig.keys("F1");
            check_that_text_fits(rig);
        }
    }
}

TEST_CASE("Every choice for a club game is explained to its last word") {
    Rig rig;
    rig.keys("4 1 Down Down");
    for (int row = 0; row < 5; ++row) {
        for (int option = 0; option < 12; ++option) {
            check_that_text_fits(rig);
            const render::Parts parts = rig.app().picture().parts;
            CHECK(std::ranges::none_of(parts, [](const render::Part& part) {
                return std::holds_alternative<look::Text>(part.look) &&
                       label_of(part).ends_with("...");
            }));
            rig.keys("Right");
        }
        rig.keys("Down");
    }
}

TEST_CASE("No text is clipped on the ladder, for the widest of names") {
    const std::string game_key = GENERATE("1", "2", "3");
    LadderRig rig(std::string(storage::longest_climber_name, 'W'));
    const auto check_after = [&](std::string_view keys) {
        rig.keys(keys);
        check_that_text_fits(rig);
    };
    for (const std::string_view keys :
         {"Right", "F1", "Escape p", "Right Right Return", "Escape"}) {
        check_after(keys);
    }
    check_after(game_key + " Return");
    check_after("Return");
    CHECK_THAT(rig.text(), mentions(game_key == "1"   ? "centre."
                                    : game_key == "2" ? "aslant."
                                                      : "wins."));
    check_after("F1");
    rig.keys("Escape");
    rig.win();
    check_after("");
    CHECK_THAT(rig.text(), mentions("Your rating"));
    check_after("Escape g");
    rig.beat_up_to(ai::Regular::Ryujin);
    rig.keys("Escape Left Tab shift+Tab");
    for (const ai::RegularInfo& info : ai::all_regulars()) {
        CHECK_THAT(rig.text(), mentions(std::string(words_of(info.regular, Topic::About).front())));
        check_after("Tab");
    }
}

TEST_CASE("The frame rate covers no word and no control") {
    Rig rig({}, two_humans);
    rig.app().go_to_table(any_table(), Entrance::Direct);
    rig.keys("Tab Return p b");
    render::Picture picture = rig.app().picture();
    render::Canvas without;
    render::Canvas with;
    paint(without, shared_art(), picture);
    picture.frame_rate = 60;
    paint(with, shared_art(), picture);
    int covered = 0;
    std::set<std::string> hidden{""};
    for_each_pixel(render::screen_rect, [&](Pixel pixel) {
        if (with.at(pixel) != without.at(pixel)) {
            ++covered;
            for (const render::Part& part : picture.parts) {
                hidden.insert(part.rect.contains(pixel) ? label_of(part) : "");
            }
        }
    });
    CHECK(hidden == std::set<std::string>{""});
    CHECK(covered > 0);
}

TEST_CASE("A notice leaves the hall's caption to be read") {
    Rig rig;
    rig.app().go_to_hall();
    rig.app().notify("News");
    const Rect words = rig.find("News").value().rect;
    CHECK(words.bottom() + metrics::line_height / 2 <= render::hall_layout().caption.y);
}

TEST_CASE("No font draws two of the board's columns alike") {
    for (const render::Face face :
         {render::Face::Text, render::Face::Mac, render::Face::Windows, render::Face::Display}) {
        const render::Font& font = shared_art().font(face);
        CHECK(font.to_sprite("l").pixels != font.to_sprite("I").pixels);
        CHECK(font.to_sprite("l").pixels != font.to_sprite("i").pixels);
    }
}

TEST_CASE("Every page of help fits its well") {
    Rig rig;
    rig.app().go_to_table(any_table(), Entrance::Direct);
    rig.keys("h");
    for (int topic = 0; topic < 10; ++topic) {
        for (int page = 0; page < 3; ++page) {
            check_that_text_fits(rig);
            CHECK_THAT(rig.text(), !mentions("[end]"));
            rig.keys("PageDown");
        }
        rig.keys("Down");
    }
}

TEST_CASE("Every lesson is shown to its last word") {
    const Table table = any_table();
    Rig rig;
    rig.app().go_to_table(table, Entrance::Direct);
    rig.keys("z Return");
    int lessons = 0;
    for (const ai::coach::Puzzle& puzzle : ai::coach::load_puzzles(variant_at(table))) {
        if (!puzzle.lesson.empty()) {
            CHECK_THAT(rig.text(), mentions(puzzle.lesson));
            rig.keys("n");
            ++lessons;
        }
    }
    CHECK(lessons >= 5);
}

TEST_CASE("Each cell and edge of every board size is painted where it is clicked") {
    render::Canvas canvas;
    const auto check_corner = [&](Rig& rig, const std::string& move) {
        const Pixel place = rig.place(move);
        paint(canvas, shared_art(), rig.app().picture());
        const render::Colour before = canvas.at(place + Pixel{1, 1});
        rig.click(place);
        rig.tick(render::motion_ticks);
        paint(canvas, shared_art(), rig.app().picture());
        CHECK(rig.moves() == move);
        CHECK(canvas.at(place + Pixel{1, 1}) != before);
    };
    for (const int size : {3, 4, 7, 13, 19, 20}) {
        Rig rig(GameKind::Gomoku, two_humans + "[gomoku]\nrow = 3\nsize = " + std::to_string(size));
        check_corner(rig, std::string(1, static_cast<char>('a' + size - 1)) + "1");
    }
    for (const auto& [width, height] : {std::pair(1, 1), {20, 1}, {1, 15}, {7, 4}, {20, 15}}) {
        Rig rig(GameKind::Dots, two_humans + "width = " + std::to_string(width) +
                                    "\nheight = " + std::to_string(height));
        const char column = static_cast<char>('a' + width);
        check_corner(rig, std::string{column, '1', '-', column, '2'});
    }
}

}  // namespace teahouse::app
