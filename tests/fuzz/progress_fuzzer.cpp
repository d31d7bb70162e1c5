#include <optional>

#include "src/storage/progress.h"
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

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    check_round_trip(testing::text_from(data, size), storage::read_scores, storage::write_scores);
    check_round_trip(testing::text_from(data, size), storage::read_solved_puzzles,
                     storage::write_solved_puzzles);
    return 0;
}
