#include <map>
#include <optional>

#include "rules/records/records.h"
#include "tests/fuzz/fuzzing.h"

using namespace teahouse;

/// A format is found from the content, so each reader's input is given that format's first bytes.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using enum rules::Format;
    static const std::map<std::string, std::string> openings{
        {"tea", "teahouse-format 1\nrules: "}, {"psq", "Piskvorky "}, {"sgf", "(;"},
        {"pgn", "[Game \"Pente\"]\n"},         {"dbl", "3,"},         {"list", ""}};
    std::optional<rules::Record> record;
    try {
        record =
            rules::read_record(openings.at(FUZZED_FORMAT) + testing::text_from(data, size)).record;
    } catch (const rules::InputError&) {
        return 0;
    }
    testing::insist(rules::read_record(write_record(*record, Tea)).record == *record);
    for (const rules::Format format : {Psq, Sgf, Pgn, Dbl, List}) {
        std::string text;
        try {
            text = write_record(*record, format);
        } catch (const rules::InputError&) {
            continue;
        }
        testing::insist(rules::read_record(text).record.game.ply() == record->game.ply());
    }
    return 0;
}
