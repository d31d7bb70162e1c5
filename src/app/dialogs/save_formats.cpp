#include "src/app/dialogs/save_formats.h"

#include "rules/records/records.h"

namespace teahouse::app {
namespace {

/// Only a format's writer knows all that it refuses.
bool can_hold(const SaveFormat& format, const rules::Record& record) {
    try {
        rules::write_record(record, rules::format_for(format.ending));
        return true;
    } catch (const base::InputError&) {
        return false;
    }
}

}  // namespace

std::vector<SaveFormat> all_save_formats() {
    return {
        {".tea", "Teahouse"},  {".sgf", "Smart Game Format"},   {".psq", "Piskvork"},
        {".pgn", "pente.org"}, {".dbl", "Dabble and KSquares"}, {".txt", "The bare moves"},
    };
}

std::vector<SaveFormat> formats_that_hold(const rules::Record& record) {
    std::vector<SaveFormat> formats = all_save_formats();
    std::erase_if(formats, [&](const SaveFormat& format) { return !can_hold(format, record); });
    return formats;
}

std::string endings_in_words(const std::vector<SaveFormat>& formats) {
    std::string words;
    for (const SaveFormat& format : formats) {
        if (!words.empty()) {
            words += &format == &formats.back() ? " or " : ", ";
        }
        words += format.ending;
    }
    return words;
}

}  // namespace teahouse::app
