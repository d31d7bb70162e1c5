#include <set>
#include <vector>

#include "render/widgets/text_layout.h"
#include "src/app/ladder/ladder_screen.h"
#include "tests/app/ladder_rig.h"
#include "tests/app/pad.h"

namespace teahouse::app {
namespace {

using ai::Regular;

/// Steers the board cursor to a move, and plays it.
void play_by_pad(LadderRig& rig, Pad& pad, Move move) {
    const auto cursor = [&] {
        const render::Scene scene = rig.app().picture().scene;
        const auto* const dots = std::get_if<render::DotsView>(&scene);
        return dots != nullptr ? dots->board.cursor.value()
                               : rig.bout().position().stones().rules().move_at(
                                     stones_in(scene).cursor.value());
    };
    const auto place = [&](Move at) {
        return rig.place(format_move(rig.bout().game().start(), at));
    };
    for (int steps = 0; steps < 60 && cursor() != move; ++steps) {
        const Pixel way = place(move) - place(cursor());
        pad.press(way.y != 0 ? (way.y > 0 ? "dpdown" : "dpup") : way.x > 0 ? "dpright" : "dpleft");
    }
    REQUIRE(cursor() == move);
    pad.press("a");
}

bool is_on_ladder(Rig& rig) {
    return dynamic_cast<const LadderScreen*>(&rig.app().screen()) != nullptr;
}

}  // namespace

TEST_CASE("A controller alone enters a name and climbs three rungs") {
    const int game = GENERATE(0, 1, 2);
    LadderRig rig;
    Pad pad(rig);
    pad.press("dpup a dpdown a");
    // J, a wrong letter that B takes back, and o; then down and along to Done.
    pad.press("dpright dpright dpright dpright dpright dpright dpright dpright dpright a a b");
    pad.press("dpdown dpleft dpleft dpleft dpleft dpleft a");
    pad.press("dpdown dpdown dpdown dpright dpright dpright a");
    REQUIRE(is_on_ladder(rig));
    pad.press("dpup dpup");
    for (int step = 0; step < game; ++step) {
        pad.press("dpright");
    }
    pad.press("a a a");
    for (const std::string& next : std::vector<std::string>{"Usagi", "Kame", "Tanuki"}) {
        rig.win([&](Move move) { play_by_pad(rig, pad, move); });
        CHECK_THAT(rig.text(), mentions("Jo wins"));
        CHECK(rig.find("Next: " + next).value().state.focused);
        pad.press("a");
    }
    pad.press("b b");
    const storage::Climb climb = rig.climb("Jo", rules::all_games.at(game));
    CHECK(climb.rungs_beaten == 3);
    CHECK(climb.tally == storage::Tally{3, 0, 0});
    CHECK(climb.rating.value > storage::Rating{}.value);
    CHECK(std::ranges::count_if(rig.app().picture().parts, [](const render::Part& part) {
              const auto* const trophy = std::get_if<render::TrophyView>(&part.look);
              return trophy != nullptr && trophy->won;
          }) == 3);
}

TEST_CASE("A rung that is not open cannot be played") {
    LadderRig rig("Ada");
    rig.keys("Right Return");
    CHECK_THAT(rig.text(), mentions("A stranger") && !mentions("Usagi") && !mentions("first?"));
    CHECK(rig.ear.count(Effect::Illegal) == 1);
}

TEST_CASE("An undo or a hint costs the rating, even across a restart, but not the trophy") {
    const std::string help = GENERATE("Undo", "Suggest");
    LadderRig rig("Ada");
    rig.sit_down("2");
    rig.take_turns("h8 c3");
    rig.click(help);
    rig.click("Play On");
    CHECK_THAT(rig.text(), mentions("A rated game"));
    rig.click(help);
    rig.click("Take the Help");
    rig.tick(2);
    CHECK(rig.bout().hint().has_value() == (help == "Suggest"));
    const Game game = rig.bout().game();
    CHECK(game.ply() == (help == "Suggest" ? 4 : 2));

    rig.restart({});
    rig.keys("4 2 Return");
    CHECK(rig.bout().game() == game);
    rig.win();
    CHECK_THAT(rig.text(), mentions("It was not rated."));
    CHECK(rig.climb("Ada", GameKind::Gomoku).rungs_beaten == 1);
    CHECK(rig.climb("Ada", GameKind::Gomoku).rating == storage::Rating{});
}

TEST_CASE("Threats are not marked in a rated game") {
    LadderRig rig("Ada");
    rig.settings().display.show_threats = true;
    rig.sit_down("2");
    Record bout = rig.bout().record();
    bout.game = testing::played(bout.game.start(), "h8 a1 i8 a3 j8 a5");
    const bool is_rated = GENERATE(true, false);
    rig.keys("Escape");
    save_bout(rig.app().context().storage, is_rated ? bout : unrated(bout));
    rig.restart({});
    rig.keys("4 2 Return");
    REQUIRE(rig.bout().game().ply() == 6);
    CHECK((std::ranges::count(rig.stones().marks, render::MarkKind::Three, &render::Mark::kind) ==
           0) == is_rated);
}

TEST_CASE("A game cannot be walked out of, and counts once") {
    LadderRig rig("Ada");
    rig.beat_up_to(Regular::Suzume);
    rig.sit_down("2");
    rig.take_turns("h8");
    rig.keys("Escape Left Return");
    CHECK_THAT(rig.text(), mentions("Usagi is still waiting"));
    rig.click("Resign It");
    rig.click("Cancel");
    rig.restart({});
    rig.keys("4 2 2");
    CHECK_THAT(rig.text(), !mentions("waiting") && mentions("Won 1, lost 1"));
    CHECK(rig.climb("Ada", GameKind::Gomoku).rating.value < storage::Rating{}.value);
}

TEST_CASE("Players who share a machine keep their own rungs and games") {
    LadderRig rig("Ada");
    rig.beat_up_to(Regular::Usagi);
    rig.sit_down("2");
    rig.take_turns("h8");
    rig.keys("Escape p");
    rig.click("New...");
    rig.type("  Zoë {}/地\tand more than fits");
    rig.keys("Backspace Return");
    CHECK_THAT(rig.text(),
               mentions("Zoë {}/地and ") && mentions("Trophies: 0") && !mentions("waiting"));
    rig.keys("p Down Return");
    CHECK_THAT(rig.text(), mentions("Trophies: 2") && mentions("Your game is waiting"));

    rig.keys("p");
    rig.click("Remove...");
    rig.click("Remove");
    rig.click("New...");
    rig.type("ada");
    rig.keys("Return");
    CHECK_THAT(rig.text(), mentions("Trophies: 0") && !mentions("waiting"));
}

TEST_CASE("A past game is reviewed, practised for nothing, and leads back to its list") {
    LadderRig rig("Ada");
    rig.keys("g");
    CHECK_THAT(rig.text(), mentions("None yet"));
    rig.keys("Return");
    rig.sit_down("2");
    rig.take_turns("h8 c3");
    rig.click("Resign...");
    rig.click("Resign");
    rig.tick(60);
    CHECK_THAT(rig.text(), mentions("Suzume wins by resignation.") && !mentions("Next"));

    rig.restart({});
    rig.keys("4 4");
    CHECK_THAT(rig.text(), mentions("Lost to Suzume at GoMoku Narabe"));
    rig.keys("Return");
    rig.tick(2);
    rig.keys("Escape");
    CHECK_THAT(rig.text(), mentions("Past Games of Ada"));
    rig.keys("Return");
    rig.tick(2);
    rig.keys("a");
    CHECK_THAT(rig.text(), mentions("Practice"));
    rig.win();
    CHECK(rig.climb("Ada", GameKind::Gomoku).tally == storage::Tally{0, 1, 0});
    CHECK(rig.app().context().storage.load_past_games("Ada").size() == 1);
}

TEST_CASE("The banner of an ending leaves the winning row in sight") {
    const int seed = GENERATE(1, 2, 3);
    LadderRig rig("Ada", seed);
    rig.sit_down("2");
    rig.win();
    const render::Part banner = rig.app().picture().parts.back();
    CHECK(std::get<render::BannerView>(banner.look).trophy == "suzume");
    const rules::StonesPosition& position = rig.bout().position().stones();
    for (const Point stone : position.winning_row()) {
        CHECK_FALSE(banner.rect.inset(-12).contains(
            render::club_layout(position.rules().size).points.centre_of(stone)));
    }
}

TEST_CASE("Remarks fit the board") {
    const auto topic = [](const Position& start, std::string_view moves) {
        return topic_of({testing::played(start, moves)}, Player::Two);
    };
    const Position rows = testing::gomoku();
    CHECK(topic(rows, "h8 a1") == std::nullopt);
    CHECK(topic(rows, "h8 a1 i8 a3 j8") == Topic::Worries);
    CHECK(topic(rows, "h8 a1 i8 a3 j8 k8") == Topic::Blocks);
    CHECK(topic(rows, "a1 h8 a3 i8 a9 j8") == Topic::Attacks);
    CHECK(topic(rows, "h8 a1 i8 a3 j8 a5 k8 a7 l8") == Topic::Loses);
    CHECK(topic(testing::quintette(), "0 R1 U5 R2") == Topic::Offers);
    CHECK(topic(testing::quintette(), "0 R1 U5 R2 R3") == Topic::Mourns);
    CHECK(topic(testing::dots_board(2, 2), "a1-b1 a1-a2 a2-b2 b1-b2") == Topic::Takes);
    CHECK(topic(testing::dots_board(1, 1), "a1-b1 a1-a2 a2-b2 b1-b2") == Topic::Wins);
}

TEST_CASE("Every regular has words of its own for everything, and they fit their bubble") {
    constexpr int bubble_width = 136;
    std::set<std::string_view> heard;
    for (const ai::RegularInfo& info : ai::all_regulars()) {
        for (int index = 0; index < topic_count; ++index) {
            const auto topic = static_cast<Topic>(index);
            CHECK_FALSE(words_of(info.regular, topic).empty());
            for (const std::string_view line : words_of(info.regular, topic)) {
                CAPTURE(line);
                CHECK(heard.insert(line).second);
                CHECK(
                    wrap(shared_art().skin(SkinKind::Teahouse), line, TextStyle::Body, bubble_width)
                        .size() <= 3);
            }
        }
    }
}

}  // namespace teahouse::app
