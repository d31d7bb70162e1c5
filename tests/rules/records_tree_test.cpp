#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "rules/records/encoding.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace teahouse::rules {
using namespace testing;
namespace {

std::string format_2_fixture(const std::string& name) {
    std::ifstream file(FIXTURES "/format-2/" + name);
    return {std::istreambuf_iterator<char>(file), {}};
}

Annotation random_annotation(Random& random, const Position& position) {
    const std::vector<std::string> texts{"plain", "two\nlines", R"(a [b] \ "c": d)", " 地 é ",
                                         "(;B[aa])\nend"};
    Annotation note;
    note.comment = random.below(3) == 0 ? random.pick(texts) : "";
    note.quality = static_cast<Quality>(random.coin() ? 0 : random.below(7));
    for (int shape = 0; shape < 5; ++shape) {
        if (random.below(8) == 0) {
            note.marks.push_back({random.pick(position.legal_moves()),
                                  static_cast<Mark::Shape>(shape),
                                  shape == 0 ? random.pick(texts) : ""});
        }
    }
    if (random.below(4) == 0) {
        note.spent = Milliseconds(random.below(100'000));
        note.left = Milliseconds(random.below(100'000));
    }
    if (random.below(10) == 0) {
        note.foreign.push_back({"ZZ", random.pick(texts)});
    }
    return note;
}

/// Short lines that the board does not end.
Tree random_tree(Random& random, const Position& start, Opening opening) {
    Tree tree;
    tree.annotation(NodeId::Root).comment = "At the start";
    for (int line = random.between(1, 5); line > 0; --line) {
        NodeId id = random.pick(tree.all_nodes());
        Referee referee(start, opening);
        for (const NodeId step : tree.path_to(id)) {
            referee.act(tree.action(step));
        }
        for (int length = random.between(1, 14); length > 0 && referee.game().ply() < 8; --length) {
            const Action action = random.pick(referee.legal_actions());
            referee.act(action);
            id = tree.child_with(id, action) ? *tree.child_with(id, action) : tree.add(id, action);
            tree.annotation(id) = random_annotation(random, referee.position());
        }
    }
    for (const NodeId id : tree.all_nodes()) {
        if (tree.children(id).empty() && random.coin()) {
            tree.annotation(id).declared = {static_cast<Result>(random.between(1, 3)),
                                            static_cast<Cause>(random.between(6, 10))};
        }
    }
    return tree;
}

Record random_record(Random& random, const Position& start, Opening opening) {
    Record record{.game = Game(start),
                  .names = {{"Åsa [3d]", "B \"b\""}},
                  .ratings = {{"1830", "2 dan"}},
                  .tags = {{"event", "Club: night"}, {"date", "2024-03-09"}, {"table", "4"}},
                  .opening = opening,
                  .time_control = {.game = Milliseconds(random.between(1, 600'000)),
                                   .increment = Milliseconds(random.below(2) * 1500)}};
    set_tree(record, random_tree(random, start, opening));
    return record;
}

/// SGF to `.tea` and back.
std::string there_and_back(std::string_view sgf) {
    const std::string tea = write_record(read_record(sgf).record, Format::Tea);
    return write_record(read_record(tea).record, Format::Sgf);
}

}  // namespace

TEST_CASE("Random trees read back whole from .tea and from SGF") {
    using Row = std::pair<Position, Opening>;
    const auto [start, opening] = GENERATE(
        Row(gomoku(), Opening::Free), Row(variant("standard"), Opening::Swap2),
        Row(variant("renju"), Opening::Soosyrv8), Row(variant("renju"), Opening::Taraguchi10),
        Row(variant("caro"), Opening::Free), Row(quintette(true, true), Opening::Free),
        Row(laid_out(variant("keryo"), "0 R1", "U4", Player::Two), Opening::Free),
        Row(dots_board(3, 4), Opening::Free));
    Random random(17);
    for (int round = 0; round < 10; ++round) {
        Record record = random_record(random, start, opening);
        if (start.family() == Family::Stones) {
            const std::string sgf = write_record(record, Format::Sgf);
            INFO(sgf);
            CHECK(read_record(sgf).record == record);
            CHECK(left_out_of(record, Format::Sgf).empty());
        }
        record.game.go_to(random.between(0, record.game.ply()));
        const std::string tea = write_record(record, Format::Tea);
        INFO(tea);
        CHECK(read_record(tea).record == record);
        CHECK(read_record(encode_text(tea, Encoding::Utf16Little)).record == record);
    }
}

TEST_CASE("Files of format 2 open with all that they hold, and are written again as they were") {
    for (const std::string& name :
         std::vector<std::string>{"club-game.tea", "keryo-setup.tea", "dots-study.tea"}) {
        const std::string text = format_2_fixture(name);
        CHECK(write_record(read_record(text).record, Format::Tea) == text);
    }
    Record club = read_record(format_2_fixture("club-game.tea")).record;
    CHECK(moves_of(club) == "h8 h9 j10 g9 i9 g7");
    CHECK(referee_of(club).seat_of(Player::One) == SeatId::Second);
    CHECK(club.time_control == TimeControl{Milliseconds(300'000), Milliseconds(2500)});
    CHECK((club.ratings[Player::One] == "1830" && club.tags.at("event") == "Club night"));
    const NodeId fifth = club.tree.main_line().at(9);
    CHECK(club.tree.children(fifth).size() == 2);
    CHECK(club.tree.annotation(fifth).left == Milliseconds(290'250));
    club.game.go_to(8);
    CHECK(ending_of(club) == Ending{Result::OneWins, Cause::Resignation});
    CHECK(read_record(format_2_fixture("keryo-setup.tea")).record.game.position().ending() ==
          Ending{Result::TwoWins, Cause::Captures});
}

TEST_CASE("Format 1 is written whenever the game fits it") {
    const auto first_line = [](const Record& record) {
        return write_record(record, Format::Tea).substr(0, 17);
    };
    Record record{played(variant("standard"), "h8 i9 j10")};
    record.game.undo();
    CHECK(write_record(record, Format::Tea) ==
          "teahouse-format 1\nrules: gomoku 15x15 exact\nplayer1: human\nplayer2: human\n"
          "first: black\nmoves: h8 i9\nundone: j10\nend\n");
    const Record won{played(gomoku(), "a1 a2 b1 b2 c1 c2 d1 d2 e1")};
    CHECK(first_line(read_record(write_record(won, Format::Sgf)).record) == "teahouse-format 1");
    CHECK(first_line({played(variant("renju"), "h8")}) == "teahouse-format 2");
    declare(record, {Result::Draw, Cause::Agreement});
    CHECK(first_line(record) == "teahouse-format 2");
}

TEST_CASE("A newer .tea file is told from a damaged one") {
    CHECK_THAT(refusal_of<NewerFormatError>("teahouse-format 3\nanything"), mentions("format 3"));
    CHECK_THAT(refusal_of<NewerFormatError>("teahouse-format 2\nrules: gomoku 15x15 ninuki\nend"),
               mentions("ninuki"));
    const std::string head = "teahouse-format 2\nrules: gomoku 15x15\nmoves: h8 i9\n";
    CHECK_THAT(refusal_of(head + "variation: after 3\nend"),
               mentions("line 4") && mentions("0 to 2"));
    CHECK_THAT(refusal_of(head + "variation: after 1\nmoves: h8\nend"), mentions("already"));
    CHECK_THAT(refusal_of(head + "moves: swap\nend"), mentions("time for a move"));
}

TEST_CASE("What an SGF file says survives the way to .tea and back") {
    const std::string sgf = there_and_back(
        "(;GM[4]RU[Yamaguchi]PB[Ann]BR[3d]PW[Bob]WR[1800]EV[Cup]DT[2020-01-02]TM[600]RE[W+T]ST[2]"
        ";B[hh]BL[598.5]C[good\\]]LB[hg:A][ig:B]CR[aa:ab](;W[hg]TE[2]N[direct])(;W[ig];C[later]))");
    for (const char* const part :
         {"RU[Yamaguchi]", "PB[Ann]", "BR[3d]", "WR[1800]", "EV[Cup]", "DT[2020-01-02]", "TM[600]",
          "RE[W+T]", "ST[2]", "BL[598.5]", "C[good\\]]", "LB[hg:A][ig:B]", "CR[aa][ab]",
          "(;W[hg]TE[2]N[direct])", "(;W[ig]C[later])"}) {
        CHECK_THAT(sgf, mentions(part));
    }
}

TEST_CASE("An SGF tag of ours may lack its value") {
    CHECK(read_record("(;XT[地][a:b:c])").record.tags == Tags{{"地", ""}, {"a", "b:c"}});
}

TEST_CASE("An SGF variation that cannot be played is named, and kept for the way back") {
    const std::string sgf = "(;GM[4];B[hh](;W[hg])(;AW[aa]C[what if];B[bb])(;B[cc](;W[dd])))";
    CHECK(game_in(sgf) == "gomoku 15x15: h8 h9");
    CHECK_THAT(notes_on(sgf), mentions("2 in all") && mentions("AW"));
    CHECK_THAT(there_and_back(sgf), mentions("(;AW[aa]C[what if];B[bb])(;B[cc](;W[dd]))"));
}

TEST_CASE("An SGF game ends where its first branches end, though a variation goes on") {
    const std::string sgf = "(;GM[4]RE[B+R];B[hh](;)(;W[hg]))";
    for (const std::string& text : {sgf, there_and_back(sgf)}) {
        CHECK(game_in(text) == "gomoku 15x15: h8");
        CHECK(read_record(text).record.game.can_redo());
        CHECK(declared_in(text) == Ending{Result::OneWins, Cause::Resignation});
    }
}

TEST_CASE("A declared result is written as it was read, whatever the board says") {
    const std::string six = ";B[ch];W[co];B[dh];W[eo];B[eh];W[go];B[gh];W[io];B[hh];W[ko];B[fh])";
    CHECK_THAT(there_and_back("(;GM[4]RE[W+]" + six), mentions("RE[W+]"));
    CHECK_THAT(there_and_back("(;GM[4]RU[Renju]" + six), mentions("RE[W+]"));
    CHECK_THAT(there_and_back("(;GM[4]RE[Void];B[hh])"), mentions("RE[Void]"));
}

TEST_CASE("Each format says what it leaves out") {
    using Names = std::vector<std::string_view>;
    const Record study =
        read_record("(;GM[4]PB[Ann]EV[Cup]RE[W+R];B[hh]C[x]XS[2](;W[hg]TR[aa])(;W[ig]))").record;
    CHECK(left_out_of(study, Format::Psq) == Names{"facts such as the event and the date",
                                                   "variations", "comments", "marks",
                                                   "how the game ended"});
    CHECK_THAT(*left_out_note(study, Format::List),
               mentions(".txt") && mentions("names") && mentions("declared result"));
    CHECK_FALSE(left_out_note(study, Format::Tea));
    Record plain{played(gomoku(), "h8 i9")};
    CHECK(left_out_of(plain, Format::List).empty());
    plain.game.undo();
    CHECK(left_out_of(plain, Format::Sgf) == Names{"the moves after the one on the board"});
}

TEST_CASE("A board of dots that was set up is read, and written only where it fits") {
    const std::string text = format_2_fixture("dots-set-up.tea");
    const Record record = read_record(text).record;
    CHECK(record.game.start().score()[Player::Two] == 1);
    CHECK((record.game.start().to_move() == Player::Two && record.game.ply() == 1));
    CHECK(write_record(record, Format::Tea) == text);
    CHECK_THROWS_AS(write_record(record, Format::Dbl), InputError);
    CHECK_THROWS_AS(read_record("teahouse-format 2\nrules: dots 1x1 set-up\nboard: 1\nend"),
                    InputError);
}

}  // namespace teahouse::rules
