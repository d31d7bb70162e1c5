#include "src/storage/kept_seats.h"

#include <filesystem>
#include <string>
#include <vector>

#include "rules/records/records.h"
#include "src/storage/storage.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::storage {
namespace {

TEST_CASE("The kept seats of format 1 open whole") {
    Storage storage(Home(Path(FIXTURES) / "seats-1"), Access::ReadOnly);
    const std::string code_after = "https://tea.example/house/?table=";
    CHECK(storage.load_seats() ==
          std::vector<KeptSeat>{{.link = "http://127.0.0.1:8765/?table=" + std::string(26, 'a'),
                                 .secret = std::string(26, 'h'),
                                 .listened_on = "127.0.0.1"},
                                {.link = code_after + std::string(26, 'b'),
                                 .secret = std::string(26, 'g'),
                                 .last_kept_game = 2,
                                 .is_between_games = true},
                                {.link = code_after + std::string(26, 'c')}});
    CHECK(storage.take_messages().empty());
}

#ifndef _WIN32
TEST_CASE("Only their owner may read the kept seats, even if others could before") {
    using std::filesystem::perms;
    const testing::TempFolder folder;
    const Path file = folder.path() / "seats.txt";
    if (GENERATE(true, false)) {
        std::filesystem::permissions(folder.write("seats.txt", with_seat("", {"old", "key"})),
                                     perms::all);
    }
    Storage(Home(folder.path())).keep_seat({"new", "key"});
    CHECK(std::filesystem::status(file).permissions() == (perms::owner_read | perms::owner_write));
}
#endif

TEST_CASE("The latest twenty seats are kept, each once") {
    std::string file;
    for (int table = 1; table <= 25; ++table) {
        file = with_seat(file, {.link = std::to_string(table)});
    }
    const KeptSeat again{.link = "10", .secret = "secret", .last_kept_game = 1};
    const std::vector<KeptSeat> seats = read_kept_seats(with_seat(file, again));
    REQUIRE(seats.size() == 20);
    CHECK(seats.front() == again);
    CHECK(seats.back().link == "6");
    CHECK(read_kept_seats(without_seat(file, "25")).front().link == "24");
}

TEST_CASE("Kept seats that are damaged, or of a later format, are refused") {
    CHECK_THROWS_AS(read_kept_seats("teahouse-seats 1\nlink secret\n"), base::InputError);
    CHECK_THROWS_AS(read_kept_seats("teahouse-seats 2\n"), rules::NewerFormatError);
}

}  // namespace
}  // namespace teahouse::storage
