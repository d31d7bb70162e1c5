#include <string>
#include <tuple>
#include <vector>

#include "rules/records/collection.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace teahouse::rules {
using namespace testing;
using namespace std::string_literals;
namespace {

using TwoNames = PerPlayer<std::string>;

std::string playok_game(std::string_view result, std::string_view moves) {
    return fmt::format(
        "[Site \"PlayOK\"]\n[Date \"2020.01.02\"]\n[Black \"ann\"]\n[White \"bob\"]\n[Result "
        "\"{0}\"]\n"
        "[TimeControl \"300\"]\n[GameType \"61,15\"]\n[BlackElo \"1200\"]\n[WhiteElo \"1300\"]\n\n"
        "{1} {0}\n\n",
        result, moves);
}

std::string renlib(std::string_view nodes) {
    return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF') + std::string(nodes);
}

}  // namespace

TEST_CASE("A record's rule is read by its name or its number") {
    using Row = std::pair<std::string, std::string>;
    const auto [name, rule] =
        GENERATE(Row("Renju", "renju"), Row("4", "renju"), Row("Soosyrv-8", "renju"),
                 Row("RIF", "renju"), Row("1", "standard"), Row("Gomoku - Swap 2", "standard"),
                 Row("Standard Renju", "renju"), Row("0", "freestyle"),
                 Row("Free-style Gomoku", "freestyle"), Row("Freestyle15_2", "freestyle"),
                 Row("Fastgame", "freestyle"), Row("CARO", "caro"), Row("9", "caro"));
    INFO(name);
    const auto rule_in = [](const std::string& text) {
        return variant_of(read_record(text).record.game.start()).name;
    };
    CHECK(rule_in("(;GM[4]RU[" + name + "];B[hh])") == rule);
    if (!parse_int(name)) {
        CHECK(rule_in("Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n0," + name) == rule);
    }
}

TEST_CASE("A rule that is not played is refused by name, and --rule only fills a gap") {
    const ReadOptions renju{.rule = variant_named("renju")};
    for (const std::string& name :
         std::vector<std::string>{"G-Pente", "Speed Poof-Pente", "Swap2-Keryo", "Connect6"}) {
        CHECK_THAT(refusal_of("[Game \"" + name + "\"]\n1. K10", renju), mentions(name));
        CHECK_THAT(refusal_of("(;RU[" + name + "])"), mentions(name));
    }
    CHECK_THAT(refusal_of("(;GM[107]SZ[19])"), mentions("D-Pente"));
    CHECK_THAT(refusal_of("(;GM[4]RU[8])"), mentions("'8'"));
    CHECK_THAT(refusal_of<RuleError>("(;GM[1]RU[Japanese];B[hh])"), mentions("Japanese"));
    CHECK(game_in("(;GM[1]RU[Japanese];B[hh])", renju) == "gomoku 15x15 renju: h8");
    CHECK(game_in("(;RU[Caro];B[hh])", renju) == "gomoku 15x15 caro: h8");
    CHECK_THAT(notes_on("(;RU[Caro];B[hh])", renju), mentions("own rule"));
}

TEST_CASE("An SGF game may end in passes or a resignation, and lack a semicolon") {
    CHECK(game_in("(;GM[4];B[hh];W[ig];B[];W[tt])") == "gomoku 15x15: h8 i9");
    CHECK(game_in("(\nGM[4]SZ[15];B[hh])") == "gomoku 15x15: h8");
    CHECK(game_in("(GM[4];B[hh])") == "gomoku 15x15: h8");
    CHECK(declared_in("(;B[hh];W[resign])") == Ending{Result::OneWins, Cause::Resignation});
    CHECK(game_in("(;RU[Renju];B[hh];W[];B[ii])") == "gomoku 15x15 renju: h8 pass i7");
    CHECK_THAT(refusal_of<RuleError>("(;B[hh];W[];B[ii])"), mentions("Renju"));
}

TEST_CASE("A file's letters are read in the charset that it declares, or that is given") {
    const auto name_in = [](const std::string& bytes, const std::string& charset = "") {
        return read_record(bytes, {.charset = charset}).record.names[Player::One];
    };
    CHECK(name_in("(;CA[gb2312]PB[\xC1\xAC\xD6\xE9])") == "连珠");
    CHECK(name_in("(;CA[Shift_JIS]PB[\x94\x5C];B[hh])") == "能");
    CHECK(name_in("(;CA[gb2312]PB[连珠])") == "连珠");
    CHECK(name_in("(;CA[gb2312]PB[\xC1\xAC])", "cp1251") == "连");
    CHECK(name_in("(;PB[\xC8\xE2])", "cp1251") == "Ив");
    CHECK(name_in("(;CA[UTF-8]PB[Ren\xE9])") == "René");
    CHECK_THAT(notes_on("(;CA[Klingon]PB[Ren\xE9])"), mentions("Klingon") && mentions("Latin-1"));
    CHECK(read_record("(;PB[Ren\xE9])").assumed.charset);
    CHECK_THAT(refusal_of<CharsetError>("h8", {.charset = "Klingon"}), mentions("Klingon"));
}

TEST_CASE("An SGF file is refused where its reading depends on a charset that it does not name") {
    const std::string text =
        GENERATE("(;B[hh]C[\x94\x5C];W[ig]C[x])", "(;B[hh]C[\x95\x5D\x89\xBF];W[ig])");
    CHECK_THAT(refusal_of<CharsetError>(text), mentions("Shift-JIS"));
    CHECK(game_in(text, {.charset = "Shift_JIS"}) == "gomoku 15x15: h8 i9");
}

TEST_CASE("Dabble's reading of a .dbl file is taken when asked for, or when it alone fits") {
    const std::string both = "3,3\n(1, 1) - (2, 1)\n(1, 1) - (1, 2)\n";
    CHECK(game_in(both) == "dots 3x3: b3-c3 b2-b3");
    CHECK_THAT(notes_on(both), mentions("--dabble"));
    CHECK(game_in(both, {.dabble = true}) == "dots 2x2: b2-b3 a2-b2");
    CHECK(game_in("21,3\n(0, 1) - (1, 1)\n") == "dots 20x2: a2-a3");
}

TEST_CASE("A .psq file gives its engines' names, its times and its judge's result") {
    const std::string moves = "8,8,0\n9,7,1500\n";
    const Record record =
        read_record("Piskvorky 15x15, 11:11, 0\n" + moves + "a.zip\nb.zip\n-1\n1,Renju\n").record;
    CHECK(record.names == TwoNames{{"a.zip", "b.zip"}});
    CHECK(record.tree.annotation(record.tree.main_line().at(1)).spent == Milliseconds(1500));
    CHECK(declared_ending(record) == Ending{Result::TwoWins, Cause::Forfeit});
    CHECK(read_record("Piskvorky 15x15, 0:7, 1\n" + moves + "homo-1\nb.exe\n0\n").record.names ==
          TwoNames{{"b.exe", ""}});
    CHECK_THAT(notes_on("Piskvorky 15x15, 11:11, 0\n" + moves + "8,8,0\na\nb\n-1\n2,Caro"),
               mentions("lost by its last move"));
}

TEST_CASE("A .psq file that is written makes Piskvork seat two people, and run nothing") {
    Record record{played(gomoku(15), "h8")};
    CHECK(write_record(record, Format::Psq) == "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n-1\r\n");
    record = {.game = played(variant("renju"), "h8"), .names = {{"format.exe", ""}}};
    const std::string text = write_record(record, Format::Psq);
    CHECK(text.ends_with("8,8,0\r\nhomo-1 format.exe\r\nhomo-2\r\n-1\r\n-1,Renju\r\n"));
    CHECK(read_record(text).record == record);
}

TEST_CASE("Seeded games under the club's rules read back from the formats that hold them") {
    using Row = std::pair<Format, Position>;
    const auto [format, start] =
        GENERATE(Row(Format::Psq, variant("standard")), Row(Format::Psq, variant("renju")),
                 Row(Format::Psq, variant("caro")), Row(Format::Sgf, variant("renju")),
                 Row(Format::Sgf, variant("keryo")), Row(Format::Pgn, variant("keryo")),
                 Row(Format::Pgn, *parse_rules("gomoku 19x19 standard")));
    Random random(5);
    for (int round = 0; round < 6; ++round) {
        const Record record{.game = random_game(start, random, 200), .names = {{"Ann", "Bob"}}};
        const Record back = read_record(write_record(record, format)).record;
        CHECK((back.game == record.game && back.names == record.names));
        CHECK(ending_of(back) == ending_of(record));
    }
}

TEST_CASE("PlayOK's four shapes of Swap2 put each seat's name and result on its colour") {
    using Row = std::tuple<std::string, std::string, bool>;
    const auto [moves, result, swapped] =
        GENERATE(Row("1. c3 m12 2. d3 black 3. m10 e3 4. k7", "0-1", true),
                 Row("1. c3 m12 2. d3 white 3. -- m10 4. e3 k7", "1-0", false),
                 Row("1. c3 m12 2. d3 m10 3. e3 -- 4. black k7", "1-0", false),
                 Row("1. c3 m12 2. d3 m10 3. e3 -- 4. white -- 5. k7", "0-1", true));
    const std::string text = playok_game(result, moves);
    const Record record = read_record(text).record;
    CHECK(game_in(text) == "gomoku 15x15 exact: c3 m12 d3 m10 e3 k7");
    CHECK(record.names == (swapped ? TwoNames{{"bob", "ann"}} : TwoNames{{"ann", "bob"}}));
    CHECK(record.ratings[Player::One] == (swapped ? "1300" : "1200"));
    CHECK(referee_of(record).seat_of(Player::One) == (swapped ? SeatId::Second : SeatId::First));
    CHECK(declared_ending(record) == Ending{Result::OneWins});
    CHECK((record.tags.at("date") == "2020-01-02" &&
           record.time_control.game == Milliseconds(300'000)));
    CHECK(read_record(moves).record.opening == Opening::Swap2);
}

TEST_CASE("pente.org's games are read as its own code writes them") {
    CHECK(game_in("[GameType \"Speed Keryo-Pente\"]\n1. K10 L10 2. G7 M10 3. G13 N10 4. O10 ?") ==
          "quintette 19x19 keryo: 0 R1 L3D3 R2 L3U3 R3 R4*");
    CHECK(game_in("[Game \"Gomoku\"]\n[Rated \"Y\"]\n1. K10 L9 2. J10") ==
          "gomoku 19x19 exact: j10 k9 i10");
    CHECK(game_in("[Game \"Renju\"]\n1. S14 T14 2. pass") == "gomoku 15x15 renju: h8 i8 pass");
    CHECK(declared_in("[Game \"Pente\"]\n[Result \"0-1\"]\n1. K10 L9 2. Forfeit 0-1") ==
          Ending{Result::TwoWins, Cause::Forfeit});
    for (const std::string& moves :
         std::vector<std::string>{"(;B[jj];W[kj]))", "(;B[K10];W[L10]))"}) {
        const std::string sgf = "(;GM[101]SZ[19]PW[ann]PB[bob]RE[W]RU[Rated]TM[-]" + moves;
        CHECK(game_in(sgf) == "quintette 19x19 tournament: 0 R1");
        CHECK(read_record(sgf).record.names == TwoNames{{"ann", "bob"}});
        CHECK(declared_in(sgf) == Ending{Result::OneWins});
    }
}

TEST_CASE("A .pgn file is written as pente.org's importer wants it") {
    Record record{.game = played(quintette(), "0 R1"),
                  .ratings = {{"1600", "3 dan"}},
                  .tags = {{"date", "2007-10-08"}, {"time", "noon"}}};
    declare(record, {Result::TwoWins});
    const std::string text = write_record(record, Format::Pgn);
    CHECK_THAT(text, mentions("[Date \"10/08/2007\"]\r\n") &&
                         mentions("[Player 1 Rating \"1600\"]") && !mentions("dan") &&
                         !mentions("noon"));
    CHECK(text.ends_with("[Result \"0-1\"]\r\n\r\n1. K10 L10 0-1\r\n"));
    CHECK(read_record(text).record.tags.at("date") == "2007-10-08");
}

TEST_CASE("Seeded games read back from Gomotur's and Yixin's files") {
    Random random(12);
    for (int round = 0; round < 10; ++round) {
        const Game small = random_game(gomoku(15), random, random.between(1, 80));
        std::string sav = fmt::format("15\n15\n{}\n", small.ply());
        std::string pos(1, static_cast<char>(small.ply()));
        for (const Move move : small.moves()) {
            sav += fmt::format("{} {}\n", move.index / 15, move.index % 15);
            pos += static_cast<char>(move.index % 15 * 15 + move.index / 15);
        }
        CHECK(read_record(sav).record.game == small);
        CHECK(read_record(pos, {.file_name = "GAME.POS"}).record.game == small);
        const Game large = random_game(gomoku(20), random, random.between(1, 80));
        std::string rec = "ann\r\nbob\r\n";
        for (const Move move : large.moves()) {
            rec += fmt::format("{},{},0\r\n", move.index % 20, move.index / 20);
        }
        CHECK(read_record(rec + "0\r\n").record ==
              Record{.game = large, .names = {{"ann", "bob"}}});
    }
    CHECK(game_in("\x03p~\x8E") == "gomoku 15x15: h8 i9 j8");
    CHECK(game_in("\nh8,i9 j10\n") == "gomoku 18x18: h8 i9 j10");
    CHECK(game_in("15\n2\n1\n6 8\n") == "gomoku 15x15 renju: i9");
    CHECK_THAT(refusal_of("15\n15\n3\n7 7\n"), mentions("promises 3"));
}

TEST_CASE("A RenLib library gives its tree, its comments and its labels") {
    // h8, with a comment; then h9 i10, a label with no move on a15, and i9 with a mark.
    const std::string bytes = renlib(
        "\x00\x00\x78\x08Hi\bho\x00\x68\x80\x59\x40"
        "\x01\xC3\x00\x01x\x00\x69\x50"s);
    const Record record = read_record(bytes).record;
    CHECK(moves_of(record) == "h8 h9 i10");
    const NodeId first = record.tree.main_line().at(0);
    const auto at = [&](std::string_view point) { return parse_move(record.game.start(), point); };
    REQUIRE(record.tree.children(first).size() == 2);
    CHECK(record.tree.action(record.tree.children(first)[1]).move == at("i9"));
    CHECK(record.tree.annotation(first).comment == "Hi\nho");
    CHECK(record.tree.annotation(first).marks ==
          std::vector<Mark>{{at("a15"), Mark::Shape::Label, "x"}, {at("i9"), Mark::Shape::Circle}});
    CHECK_THAT(notes_on(renlib("\x78\x00\x78\x80\x11\x40\x68\x40"s)), mentions("2 in all"));
    CHECK(game_in("\x78\x20p\xFD\x68\x40", {.file_name = "old.lib"}) == "gomoku 15x15: h8 h9");
    CHECK_THAT(refusal_of(renlib("\x78\x08no end")), mentions("cut short"));
}

TEST_CASE("RenjuNet's XML gives each game its rule, its players and its tournament") {
    const Collection games(R"(<?xml version="1.0"?>
<database><!-- <game> is one game -->
<rules><rule id="1" name="Classic"><info>text</info></rule><rule id="11" name="Gomoku - Swap 2"/></rules>
<players><player id="1" name="Ann" surname="Lee"/><player id="2" name="Bob" surname="Ek"/></players>
<tournaments><tournament id="7" name="Tea &amp; stones" start="2005-08-01"/></tournaments>
<games>
<game id="1" tournament="7" round="F2" rule="1" black="2" white="1" bresult="0" alt="i8">
<move>h8 h9 i9</move></game>
<game id="2" rule="1"><move>h8</mvoe></game>
<game id="3" rule="11" bresult="0.5"><move>c3 m12</move></game>
</games></database>)");
    REQUIRE(games.size() == 3);
    const Record first = games.open(1).record;
    CHECK((first.game.start() == variant("renju") && moves_of(first) == "h8 h9 i9"));
    CHECK(first.names == TwoNames{{"Bob Ek", "Ann Lee"}});
    CHECK((first.tags.at("event") == "Tea & stones" && first.tags.at("date") == "2005-08-01"));
    CHECK(declared_ending(first) == Ending{Result::TwoWins});
    CHECK_THAT(error_of<InputError>([&] { games.open(2); }), mentions("game 2: line 9"));
    CHECK(games.open(3).record.game.start() == variant("standard"));
    CHECK_THAT(refusal_of("<?xml version=\"1.0\"?><svg/>"), mentions("XML"));
}

TEST_CASE("A bad game of a collection is named with its line, and harms no other") {
    const std::string text = GENERATE(
        "(;GM[4];B[hh])\n(;GM[4];B[hh];W[hh])\n(;GM[4];B[aa];W[bb];B[cc])"s,
        "(;GM[4];B[hh])\n(;GM[4];B[hh](;W[ii]\n(;GM[4];B[aa];W[bb];B[cc])"s,
        playok_game("1-0", "h8") + playok_game("1-0", "h8 h8") + playok_game("1-0", "a15 b14 c13"),
        "[GameType \"61,15\"] \nh8 *[GameType \"61,15\"]\nz9 *[GameType \"61,15\"]\na15 b14 c13"s,
        "Piskvorky 15x15\n8,8\n-1\nPiskvorky 15x15\n0,0\nPiskvorky 15x15\n1,1\n2,2\n3,3\n"s,
        "h8 i9 j8\nh8 i9 i9\na15 b14 c13\nh8 h9 c13\nh8 h7 h6\n"s,
        "One\nh8 i9\nj8\n\nTwo\nh8 i9\ni9\n\na15 b14\nc13\n\na15 a1\na2\n"s);
    INFO(text);
    const Collection games(text);
    REQUIRE(games.size() >= 3);
    CHECK_THAT(notes_on(text), mentions("several games"));
    CHECK_THAT(refusal_of(text, {.number = 2}), mentions("game 2: line") && !mentions("line 1,"));
    CHECK(moves_of(games.open(3).record) == "a15 b14 c13");
    CHECK_THAT(refusal_of(text, {.number = 9}), mentions("no game 9"));
}

TEST_CASE("A collection may be larger than one game, and opens at its first good game") {
    const std::string game = "(;B[hh]C[" + std::string(max_file_bytes / 2, 'x') + "])\n";
    const std::string text = "(;B[zz])" + game + game + game;
    CHECK(Collection(text).size() == 4);
    CHECK_THAT(notes_on("(;B[zz])(;B[hh])"), mentions("game 2 is the first") && mentions("zz"));
    CHECK_THAT(refusal_of("(;C[" + std::string(max_file_bytes, 'x') + "])"), mentions("8 MB"));
}

}  // namespace teahouse::rules
