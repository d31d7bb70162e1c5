#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <SDL_image.h>
#include <fmt/format.h>

#include "rules/records/records.h"
#include "src/app/core/captions.h"
#include "src/app/study/arranging.h"
#include "tests/app/pad.h"
#include "tests/app/study_rig.h"
#include "tests/support/mock_engine.h"

namespace teahouse::app {
namespace {

using render::PlaceMark;

int marks_of_kind(Rig& rig, PlaceMark::Kind kind) {
    const std::vector<PlaceMark> marks = rig.view<render::StudyView>().marks;
    return static_cast<int>(std::ranges::count(marks, kind, &PlaceMark::kind));
}

Record reread(const Record& record, rules::Format format = rules::Format::Tea) {
    return rules::read_record(write_record(record, format)).record;
}

}  // namespace

TEST_CASE("One key takes any game to the study, and Esc finds it as it was", "[study]") {
    const GameKind game = GENERATE(GameKind::Quintette, GameKind::Gomoku, GameKind::Dots);
    StudyRig rig(game, two_humans);
    rig.keys("Tab Return Up Return Tab");
    const Record before = rig.match().record();
    rig.keys("y");
    REQUIRE(rig.study().game() == before.game);
    rig.keys("Left Tab Down Down Return");
    CHECK(rig.study().tree().all_nodes().size() == 4);
    rig.keys("Escape");
    CHECK(rig.match().record() == before);
    rig.keys("y");
    CHECK(rig.study().tree().all_nodes().size() == 4);
    CHECK(rig.study().game() == before.game);
}

TEST_CASE("Variations are made, walked, promoted, deleted and brought back", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8 h9 h10");
    rig.keys("Left Left");
    rig.choose_places("i9 j10");
    CHECK(rig.line() == "h8 i9 j10");
    CHECK(rig.main_line() == "h8 h9 h10");
    rig.keys("Up");
    CHECK(rig.line() == "h8 h9 h10");
    rig.keys("Down Home End");
    CHECK(rig.line() == "h8 i9 j10");
    rig.click("Promote");
    CHECK(rig.main_line() == "h8 i9 j10");
    rig.click(render::StudyLayout::tree_cell({2, 1}).centre());
    CHECK(rig.line() == "h8 h9");
    rig.click("Delete");
    CHECK(rig.study().tree().all_nodes().size() == 4);
    rig.keys("ctrl+z ctrl+z");
    CHECK((rig.study().tree().all_nodes().size() == 6 && rig.main_line() == "h8 h9 h10"));
    rig.keys("ctrl+y");
    CHECK(rig.main_line() == "h8 i9 j10");
}

TEST_CASE("Comments and marks survive a restart, and saving in either format", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8 h9 h10");
    rig.keys("Left");
    rig.choose_places("g7");
    rig.keys("c");
    rig.type("Größer [als] 地");
    rig.keys("ctrl+Return");
    rig.type("next");
    rig.click("!?");
    rig.click("OK");
    rig.keys("k");
    rig.choose_places("a1 b1 c1 b1");
    rig.keys("k");
    rig.choose_places("h8");
    CHECK(rig.study().annotation().comment == "Größer [als] 地\nnext");
    CHECK((marks_of_kind(rig, PlaceMark::Kind::Letter) == 2 &&
           marks_of_kind(rig, PlaceMark::Kind::Circle) == 1));
    const rules::Tree made = rig.study().tree();

    rig.restart({.study = true});
    CHECK(rig.study().tree() == made);
    for (const std::string& name : std::vector<std::string>{"kept.tea", "kept.sgf"}) {
        rig.save_with("ctrl+shift+s", name);
        rig.choose("File/New Study/Caro");
        rig.drop(rig.home.path() / name);
        CHECK(rig.study().tree() == made);
    }
}

TEST_CASE("A comment that is being typed is kept when the program is closed", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8");
    rig.keys("c");
    rig.type("Half a thou");
    GENERATE(true, false) ? rig.app().request_close() : rig.app().terminate();
    CHECK(rig.app().is_exiting());
    rig.restart({.study = true});
    CHECK(rig.study().annotation().comment == "Half a thou");
}

TEST_CASE("A comment can be pasted, with its lines and without what is unprintable", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8");
    rig.clipboard = "Größer\r\n\r\nals\x1B[2J 地\n";
    rig.keys("c ctrl+v");
    rig.clipboard = std::string(20'001, 'x');
    rig.keys("ctrl+v");
    CHECK_THAT(rig.text(), mentions("too long to paste"));
    rig.keys("Return");
    CHECK(rig.study().annotation().comment == "Größer\n\nals [2J 地");
}

TEST_CASE("A file that is dropped on an open comment does not get that comment", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8");
    rig.keys("c");
    rig.type("Of the first game");
    rig.drop(rig.home.write("other.txt", "gomoku 15x15\na1 b2"));
    CHECK_FALSE(rig.app().is_covered());
    CHECK(rig.main_line() == "a1 b2");
    CHECK(rig.study().annotation().comment.empty());
}

TEST_CASE("No study that was changed is pushed out by others", "[study]") {
    StudyRig rig;
    for (const std::string_view move : {"a1", "b2", "c3"}) {
        rig.study_text("gomoku 15x15\nh8");
        rig.choose_places(move);
        rig.tick();
    }
    rig.study_text("gomoku 15x15\nh8 h9");
    rig.restart({.study = true});
    rig.choose("File/Earlier Studies...");
    CHECK_THAT(rig.text(), !mentions("4. "));
    rig.keys("End Return");
    CHECK(rig.main_line() == "h8 a1");
}

TEST_CASE("Any move can be tried in a game with an opening rule", "[study]") {
    const rules::Opening opening =
        GENERATE(rules::Opening::Swap2, rules::Opening::Soosyrv8, rules::Opening::Taraguchi10);
    const Position board =
        testing::variant(opening == rules::Opening::Swap2 ? "standard" : "renju");
    base::Random random(6);
    for (int round = 0; round < 4; ++round) {
        Record record{.game = Game(board), .names = {{"Ada", "Bob"}}, .opening = opening};
        while (record.game.ply() < 7) {
            act(record, random.pick(referee_of(record).legal_actions()));
        }
        Study study(record);
        REQUIRE(study.whole() == record);
        for (int change = 0; change < 12; ++change) {
            study.step(-random.below(5));
            const Move move{(6 + random.below(3)) * 15 + 6 + random.below(3)};
            const int ply = study.game().ply() + (study.refusal(move) ? 0 : 1);
            study.play({&move, 1});
            REQUIRE(study.game().ply() == ply);
            if (ply > 0 && random.below(3) == 0) {
                random.coin() ? study.promote() : study.remove();
            }
            const Record whole = study.whole();
            REQUIRE(whole_tree(reread(whole)) == study.tree());
            // Ada had the first seat, or Bob, and keeps it whichever line is the main one.
            const auto first_seat = [](const Record& one) {
                return one.names[referee_of(one).side_of(rules::SeatId::First)];
            };
            REQUIRE(first_seat(whole) == first_seat(record));
        }
    }
}

TEST_CASE("A move after a resignation leaves the result where it was", "[study]") {
    Record record{testing::played(testing::gomoku(15), "h8 h9")};
    declare(record, {rules::Result::TwoWins, rules::Cause::Resignation});
    Study study(record);
    study.play(std::vector{Move{0}, Move{1}});
    for (const rules::Format format : {rules::Format::Tea, rules::Format::Sgf}) {
        const Record back = reread(study.whole(), format);
        CHECK((back.game.ply() == 2 && ending_of(back) == ending_of(record)));
        CHECK(whole_tree(back).all_nodes().size() == 5);
    }
}

TEST_CASE("The engine's line is pointed at, stepped through and kept", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8 a1 i8 a3 j8 a5");
    rig.tick();
    CHECK_THAT(rig.text(), mentions("wins in 2"));
    CHECK(marks_of_kind(rig, PlaceMark::Kind::Best) == 1);
    rig.move_to(rig.find("wins in 2")->rect.centre());
    CHECK(marks_of_kind(rig, PlaceMark::Kind::Number) == 3);
    rig.move_to({0, 0});
    CHECK(marks_of_kind(rig, PlaceMark::Kind::Number) == 0);
    rig.keys("1 Left");
    CHECK((marks_of_kind(rig, PlaceMark::Kind::Number) == 2 && rig.study().game().ply() == 6));
    rig.keys("Return");
    CHECK(rig.study().game().ply() == 8);
    rig.keys("ctrl+z a");
    rig.tick();
    CHECK((rig.study().game().ply() == 6 && marks_of_kind(rig, PlaceMark::Kind::Best) == 0));
}

TEST_CASE("A position of dots is set up, valued and saved", "[study]") {
    StudyRig rig;
    rig.node_limit = 100'000;
    rig.study_text("dots 3x1\na1-b1");
    rig.keys("e");
    rig.choose_places("a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 c2-d2 c2-d2");
    rig.keys("1");
    rig.click("Study");
    rig.tick();
    REQUIRE(rig.study().game().position().to_move() == Player::One);
    CHECK_THAT(rig.text(), mentions("loses by 3"));
    CHECK_THAT(rig.text(), mentions("Player 2 has control."));
    CHECK(rig.view<render::StudyView>().marks.size() == 4);
    const Game made = rig.study().game();
    rig.restart({.study = true});
    CHECK(rig.study().game() == made);
}

TEST_CASE("Captures that are set by hand count in the study's analysis and moves", "[study]") {
    StudyRig rig;
    rig.restart({.opened = rules::Opened{.record = {testing::played(testing::variant("pente"),
                                                                    "0 R1 U4 R2")}},
                 .study = true});
    const std::string captor = side_name(rig.study().whole(), Player::One);
    rig.keys("e");
    for (int pairs = 0; pairs < 4; ++pairs) {
        rig.choose(fmt::format("Set Up/{} has taken {}/More", captor, pairs));
        while (rig.app().is_covered()) {
            rig.keys("Escape");
        }
    }
    rig.click("Study");
    rig.tick(2);
    CHECK_THAT(rig.text(), mentions("wins in 1"));
    rig.choose_places("m10");
    CHECK(rig.study().game().position().winner() == Player::One);
    const Game made = rig.study().game();
    rig.restart({.study = true});
    CHECK(rig.study().game() == made);
}

TEST_CASE("Whatever is set up comes back from its file", "[study]") {
    base::Random random(9);
    for (const rules::Variant& variant : rules::all_variants()) {
        const Position empty = ways_to_grow(variant.start()).empty()
                                   ? variant.start()
                                   : *grown(variant.start(), {-2, -3});
        Position position = empty;
        for (int count = 0; count < 30; ++count) {
            const Move place{random.below(17)};  // The smallest board has so many edges.
            position = with_piece_toggled(position, place, random.pick(rules::both_players));
        }
        position =
            with_captures(with_mover(position, Player::Two), Player::One, most_captures(position));
        CHECK(reread({Game(position)}).game.start() == position);
        CHECK(position.to_move() == Player::Two);
    }
}

TEST_CASE("The explorer reads a collection, and its rows play", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8");
    rig.click("Explorer");
    rig.drop(rig.home.write(
        "club.sgf", "(;GM[4]RE[B+R];B[hh];W[hg])(;GM[4]RE[W+R];B[hh];W[ih])(;GM[4];B[hh];W[ig])"));
    REQUIRE(testing::comes_true([&] {
        rig.tick();
        return rig.find("3 of 3 games").has_value();
    }));
    CHECK_THAT(rig.text(), mentions("White won 1, drew 0, lost 1"));
    rig.click("2 games");
    CHECK(rig.line() == "h8 h9");
}

TEST_CASE("The picture and the animation show the board", "[study]") {
    const std::string game = GENERATE("gomoku 15x15\nh8 h9 h10", "dots 2x2\na1-b1 a1-a2 a2-b2");
    StudyRig rig({}, "[study]\nanalyse = no\n");
    rig.study_text(game);
    rig.save_with("ctrl+p", "board");
    rig.save_with("ctrl+g", "game");
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> picture(
        IMG_Load(platform::to_utf8(rig.home.path() / "board.png").c_str()), SDL_FreeSurface);
    REQUIRE(picture != nullptr);
    CHECK(picture->w == 2 * render::StudyLayout::board.width);
    const std::unique_ptr<IMG_Animation, void (*)(IMG_Animation*)> film(
        IMG_LoadAnimation(platform::to_utf8(rig.home.path() / "game.gif").c_str()),
        IMG_FreeAnimation);
    REQUIRE(film != nullptr);
    CHECK((film->count == 4 && film->w == render::StudyLayout::board.width));
    CHECK(film->delays[3] > film->delays[0]);
}

TEST_CASE("An outside engine stands in, and ours takes over when it fails", "[study]") {
    const testing::MockEngine engine;
    const std::string quirk = GENERATE("", "move=die");
    StudyRig rig({}, "[study]\nengine = Mock\n");
    rig.app().context().storage.add_engine({"Mock", engine.command(quirk)});
    rig.study_text("gomoku 15x15\nh8");
    REQUIRE(testing::comes_true([&] {
        rig.tick();
        return rig.find("a15") || rig.text().find('%') != std::string::npos;
    }));
    CHECK(rig.find("a15").has_value() == quirk.empty());
    rig.keys("Escape");
    CHECK(engine.goes());
}

TEST_CASE("A controller alone can study", "[study]") {
    StudyRig rig;
    rig.study_text("gomoku 15x15\nh8 h9");
    Pad pad(rig);
    pad.press("leftshoulder dpleft dpleft a");
    CHECK(rig.line() == "h8 g8");
    rig.tick();
    pad.press("y rightshoulder a");
    CHECK(rig.study().game().ply() == 3);
    pad.press("start");
    pad.choose("Comment...");
    pad.press("dpdown a b");
    CHECK_FALSE(rig.study().annotation().comment.empty());
}

}  // namespace teahouse::app
