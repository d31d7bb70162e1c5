#include "src/net/protocol.h"

#include <set>
#include <string>
#include <vector>

#include "src/base/text.h"
#include "src/net/link.h"
#include "src/platform/files.h"
#include "src/sockets/addresses.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"

namespace teahouse::net {
namespace {

using testing::error_of;
using testing::mentions;

constexpr std::string_view some_code = "abcdefghijklmnopqrstuvwxyz";

TEST_CASE("Keys are long, and all differ") {
    std::set<std::string> keys;
    std::set<char> letters;
    for (int count = 0; count < 100; ++count) {
        const std::string key = *keys.insert(new_key()).first;
        CHECK(is_key(key));
        letters.insert(key.begin(), key.end());
    }
    CHECK(keys.size() == 100);
    CHECK(letters.size() == 32);
}

TEST_CASE("A link is read as people paste it") {
    const std::string code(some_code);
    const Link link{{true, "example.org", 443, "/tea/"}, code};
    CHECK(link.text() == "https://example.org/tea/?table=" + code);
    CHECK(link.socket_url() == "wss://example.org/tea/socket?table=" + code);
    for (const std::string& text :
         {link.text(), " <" + link.text() + ">.\r\n", link.text() + "&utm=x#top",
          "HTTPS://Example.ORG:443/tea/index.html?a=b&table=" + code,
          std::string("https://example.org/tea?table=ABCDEFGHIJKLMNOPQRSTUVWXYZ")}) {
        CHECK(looks_like_link(text));
        CHECK(parse_link(text) == link);
    }
    CHECK(parse_url("http://[::1]:8765").text() == "http://[::1]:8765/");
    CHECK(parse_url("http://[::1]:8765").host == "::1");
    CHECK_FALSE(looks_like_link("https://example.org/#game=h8?table=1"));
}

TEST_CASE("A broken link is refused with its cause") {
    const auto why = [](const std::string& text) {
        return error_of<base::InputError>([&] { parse_link(text); });
    };
    CHECK_THAT(why(""), mentions("http://"));
    CHECK_THAT(why("ftp://example.org/"), mentions("http://"));
    CHECK_THAT(why("http://example.org/"), mentions("names no table"));
    CHECK_THAT(why("http://example.org/?table=abc"), mentions("cut short"));
    for (const char* const host : {"", "a@b", "[::1", "[", "[]", "a b", "a\r\nb"}) {
        CHECK_THAT(why(std::string("http://").append(host)), mentions("not a host"));
    }
    for (const char* const host : {"a:", "a:0", "a:65536", "a:x", "[::1]x"}) {
        CHECK_THAT(why(std::string("http://").append(host)), mentions("port"));
    }
    CHECK_THAT(why("http://a/b\r\nHost: c/?table=x"), mentions("cannot have"));
}

TEST_CASE("A name is one short line, and otherwise as it was typed") {
    CHECK(clean_name("  <b>Zoë</b> 五目 ") == "<b>Zoë</b> 五目");
    CHECK(clean_name("a\nb\x1b[2J") == "a b [2J");
    CHECK(clean_name("a\xE2\x80\xAE"
                     "b\xFF") == "ab\xEF\xBF\xBD");
    CHECK(clean_name(std::string(5000, 'x')).size() == max_name_characters);
}

TEST_CASE("The messages of version 1 are read, and written as they were") {
    const std::string visitors =
        platform::read_file(FIXTURES "/server-1/from-visitors.txt", 1 << 20);
    for (const std::string_view line : base::split(visitors, "\n")) {
        CHECK(write_visitor_message(read_visitor_message(line.substr(1))) == line.substr(1));
    }
    const std::string server = platform::read_file(FIXTURES "/server-1/from-server.txt", 1 << 20);
    for (const std::string_view line : base::split(server, "\n")) {
        CHECK(write_server_message(read_server_message(line)) == line);
    }
}

TEST_CASE("Terms hold any board") {
    for (const rules::Position& start :
         {testing::quintette(false, true), testing::gomoku(7, 4, true), testing::dots_board(20, 15),
          testing::variant("caro"),
          testing::laid_out(testing::variant("renju"), "a1 b2", "c3", rules::Player::Two)}) {
        rules::Random random(1);
        const Terms terms{rules::Referee(testing::random_game(start, random, 4)),
                          {Milliseconds(9), Milliseconds(8), Milliseconds(7)},
                          rules::StoneColour::White};
        CHECK(std::get<Welcome>(read_server_message(write_server_message(Welcome{terms}))).terms ==
              terms);
    }
}

TEST_CASE("A bad message is refused with its cause") {
    const auto why = [](const std::string& text) {
        return error_of<base::InputError>([&] { read_visitor_message(text); });
    };
    const auto opening = [&](const std::string& terms) {
        return why(R"({"type":"hello","version":1,"secret":")" + std::string(some_code) +
                   R"(","terms":{)" + terms + "}}");
    };
    CHECK_THAT(why("[]"), mentions("JSON object"));
    CHECK_THAT(why(std::string(16'000, '[')), mentions("JSON object"));
    CHECK_THAT(why(std::string(17'000, ' ')), mentions("16384 bytes"));
    CHECK_THAT(why(R"({"type":"hello"})"), mentions("'version'"));
    CHECK_THAT(why(R"({"type":"greet","version":2})"), mentions("the server needs an update"));
    CHECK_THAT(why(R"({"type":"hello","version":1,"secret":"1234"})"), mentions("'secret'"));
    CHECK_THAT(why(R"({"type":"say","phrase":"meet me"})"), mentions("one of hello"));
    CHECK_THAT(why(R"({"type":"resign","id":1e99})"), mentions("'id'"));
    CHECK_THAT(why(R"({"type":"resign","id":18446744073709551615})"), mentions("'id'"));
    CHECK(opening(R"("rules":"dots")").empty());
    CHECK_THAT(opening(R"("rules":"chess")"), mentions("'rules'"));
    CHECK_THAT(opening(R"("rules":"dots","opening":"swap2")"), mentions("not opened with"));
    CHECK_THAT(opening(R"("rules":"dots","clock":{"game":0})"), mentions("'clock'"));
    CHECK_THAT(opening(R"("rules":"gomoku 3x3 3-in-a-row","actions":"a1 b1 a2 b2 a3")"),
               mentions("over already"));
}

TEST_CASE("The address that a guest can likeliest reach comes first") {
    CHECK(sockets::own_addresses(
              {{0x7F000001}, {0xA9FE0102}, {0xAC110001, true}, {0x0A000005}, {0xC0A80114}}) ==
          std::vector<std::string>{"192.168.1.20", "10.0.0.5", "172.17.0.1", "169.254.1.2",
                                   "127.0.0.1"});
    CHECK(sockets::own_addresses().back() == "127.0.0.1");
}

}  // namespace
}  // namespace teahouse::net
