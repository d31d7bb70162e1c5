#include "src/storage/puzzle_diary.h"

#include <array>
#include <string>

#include "rules/notation.h"
#include "src/storage/storage.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"
#include "tests/support/temp_folder.h"

namespace teahouse::storage {
namespace {

Day on(std::string_view date) {
    return parse_day(date).value();
}

std::string first_diary() {
    return platform::read_file(FIXTURES "/puzzle-diary-1/puzzle-diary.txt", 4096);
}

const rules::Variant& rushed_variant() {
    return rules::usual_variant(rules::GameKind::Dots);
}

}  // namespace

TEST_CASE("The first format of the puzzle diary still opens, and is written back the same") {
    const PuzzleDiary diary = read_puzzle_diary(first_diary());
    CHECK(diary.other_lines.empty());
    CHECK(diary.dailies.size() == 4);
    CHECK(diary.best_rushes(rules::GameKind::Gomoku).front() ==
          RushScore{12, "ADA", on("2024-02-29")});
    CHECK(diary.best_rushes(rules::GameKind::Quintette).empty());
    CHECK(diary.lost_games.at(0).winner == "Zoë \"Z\"");
    CHECK(diary.lost_games.at(0).game().position().winner() == rules::Player::One);
    const ai::coach::Puzzle& own = diary.own_puzzles.at(0).puzzle;
    CHECK(own.title == "Against Kame");
    CHECK(own.goal == ai::coach::Goal::Defend);
    CHECK(own.is_answer(rules::parse_move(own.position, "k8")));
    CHECK(write_puzzle_diary(diary) == first_diary());
}

TEST_CASE("A streak lasts until a whole day is missed") {
    const PuzzleDiary diary = read_puzzle_diary(first_diary());
    CHECK(diary.streak(on("2024-02-29")) == 2);
    CHECK(diary.streak(on("2024-03-01")) == 3);
    CHECK(diary.streak(on("2024-03-02")) == 3);
    CHECK(diary.streak(on("2024-03-03")) == 0);
    CHECK(diary.longest_streak() == 3);
    for (const std::string_view text :
         {"2023-02-29", "2024-13-01", "2024-1", "24-01-01", "x", ""}) {
        CHECK_FALSE(parse_day(text));
    }
}

TEST_CASE("The table of rushes keeps the best ten, and the earlier of equals above") {
    PuzzleDiary diary;
    CHECK_FALSE(diary.rush_place(rushed_variant(), 0));
    for (int solved = 1; solved <= 12; ++solved) {
        diary.add_rush(rushed_variant(), {solved, "OLD"});
    }
    CHECK_FALSE(diary.rush_place(rushed_variant(), 3));
    CHECK(diary.rush_place(rushed_variant(), 4) == 9);
    CHECK(diary.rush_place(rushed_variant(), 13) == 0);
    diary.add_rush(rushed_variant(), {12, "NEW"});
    const auto table = diary.best_rushes(rushed_variant());
    REQUIRE(table.size() == 10);
    CHECK(table[1].initials == "NEW");
    CHECK(table.back().solved == 4);
    CHECK(read_puzzle_diary(write_puzzle_diary(diary)) == diary);
}

TEST_CASE("A lost game gives way to its puzzles, once") {
    PuzzleDiary diary = read_puzzle_diary(first_diary());
    const LostGame lost = diary.lost_games.at(0);
    const std::array chances{ai::coach::Chance{3, ai::coach::Goal::Defend, {lost.moves[4]}, 20}};
    diary.add_chances(lost, chances);
    diary.add_chances(lost, chances);
    CHECK(diary.lost_games.empty());
    REQUIRE(diary.own_puzzles.size() == 3);
    CHECK(diary.own_puzzles.back().puzzle.position == lost.game().position_at(3));
    CHECK(read_puzzle_diary(write_puzzle_diary(diary)) == diary);
}

TEST_CASE("Two copies add up their puzzle diaries") {
    const testing::TempFolder folder;
    {
        Storage one{Home(folder.path())};
        Storage other{Home(folder.path())};
        for (int solved = 0; Storage* const storage : {&one, &other}) {
            storage->edit_puzzle_diary([count = ++solved](PuzzleDiary& diary) {
                diary.add_rush(rushed_variant(), {count, "AAA"});
                diary.dailies.insert(on("2030-01-01") + std::chrono::days(count));
            });
            storage->flush();
        }
    }
    const Storage later{Home(folder.path())};
    CHECK(later.puzzle_diary().best_rushes(rushed_variant()).size() == 2);
    CHECK(later.puzzle_diary().longest_streak() == 2);
}

TEST_CASE("Nothing in the puzzle diary is lost to a bad line, to damage or to an older release") {
    const testing::TempFolder folder;
    const auto after_an_edit = [&](const std::string& text) {
        folder.write("puzzle-diary.txt", text);
        Storage(Home(folder.path())).edit_puzzle_diary([](PuzzleDiary& diary) {
            diary.dailies.insert(on("2030-01-01"));
        });
        return folder.read("puzzle-diary.txt");
    };
    const std::string strange =
        "# mine\ndaily 2024-02-30\nrush 2024-01-01 dots many \"A\"\nmarathon 2024-01-01 5\n"
        "lost 2024-01-01 3 | dots 1x1 | | \"\"\nlost 2024-01-01 1 | gomoku 15x15 | a1 a1 | \"\"\n"
        "own 2024-01-01 win 5 a1 | gomoku 15x15 | a1 | \"\"\nown 2024-01-01 win 5 | chess\n";
    CHECK(after_an_edit("teahouse-puzzle-diary 1\n" + strange) ==
          "teahouse-puzzle-diary 1\ndaily 2030-01-01\n" + strange);
    CHECK(after_an_edit("teahouse-puzzle-diary 2\n") == "teahouse-puzzle-diary 2\n");
    CHECK(after_an_edit("rubbish") == "teahouse-puzzle-diary 1\ndaily 2030-01-01\n");
    CHECK(folder.read("puzzle-diary.damaged.txt") == "rubbish");
}

TEST_CASE("Every puzzle of the earlier releases is still in a book") {
    SolvedPuzzles released =
        read_solved_puzzles(platform::read_file(FIXTURES "/released-puzzles/puzzles.txt", 65536));
    REQUIRE(released.size() == 266);
    for (const rules::Variant& variant : rules::all_variants()) {
        for (const ai::coach::Puzzle& puzzle : ai::coach::load_puzzles(variant)) {
            released.erase(puzzle.id);
        }
    }
    CHECK(released.empty());
}

}  // namespace teahouse::storage
