#include <sstream>

#include <nlohmann/json.hpp>

#include "rules/text.h"
#include "src/arena/match.h"
#include "src/cli/command_line.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::cli {
namespace {

using testing::mentions;

struct Ran {
    int code = 0;
    std::string out;
    std::string err;
};

/// `words` are parted by spaces; `more` are taken whole.
Ran command(std::string_view words, std::vector<std::string> more = {}) {
    const std::vector<std::string_view> parts = rules::split(words);
    more.insert(more.begin(), parts.begin(), parts.end());
    std::ostringstream out;
    std::ostringstream err;
    const int code = run(more, out, err);
    return {code, out.str(), err.str()};
}

nlohmann::json json_from(std::string_view words, std::vector<std::string> more = {}) {
    more.emplace_back("--json");
    const Ran ran = command(words, more);
    INFO(ran.err);
    REQUIRE(ran.code == 0);
    CHECK(ran.out.find('\n') == ran.out.size() - 1);
    return nlohmann::json::parse(ran.out);
}

}  // namespace

TEST_CASE("show replays a position, for scripts and for people") {
    const nlohmann::json shown = json_from("show --game quintette --moves 0,r1,U5,R2,R3");
    CHECK(shown["game"] == "quintette");
    CHECK(shown["moves"].dump() == R"(["0","R1","U5","R2","R3*"])");
    CHECK((shown["to_move"] == 2 && shown["result"] == "playing" &&
           shown["score"].dump() == "[1,0]"));
    const nlohmann::json over =
        json_from("show --game dots --size 1x1 --moves a1-b1,a1-a2,a2-b2,b2-b1");
    CHECK((over["to_move"].is_null() && over["result"] == "2"));
    CHECK_THAT(command("show --game gomoku --size 3 --row 3 --moves b2,a3").out,
               mentions(" 3 >O  .  .\n 2  .  X  .\n"));
}

TEST_CASE("best and solve report only what is proven") {
    const nlohmann::json open =
        json_from("best --game gomoku --level gozilla --nodes 500 --seed 3");
    CHECK(
        (open["outcome"] == "unknown" && open["line"][0] == open["move"] && open["nodes"] <= 520));
    CHECK((open.contains("depth") && open.contains("time_ms")));
    CHECK(json_from("solve --game gomoku --size 3 --row 3")["outcome"] == "draw");
    CHECK(json_from("solve --game dots --size 2x2")["margin"] == 2);
    CHECK(json_from("solve --game dots --size 9x9 --nodes 500")["margin"].is_null());
}

TEST_CASE("Bad input is named, with exit code 2") {
    using Row = std::pair<std::string, std::string>;
    const auto [words, named] = GENERATE(
        Row("", "command"), Row("dance", "dance"), Row("show --colour", "--colour"),
        Row("show", "FILE"), Row("show gone.tea", "gone.tea"), Row("show --game chess", "chess"),
        Row("show --game gomoku --size 21", "21"), Row("show --game gomoku --size 9x8", "9x8"),
        Row("show --game dots --size big", "big"), Row("show --game dots --reverse", "--reverse"),
        Row("show --game quintette --size 15", "15"), Row("show --game gomoku --moves h8,h8", "h8"),
        Row("best --game gomoku --level water", "water"),
        Row("best --game dots --level fire", "fire"),
        Row("best --game dots --threads 0", "--threads"),
        Row("solve --game gomoku --size 3 --row 3 --moves a1,a2,b1,b2,c1", "over"),
        Row("match fire naive --game gomoku", "naive"),
        Row("match fire,speed=9 wind --game gomoku", "speed"), Row("config gone.ini", "gone.ini"));
    const Ran ran = command(words);
    CHECK((ran.code == 2 && ran.out.empty()));
    CHECK_THAT(ran.err, mentions(named));
}

TEST_CASE("convert goes by OUT's extension, and a refusal leaves OUT as it was") {
    const testing::TempFolder folder;
    const std::string list = folder.write("é game.psq", "1. 0 R1 2. U5 R2 3. R3");
    const std::string out = folder.write("out.psq", "precious");
    CHECK(command("convert", {list, folder.path() / "out.PGN"}).code == 0);
    CHECK(json_from("show", {folder.path() / "out.PGN"})["moves"] ==
          json_from("show", {list})["moves"]);
    CHECK(command("convert", {list, out}).code == 2);
    CHECK(folder.read("out.psq") == "precious");
    CHECK(command("convert", {list, folder.path() / "out.psq/below.tea"}).code == 1);
}

TEST_CASE("config gives the settings in effect, and warns on standard error") {
    const testing::TempFolder folder;
    const std::string file = folder.write("teahouse.ini", "[Dots]\nWIDTH = 7\nheight = 70\n");
    const nlohmann::json settings = json_from("config", {file});
    CHECK((settings["dots"]["width"] == 7 && settings["dots"]["height"] == 5 &&
           settings["dots"]["player2"] == "cpu"));
    CHECK(settings["gomoku"]["level"] == "earth");
    CHECK_THAT(command("config --home", {folder.path()}).err, mentions("line 3"));
}

TEST_CASE("review names the losing move") {
    const testing::TempFolder folder;
    const nlohmann::json mistakes =
        json_from("review --nodes 3000",
                  {folder.write("game.txt", "h9 h10 i9 i10 j9 a1 k9 l9 g9")})["mistakes"];
    REQUIRE(mistakes.size() == 1);
    CHECK((mistakes[0]["ply"] == 6 && mistakes[0]["played"] == "a1" &&
           mistakes[0]["became"] == "loss"));
}

TEST_CASE("match plays each opening from both sides, against a Gomocup engine too") {
    const testing::TempFolder folder;
    const std::string openings = folder.write("openings.tsv", "size\tmoves\n20\ta1\n9\te5 e6 f5\n");
    const nlohmann::json result = json_from("match --game gomoku --size 9 --games 2 --time-ms 5",
                                            {"random", std::string("gomocup:'") + PBRAIN + "'",
                                             "--openings", openings, "--save", folder.path()});
    CHECK((result["losses"] == 2 && result["elo"].is_null()));
    CHECK_THAT(folder.read("game-0001.tea"),
               mentions("player1: human \"random\"") && mentions("moves: e5 e6 f5"));
    CHECK_THAT(folder.read("game-0002.tea"),
               mentions("player2: human \"random\"") && mentions("moves: e5 e6 f5"));
}

TEST_CASE("A program that quits or moves illegally ends the match, by name") {
    const Ran ran = command("match --game dots naive",
                            {GENERATE("lines:true", "lines:while read line; do echo a1-b1; done")});
    CHECK(ran.code == 1);
    CHECK_THAT(ran.err, mentions("lines:"));
}

TEST_CASE("Elo and its error follow the score") {
    const arena::Standings standings{.wins = 75, .losses = 25};
    CHECK(std::lround(*standings.elo()) == 191);
    CHECK(std::lround(*standings.elo_error()) == 79);
}

TEST_CASE("bench is repeatable") {
    const nlohmann::json first = json_from("bench --nodes 2000");
    const nlohmann::json second = json_from("bench --nodes 2000");
    CHECK((first["nodes"] == second["nodes"] && first["signature"] == second["signature"] &&
           first["nodes"] > 10'000));
}

}  // namespace teahouse::cli
