#include "ini/file.h"
#include "tests/fuzz/fuzzing.h"

using namespace teahouse;

/// Rewriting one key must change that key and no other.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes = testing::text_from(data, size);
    ini::Settings expected;
    try {
        expected = ini::read_settings(bytes).settings;
    } catch (const rules::InputError&) {
        return 0;
    }
    expected.dots.width = 9;
    testing::insist(ini::read_settings(ini::rewrite(bytes, {"dots", "width", "9"})).settings ==
                    expected);
    return 0;
}
