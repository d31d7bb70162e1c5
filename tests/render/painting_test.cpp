#include <cstdlib>

#include "data/embedded.h"
#include "render/drawing/sprite_book.h"
#include "render/layout.h"
#include "render/widgets/picture.h"
#include "render/widgets/text_layout.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::render {
namespace {

using rules::StoneColour;

StonesBoardView two_stones(int size) {
    StonesBoardView board{size, StoneGrid(size * size)};
    board.stones[0] = StoneColour::Black;
    board.stones[1] = StoneColour::White;
    return board;
}

Canvas painted(Art& art, const Picture& picture) {
    Canvas canvas;
    paint(canvas, art, picture);
    return canvas;
}

int mean_grey(const Canvas& canvas, Rect rect) {
    int sum = 0;
    for_each_pixel(rect, [&](Pixel pixel) { sum += brightness(canvas.at(pixel)); });
    return sum / (rect.width * rect.height);
}

}  // namespace

TEST_CASE("Quintette is black and white only, widgets and all") {
    Art art;
    const Parts parts{{{100, 100, 360, 200}, look::Window{"Window"}},
                      {{110, 130, 320, 96}, look::Surface::AboutPicture},
                      {{110, 240, 80, 22}, look::Button{"Off"}, {.enabled = false}}};
    const Canvas canvas =
        painted(art, {QuintetteView{two_stones(19), true, {{2, 4}}}, SkinKind::Mac, parts});
    CHECK(std::ranges::all_of(canvas.pixels(),
                              [](Colour colour) { return colour == black || colour == white; }));
}

TEST_CASE("The two players can be told apart in greyscale") {
    Art art;
    const auto contrast = [&](const Scene& scene, Pixel one, Pixel other) {
        const Canvas canvas = painted(art, {scene});
        return std::abs(mean_grey(canvas, square_round(one, 3)) -
                        mean_grey(canvas, square_round(other, 3)));
    };
    const PointGrid crossings = quintette_layout().points;
    CHECK(contrast(QuintetteView{two_stones(19)}, crossings.centre_of({0, 0}),
                   crossings.centre_of({1, 0})) > 100);
    const PointGrid cells = gomoku_layout(18).points;
    CHECK(contrast(GomokuView{two_stones(18)}, cells.centre_of({0, 0}), cells.centre_of({1, 0})) >
          100);
    DotsView view{{.grid = {2, 1},
                   .edges = {rules::Player::One, rules::Player::Two, {}, {}, {}, {}, {}},
                   .boxes = {{}, {}}}};
    const DotGrid dots = dots_layout(view.board.grid, false).dots;
    CHECK(contrast(view, dots.middle_of({0}), dots.middle_of({1})) > 30);
}

TEST_CASE("Every board size fills its room and stays on the screen") {
    for (int size = rules::min_board_size; size <= rules::max_board_size; ++size) {
        const GomokuLayout layout = gomoku_layout(size);
        CHECK(layout.points.rect().width > layout.board.width * 9 / 10);
        CHECK(layout.points.rect().bottom() <= layout.board.bottom());
    }
    for_each_pixel({1, 1, rules::max_dots_width, rules::max_dots_height}, [](Pixel size) {
        const DotsLayout layout = dots_layout({size.x, size.y}, false);
        CHECK(std::max(layout.board.width, layout.board.height) >= 196);
        CHECK((layout.board.x >= 0 && layout.board.right() <= 640 &&
               layout.board.bottom() <= layout.menu.y));
    });
}

TEST_CASE("A stone's motion is seen, and is over in time") {
    Art art;
    const auto at_age = [&](int age) {
        StonesBoardView board = two_stones(18);
        board.placed = rules::Point{0, 0};
        board.age = age;
        return painted(art, {GomokuView{board}}).pixels();
    };
    const std::vector<Colour> at_rest = painted(art, {GomokuView{two_stones(18)}}).pixels();
    CHECK((at_age(1) != at_rest));
    CHECK((at_age(motion_ticks - 1) == at_rest));
}

TEST_CASE("Every sprite of data/art can be drawn, and has something in it") {
    SpriteBook book;
    book.read(data::file("art/palette.txt"));
    for (const data::File& file : data::files_under("art/")) {
        if (file.name.ends_with(".art")) {
            book.read(file.bytes);
        }
    }
    for (const std::string_view name : book.sprite_names()) {
        INFO(name);
        CHECK(std::ranges::any_of(book.draw(name).pixels, alpha_of));
    }
}

TEST_CASE("Wrapped text keeps every word and fits, even a word longer than a line") {
    Art art;
    const Skin& skin = art.skin(GENERATE(SkinKind::Mac, SkinKind::Windows, SkinKind::Night));
    std::string joined;
    for (const std::string& line :
         wrap(skin, "Un thé\nà l'ombre " + std::string(60, 'm'), TextStyle::Body, 70)) {
        CHECK(skin.text_width(line, TextStyle::Body) <= 70);
        joined += line;
    }
    std::erase(joined, ' ');
    CHECK(joined == "Unthéàl'ombre" + std::string(60, 'm'));
}

TEST_CASE("A player's own background is used, and a broken one changes nothing") {
    const testing::TempFolder folder;
    Art art;
    Canvas(30, 90, rgb(0x10E030)).save_png(folder.path() / "green.png");
    art.load_dots_background(folder.path() / "green.png");
    CHECK_THROWS_AS(art.load_dots_background(folder.write("broken.png", "no picture")),
                    rules::InputError);
    CHECK(art.dots_background().at({639, 479}) == rgb(0x10E030));
}

}  // namespace teahouse::render
