#include "src/net/protocol.h"

#include "src/base/encoding.h"
#include "src/base/text.h"
#include "src/base/unicode.h"

namespace teahouse::net {
namespace {

/// Those that break a line or turn the direction of the text round them.
bool disturbs_layout(char32_t code) {
    return code == 0x061C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string clean_name(std::string_view name) {
    const std::string shown = base::printable(name);
    std::string_view rest = shown;
    std::string kept;
    for (int count = 0; count < max_name_characters && !rest.empty();) {
        const std::string_view from = rest;
        const char32_t code = base::take_character(rest);
        if (!disturbs_layout(code) && (code != ' ' || count > 0)) {
            kept += from.substr(0, from.size() - rest.size());
            ++count;
        }
    }
    return std::string(base::trim(kept));
}

std::string_view words_of(Phrase phrase) {
    return base::EnumArray<Phrase, std::string_view, all_phrases.size()>{
        {"Hello!", "Good luck!", "Nice move!", "Oops!", "One moment, please.", "Good game!",
         "Thank you!", "Goodbye!"}}[phrase];
}

std::string word_for(const rules::Position& position, rules::Action action) {
    // On an empty board no move is marked as a capture, so each has one spelling.
    return rules::format_action(position.emptied(), action);
}

}  // namespace teahouse::net
