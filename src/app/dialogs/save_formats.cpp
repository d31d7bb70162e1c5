#include "src/app/dialogs/save_formats.h"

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
    return rules::written_format_names();
}

std::vector<SaveFormat> formats_that_hold(const rules::Record& record) {
    std::vector<SaveFormat> formats = all_save_formats();
    std::erase_if(formats, [&](const SaveFormat& format) { return !can_hold(format, record); });
    return formats;
}

}  // namespace teahouse::app
