#include <algorithm>
#include <string>
#include <vector>

#include "src/app/coach/review_screen.h"
#include "tests/app/rig.h"

namespace teahouse::app {
namespace {

/// Along the edge, where White stands well until it ignores the three.
constexpr std::string_view ignored_three = "h1 h9 i1 i10 j1 a1 k1 l1 g1";

void review_after(Rig& rig, std::string_view moves) {
    rig.play(moves);
    rig.keys("r");
    rig.tick(2);
}

std::vector<std::string> numbers_on_board(Rig& rig) {
    std::vector<std::string> numbers;
    for (const render::Mark& mark : rig.stones().marks) {
        if (mark.kind == render::MarkKind::Label) {
            numbers.push_back(mark.label);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

bool is_reviewing(Rig& rig) {
    return dynamic_cast<const ReviewScreen*>(&rig.app().screen()) != nullptr;
}

}  // namespace

TEST_CASE("Why numbers its line, which can be stepped through and left") {
    Rig rig(GameKind::Gomoku, two_humans);
    review_after(rig, ignored_three);
    CHECK(rig.find("The turning point"));
    rig.keys("w Right Right");
    rig.tick(200);
    CHECK(numbers_on_board(rig) == std::vector<std::string>{"1", "2"});
    CHECK_THAT(rig.text(), mentions("Step 2 of 3"));
    rig.keys("End Left Left");
    CHECK(numbers_on_board(rig) == std::vector<std::string>{"1"});
    rig.keys("Left Left");
    CHECK(rig.find("Move 6: a1"));
    CHECK(numbers_on_board(rig).empty());
}

TEST_CASE("Why and Better work on a proven position whose move was no fault") {
    Rig rig(GameKind::Gomoku, two_humans);
    review_after(rig, ignored_three);
    rig.keys("Right");
    rig.click("Why");
    rig.tick(200);
    CHECK(rig.find("Black wins"));
    rig.click("Better");
    CHECK_THAT(rig.text(), mentions("The coach's move"));
}

TEST_CASE("Retry at the end of a lost game starts at the turning point") {
    Rig rig(GameKind::Gomoku, two_humans);
    review_after(rig, ignored_three);
    rig.keys("End");
    rig.click("Retry");
    CHECK(rig.ply() == 5);
    CHECK(rig.match().lone_human() == Player::Two);
}

TEST_CASE("A review can be started at any move, and blames none before it") {
    Rig rig(GameKind::Gomoku, two_humans);
    review_after(rig, ignored_three);
    rig.keys("f");
    rig.tick(2);
    CHECK(rig.find("Move 6: a1"));
    CHECK(rig.stones().marks.empty());
    CHECK_THAT(rig.text(), mentions("already"));
    rig.keys("Home f");
    rig.tick(2);
    CHECK(rig.find("The turning point"));
}

TEST_CASE("A click on the review's board tries that move in the study, which leads back") {
    Rig rig(GameKind::Gomoku, two_humans);
    review_after(rig, ignored_three);
    rig.click(render::gomoku_layout(18).points.centre_of({2, 2}));
    CHECK_FALSE(is_reviewing(rig));
    rig.keys("Escape");
    REQUIRE(is_reviewing(rig));
    CHECK(rig.find("Move 6: a1"));
    rig.keys("y");
    CHECK_FALSE(is_reviewing(rig));
}

}  // namespace teahouse::app
