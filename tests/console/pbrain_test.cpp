#include <sstream>

#include "src/pbrain/brain.h"
#include "tests/support/catch.h"

namespace teahouse::pbrain {
namespace {

std::string replies_to(const std::string& commands) {
    Brain brain(1, 2000);
    std::istringstream input(commands);
    std::ostringstream output;
    serve(brain, input, output);
    return output.str();
}

const std::string four_of_theirs = "BOARD\n3,0,2\n0,0,2\n9,9,1\n2,0,2\n1,0,2\nDONE\n";

}  // namespace

TEST_CASE("The protocol takes either letter case and line end, and stops at END") {
    CHECK(replies_to("info nothing 1\r\n\r\nstart 15\r\nBegin\r\nEND\r\nABOUT\r\n") == "OK\n7,7\n");
    CHECK(replies_to("ABOUT").starts_with(R"(name="Teahouse", version=")"));
}

TEST_CASE("BOARD takes stones in any order, and TAKEBACK and RESTART free their points") {
    CHECK(replies_to("START 20\n" + four_of_theirs +
                     "TAKEBACK 4,0\nTAKEBACK 3,0\nTURN 3,0\nRESTART\nBEGIN\n") ==
          "OK\n4,0\nOK\nOK\n4,0\nOK\n10,10\n");
}

TEST_CASE("Rule 1 asks for exactly five, and any other rule is an error") {
    const std::string board =
        "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\nDONE\n";
    CHECK(replies_to(board) == "OK\n3,0\n");
    CHECK(replies_to("INFO rule 1\n" + board) == "OK\n4,9\n");
    CHECK(replies_to("START 15\nINFO rule 4\nBEGIN\n").starts_with("OK\nERROR "));
    CHECK(replies_to("INFO rule 4\nSTART 15\n").starts_with("ERROR "));
}

TEST_CASE("A bad line gets one answer, and the game goes on") {
    const std::string bad =
        GENERATE(as<std::string>(), "START 4", "START 21", "START", "TURN 15,0", "TURN -1,0",
                 "TURN x", "TAKEBACK 1,1", "BOARD\n1,1,1\n1,1,2\n2,2,3\nDONE",
                 std::string(max_line_bytes + 1, 'x'), "DANCE");
    const std::string replies = replies_to("START 15\n" + bad + "\nBEGIN\n");
    CHECK(replies.starts_with(bad == "DANCE" ? "OK\nUNKNOWN " : "OK\nERROR "));
    CHECK(replies.ends_with("\n7,7\n"));
    CHECK(std::ranges::count(replies, '\n') == 3);
    CHECK(replies_to("BEGIN\n").starts_with("ERROR "));
}

TEST_CASE("The clock and the memory keep within the manager's terms") {
    using ai::Milliseconds;
    Terms terms;
    terms.set("timeout_turn", "1000");
    CHECK(terms.time_for_move() == Milliseconds(970));
    terms.set("time_left", "600");
    CHECK(terms.time_for_move() < Milliseconds(60));
    terms.set("timeout_match", "60000");
    terms.spend(Milliseconds(59'400));
    CHECK(terms.time_for_move() < Milliseconds(60));
    terms.start_game();
    CHECK(terms.time_for_move() == Milliseconds(970));
    terms.set("timeout_match", "0");
    CHECK(terms.time_for_move() == Milliseconds(970));
    terms.set("timeout_turn", "0");
    CHECK(terms.time_for_move() == Milliseconds(0));
    terms.set("max_memory", "20000000");
    CHECK(terms.hash_bytes() < 10'000'000);
}

}  // namespace teahouse::pbrain
