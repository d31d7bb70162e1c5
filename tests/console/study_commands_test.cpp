#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "src/base/unicode.h"
#include "src/cli/command_line.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::cli {
namespace {

/// Null if the command refuses its input.
nlohmann::json study_answer(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    std::ostringstream out;
    std::ostringstream err;
    const int code = run(arguments, out, err);
    REQUIRE((code == 0 || code == 2));
    return code == 0 ? nlohmann::json::parse(out.str()) : nlohmann::json();
}

}  // namespace

TEST_CASE("analyse ranks moves, and in Dots gives margins and control", "[study]") {
    const nlohmann::json stones =
        study_answer({"analyse", "--game", "gomoku", "--moves", "h8 a1 i8 a3 j8 g8 k8 a7",
                      "--lines", "2", "--nodes", "2000"})["lines"];
    REQUIRE(stones.size() == 2);
    CHECK(
        (stones[0]["move"] == "l8" && stones[0]["outcome"] == "win" && stones[0]["opinion"] == 1));
    CHECK((stones[0]["line"].size() == 1 && stones[0]["moves_to_win"] == 1));

    const nlohmann::json dots =
        study_answer({"analyse", "--game", "dots", "--size", "3x1", "--nodes", "9000", "--moves",
                      "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2"});
    CHECK((dots["lines"][0]["margin"] == -3 && dots["lines"][0]["outcome"] == "loss"));
    CHECK((dots["edges"].size() == 4 && dots["control"] == 2));

    CHECK(study_answer({"analyse", "--game", "gomoku", "--lines", "0"}).is_null());
    CHECK(study_answer(
              {"analyse", "--game", "dots", "--size", "1x1", "--moves", "a1-b1 a1-a2 a2-b2 b1-b2"})
              .is_null());
}

TEST_CASE("explore counts what a collection played", "[study]") {
    const testing::TempFolder folder;
    const std::string games = base::to_utf8(folder.write(
        "games.sgf",
        "(;GM[4]RE[B+R];B[hh];W[ig])(;GM[4]RE[B+R];B[hh];W[hg])(;GM[4]RE[W+R];B[hh];W[ih])"));
    const nlohmann::json next =
        study_answer({"explore", "--rule", "renju", "--moves", "h8", "--in", games})["next"];
    REQUIRE(next.size() == 2);
    CHECK(
        (next[0]["move"] == "h9" && next[0]["games"] == 2 && next[0]["wins"] == std::vector{1, 1}));
    CHECK(study_answer({"explore", "--game", "gomoku", "--in", games + "x"}).is_null());
}

}  // namespace teahouse::cli
