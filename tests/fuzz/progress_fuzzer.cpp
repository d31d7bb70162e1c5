#include <optional>
#include <string>
#include <vector>

#include "src/storage/engine_list.h"
#include "src/storage/progress.h"
#include "src/storage/puzzle_diary.h"
#include "tests/fuzz/fuzzing.h"

using namespace teahouse;

namespace {

template <typename Kept>
void check_round_trip(const std::string& text, Kept (&read)(std::string_view),
                      std::string (&write)(const Kept&)) {
    std::optional<Kept> kept;
    try {
        kept = read(write({}) + text);
    } catch (const rules::InputError&) {
        return;
    }
    testing::insist(read(write(*kept)) == *kept);
}

/// Adding an engine and removing it again leaves the others as they were.
void check_engine_edits(const std::string& text) {
    const std::string file = storage::blank_engine_list() + text;
    const storage::OutsideEngine added{"Added", "run = it"};
    std::vector<storage::OutsideEngine> others;
    try {
        storage::read_engine_list(file);
        others = storage::read_engine_list(storage::without_engine(file, added.name)).engines;
    } catch (const rules::InputError&) {
        return;
    }
    std::vector<storage::OutsideEngine> all =
        storage::read_engine_list(storage::with_engine(file, added)).engines;
    testing::insist(std::erase(all, added) == 1 && all == others);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    check_round_trip(testing::text_from(data, size), storage::read_scores, storage::write_scores);
    check_round_trip(testing::text_from(data, size), storage::read_solved_puzzles,
                     storage::write_solved_puzzles);
    check_round_trip(testing::text_from(data, size), storage::read_puzzle_diary,
                     storage::write_puzzle_diary);
    check_engine_edits(testing::text_from(data, size));
    return 0;
}
