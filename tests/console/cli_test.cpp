#include <sstream>

#include <nlohmann/json.hpp>

#include "rules/text.h"
#include "src/arena/match.h"
#include "src/base/unicode.h"
#include "src/cli/command_line.h"
#include "src/storage/record_files.h"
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

/// On Windows a path does not turn into a string by itself.
struct Argument : std::string {
    Argument(const char* text) : std::string(text) {}
    Argument(std::string text) : std::string(std::move(text)) {}
    Argument(const std::filesystem::path& path) : std::string(base::to_utf8(path)) {}
};

/// `words` are parted by spaces; `more` are taken whole.
Ran command(std::string_view words, const std::vector<Argument>& more = {}) {
    const std::vector<std::string_view> parts = rules::split(words);
    std::vector<std::string> arguments(parts.begin(), parts.end());
    arguments.insert(arguments.end(), more.begin(), more.end());
    std::ostringstream out;
    std::ostringstream err;
    const int code = run(arguments, out, err);
    return {code, out.str(), err.str()};
}

nlohmann::json json_from(std::string_view words, std::vector<Argument> more = {}) {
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
    const Argument list = folder.write("é game.psq", "1. 0 R1 2. U5 R2 3. R3");
    const Argument out = folder.write("out.psq", "precious");
    CHECK(command("convert", {list, folder.path() / "out.PGN"}).code == 0);
    CHECK(json_from("show", {folder.path() / "out.PGN"})["moves"] ==
          json_from("show", {list})["moves"]);
    CHECK(command("convert", {list, out}).code == 2);
    CHECK(folder.read("out.psq") == "precious");
    CHECK(command("convert", {list, folder.path() / "out.psq/below.tea"}).code == 1);
}

TEST_CASE("--rule picks the variant, and show gives its forbidden points") {
    const nlohmann::json renju =
        json_from("show --game gomoku --rule renju --moves h8,a1,i8,a3,j9,a5,j10,a7");
    CHECK((renju["rule"] == "renju" && renju["size"] == "15" && renju["declared"].is_null()));
    CHECK(renju["forbidden"].dump() == R"(["j8"])");
    CHECK(json_from("show --rule keryo")["game"] == "quintette");
    CHECK(json_from("show --game gomoku --rule caro --size 20")["size"] == "20");
    CHECK_THAT(command("show --game gomoku --rule keryo").err, mentions("quintette"));
    CHECK_THAT(command("show --game gomoku --rule ninuki").err, mentions("ninuki"));
}

TEST_CASE("list and --number go through a collection, and name what they skip") {
    const testing::TempFolder folder;
    const std::string file =
        folder.write("many.sgf", "(;PB[Ann]RE[W+R];B[hh])\n(;B[zz])\n(;RU[Renju]PW[Bob];B[aa])")
            .string();
    const nlohmann::json games = json_from("list", {file})["games"];
    REQUIRE(games.size() == 2);
    CHECK((games[0]["names"][0] == "Ann" && games[0]["declared"] == "2" && games[0]["plies"] == 1));
    CHECK(
        (games[1]["number"] == 3 && games[1]["rule"] == "renju" && games[1]["declared"].is_null()));
    CHECK_THAT(command("list", {file}).err, mentions("game 2: line 2"));
    CHECK_THAT(command("list --player bob", {folder.path().string()}).out,
               mentions("? - Bob") && !mentions("Ann"));
    CHECK(json_from("show --number 3", {file})["moves"][0] == "a15");
    CHECK(command("show --number 4", {file}).code == 2);
}

TEST_CASE("convert offers --charset where it matters, and says what it left out") {
    const testing::TempFolder folder;
    const std::string file = folder.write("in.sgf", "(;B[hh]C[\x94\x5C];W[ig])").string();
    const std::string out = (folder.path() / "out.psq").string();
    const Ran refused = command("convert", {file, out});
    CHECK(refused.code == 2);
    CHECK_THAT(refused.err, mentions("--charset"));
    CHECK_THAT(command("convert --charset shift_jis", {file, out}).err,
               mentions("left out: comments"));
    CHECK(json_from("show", {out})["moves"].size() == 2);
}

TEST_CASE("config gives the settings in effect, and warns on standard error") {
    const testing::TempFolder folder;
    const Argument file = folder.write("teahouse.ini", "[Dots]\nWIDTH = 7\nheight = 70\n");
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

TEST_CASE("review gives the turning point, starts where it is told, and writes the record") {
    const testing::TempFolder folder;
    const Argument game = folder.write("game.txt", "h1 h9 i1 i10 j1 a1 k1 l1 g1");
    const Argument out = folder.path() / "annotated.tea";
    const nlohmann::json turning =
        json_from("review --nodes 3000", {game, "--out", out})["turning_point"];
    CHECK((turning["ply"] == 6 && turning["played"] == "a1" && turning["better"] != "a1"));
    CHECK(json_from("show", {out})["moves"] == json_from("show", {game})["moves"]);
    CHECK(json_from("convert", {out, folder.path() / "bare.txt"})["left_out"].size() >= 2);

    const nlohmann::json later = json_from("review --nodes 3000 --from 7", {game});
    CHECK((later["turning_point"].is_null() && later["mistakes"].empty() && later["from"] == 7));
    CHECK_THAT(command("review --from 11", {game}).err, mentions("the game has 9 moves"));
}

TEST_CASE("match plays each opening from both sides, against a Gomocup engine too") {
    const testing::TempFolder folder;
    const Argument openings = folder.write("openings.tsv", "size\tmoves\n20\ta1\n9\te5 e6 f5\n");
    const nlohmann::json result = json_from("match --game gomoku --size 9 --games 2 --time-ms 5",
                                            {"random", std::string("gomocup:\"") + PBRAIN + '"',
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

TEST_CASE("A number with leading zeros is decimal, and one past 64 bits is refused") {
    CHECK(json_from("match random random --game dots --size 1x1 --games 010")["games"] == 10);
    CHECK(json_from("best --game gomoku --moves h8,i9 --nodes 0900 --time-ms 099999")["nodes"] >=
          900);
    CHECK(json_from("show --game gomoku --size 3 --row 09")["size"] ==
          json_from("show --game gomoku --size 09")["size"]);
    const Ran ran = command("best --game dots --seed 18446744073709551616");
    CHECK(ran.code == 2);
    CHECK_THAT(ran.err, mentions("--seed") && mentions("too large"));
}

TEST_CASE("match refuses a rule of play that it cannot keep, by name") {
    using Row = std::pair<std::string, std::string>;
    const auto [flags, named] = GENERATE(
        Row("--opening swap3", "swap3"), Row("--opening soosyrv8", "Soosyrv-8"),
        Row("--opening swap2 --random-plies 2", "--random-plies"), Row("--clock 0", "--clock"),
        Row("--clock 10+", "10+"), Row("--clock 1,5", "1,5"), Row("--clock 1e99", "1e99"),
        Row("--clock 1+1/move", "--clock"), Row("--sprt 5", "--sprt"), Row("--sprt 5,0", "below"));
    const Ran ran = command("match random random --game gomoku " + flags);
    CHECK(ran.code == 2);
    CHECK_THAT(ran.err, mentions(named));
}

TEST_CASE("match plays Swap2 under a clock against our own Gomocup program, and saves it all") {
    const testing::TempFolder folder;
    const nlohmann::json result = json_from(
        "match --rule standard --opening swap2 --clock 3600+0.5 --games 2 --time-ms 5",
        {"random", std::string("gomocup:\"") + PBRAIN + '"', "--save", folder.path().string()});
    CHECK((result["losses"] == 2 && result["players"][1]["time_losses"] == 0));
    const rules::Record record = storage::open_record(folder.path() / "game-0002.tea").record;
    CHECK(record.opening == rules::Opening::Swap2);
    CHECK(record.time_control == rules::TimeControl{std::chrono::hours(1), ai::Milliseconds(500)});
    CHECK(referee_of(record).actions().size() > record.game.moves().size());
    CHECK(record.names[record.game.position().winner().value()].starts_with("gomocup:"));
}

TEST_CASE("match --sprt plays until it can tell") {
    const std::string flags = " --game dots --size 4x4 --sprt=-5,20";
    const nlohmann::json better = json_from("match naive random" + flags);
    CHECK((better["sprt"]["accepted"] == "elo1" && better["games"] > 20 && better["games"] < 200));
    CHECK(json_from("match random naive" + flags)["sprt"]["accepted"] == "elo0");
    CHECK(json_from("match naive random --games 2" + flags)["sprt"]["accepted"].is_null());
}

TEST_CASE("Elo and its error follow the score") {
    const arena::Standings standings{.wins = 75, .losses = 25};
    CHECK(std::lround(*standings.elo()) == 191);
    CHECK(std::lround(*standings.elo_error()) == 79);
}

// A change that is meant to alter a search pins its new signature here.
TEST_CASE("bench has its pinned signature") {
    const nlohmann::json bench = json_from("bench --nodes 2000");
    CHECK(bench["nodes"] == 18'000);
    CHECK(bench["signature"] == 1'725'233'951);
}

}  // namespace teahouse::cli
