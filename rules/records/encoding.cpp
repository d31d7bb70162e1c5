#include "rules/records/encoding.h"

#include <algorithm>
#include <array>
#include <optional>

#include "rules/records/records.h"

namespace teahouse::rules {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t past_surrogates = 0xE000;
constexpr char32_t past_basic_plane = 0x10000;
constexpr char32_t past_unicode = 0x110000;

/// What Windows means by the bytes 0x80 to 0x9F, which Latin-1 leaves without letters.
constexpr std::u32string_view windows_letters = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

char32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool is_surrogate(char32_t code) {
    return code >= high_surrogates && code < past_surrogates;
}

/// Takes one character off the front of `bytes`, or one byte if they are not UTF-8.
std::optional<char32_t> take_utf8(std::string_view& bytes) {
    const char32_t lead = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t followers = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || bytes.size() < followers) {
        return std::nullopt;
    }
    char32_t code = lead & (0x3F >> followers);
    for (std::size_t index = 0; index < followers; ++index) {
        if ((byte_at(bytes, index) & 0xC0) != 0x80) {
            return std::nullopt;
        }
        code = code << 6 | (byte_at(bytes, index) & 0x3F);
    }
    constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, past_basic_plane};
    if (code < least[followers] || code >= past_unicode || is_surrogate(code)) {
        return std::nullopt;
    }
    bytes.remove_prefix(followers);
    return code;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    const int followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < past_basic_plane ? 2 : 3;
    text += static_cast<char>(leads[followers] | code >> (6 * followers));
    for (int left = followers - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
    }
}

char32_t unit_at_front(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    return byte_at(bytes, high) << 8 | byte_at(bytes, 1 - high);
}

char32_t take_utf16(std::string_view& bytes, Encoding encoding) {
    if (bytes.size() < 2) {
        throw InputError("it ends in the middle of a UTF-16 character");
    }
    const char32_t first = unit_at_front(bytes, encoding);
    bytes.remove_prefix(2);
    if (!is_surrogate(first)) {
        return first;
    }
    const char32_t second = bytes.size() >= 2 ? unit_at_front(bytes, encoding) : 0;
    if (first >= low_surrogates || second < low_surrogates || second >= past_surrogates) {
        return replacement_character;
    }
    bytes.remove_prefix(2);
    return past_basic_plane + ((first - high_surrogates) << 10) + (second - low_surrogates);
}

void append_utf16(std::string& bytes, char32_t code, Encoding encoding) {
    if (code >= past_basic_plane) {
        append_utf16(bytes, high_surrogates + ((code - past_basic_plane) >> 10), encoding);
        append_utf16(bytes, low_surrogates + (code & 0x3FF), encoding);
        return;
    }
    const bool big = encoding == Encoding::Utf16Big;
    bytes += static_cast<char>(big ? code >> 8 : code & 0xFF);
    bytes += static_cast<char>(big ? code & 0xFF : code >> 8);
}

char32_t take_character(std::string_view& bytes, Encoding encoding) {
    if (encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big) {
        return take_utf16(bytes, encoding);
    }
    if (encoding != Encoding::Latin1) {
        return take_utf8(bytes).value_or(replacement_character);
    }
    const char32_t byte = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    return byte >= 0x80 && byte < 0xA0 ? windows_letters[byte - 0x80] : byte;
}

std::optional<std::string> as_latin1(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t code = take_character(text, Encoding::Utf8);
        const std::size_t place = windows_letters.find(code);
        if (place == std::u32string_view::npos && code > 0xFF) {
            return std::nullopt;
        }
        bytes += static_cast<char>(place == std::u32string_view::npos ? code : 0x80 + place);
    }
    return bytes;
}

void require_text(std::string_view bytes) {
    if (bytes.size() > max_file_bytes) {
        throw InputError("it is larger than the limit of 8 MB");
    }
    constexpr std::array<std::string_view, 4> pictures{"\x89PNG", "\xFF\xD8\xFF", "GIF87a",
                                                       "GIF89a"};
    if (std::ranges::any_of(pictures, [&](auto start) { return bytes.starts_with(start); })) {
        throw InputError("it is a picture, not text");
    }
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with(utf8_mark)) {
        return Encoding::Utf8WithMark;
    }
    // Without a mark, UTF-16 shows by the zero half of its first letter.
    for (const Encoding encoding : {Encoding::Utf16Little, Encoding::Utf16Big}) {
        const char32_t first = bytes.size() >= 2 ? unit_at_front(bytes, encoding) : 0;
        if (first == byte_order_mark || (first >= '\t' && first < 0x80)) {
            return encoding;
        }
    }
    while (!bytes.empty()) {
        if (!take_utf8(bytes)) {
            return Encoding::Latin1;
        }
    }
    return Encoding::Utf8;
}

std::string decode_text(std::string_view bytes) {
    require_text(bytes);
    const Encoding encoding = encoding_of(bytes);
    std::string text;
    text.reserve(bytes.size());
    char32_t previous = 0;
    while (!bytes.empty()) {
        const char32_t code = take_character(bytes, encoding);
        if (code == 0) {
            throw InputError("it is not text, but a picture or other binary data");
        }
        const bool dos_end_of_file = code == 0x1A && bytes.empty();
        if (code != byte_order_mark && !dos_end_of_file && (code != '\n' || previous != '\r')) {
            append_utf8(text, code == '\r' ? '\n' : code);
        }
        previous = code;
    }
    return text;
}

std::string encode_text(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::Utf8) {
        return std::string(text);
    }
    if (encoding == Encoding::Utf8WithMark) {
        return std::string(utf8_mark).append(text);
    }
    if (encoding == Encoding::Latin1) {
        return as_latin1(text).value_or(std::string(text));
    }
    std::string bytes;
    append_utf16(bytes, byte_order_mark, encoding);
    while (!text.empty()) {
        append_utf16(bytes, take_character(text, Encoding::Utf8), encoding);
    }
    return bytes;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = take_character(text, Encoding::Utf8);
        const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
        append_utf8(shown, control ? ' ' : code);
    }
    return shown;
}

std::string excerpt(std::string_view text) {
    constexpr int most_characters = 40;
    std::string_view rest = text;
    for (int count = 0; count < most_characters && !rest.empty(); ++count) {
        take_utf8(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

}  // namespace teahouse::rules
