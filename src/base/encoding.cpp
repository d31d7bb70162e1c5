#include "src/base/encoding.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include <fmt/format.h>
#include <utf8.h>

#include "src/base/input_error.h"
#include "src/base/unicode.h"

namespace teahouse::base {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char16_t byte_order_mark = 0xFEFF;

/// What Windows means by the bytes 0x80 to 0x9F, which Latin-1 leaves without letters.
constexpr std::u32string_view windows_letters = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

void append_character(std::string& text, char32_t code) {
    utf8::append(code, std::back_inserter(text));
}

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
}

std::string mended_utf8(std::string_view bytes) {
    if (is_utf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    while (!bytes.empty()) {
        append_character(text, take_character(bytes));
    }
    return text;
}

char16_t unit_at_front(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    return static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) << 8 |
                                 static_cast<unsigned char>(bytes[1 - high]));
}

/// Windows lets a text have half a surrogate pair, which the library would refuse.
void replace_lone_surrogates(std::u16string& units) {
    const auto is_high = [&](std::size_t at) { return (units[at] & 0xFC00) == 0xD800; };
    const auto is_low = [&](std::size_t at) { return (units[at] & 0xFC00) == 0xDC00; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (is_high(at) && is_low(at + 1)) {
            ++at;
        } else if (is_high(at) || is_low(at)) {
            units[at] = replacement_character;
        }
    }
}

std::string from_utf16(std::string_view bytes, Encoding encoding) {
    if (bytes.size() % 2 != 0) {
        throw InputError("it ends in the middle of a UTF-16 character");
    }
    std::u16string units;
    for (; !bytes.empty(); bytes.remove_prefix(2)) {
        units += unit_at_front(bytes, encoding);
    }
    replace_lone_surrogates(units);
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

std::string as_utf16(const std::string& text, Encoding encoding) {
    std::u16string units{byte_order_mark};
    utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    const bool big = encoding == Encoding::Utf16Big;
    std::string bytes;
    for (const char16_t unit : units) {
        bytes += static_cast<char>(big ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

std::string from_latin1(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        append_character(text, byte >= 0x80 && byte < 0xA0 ? windows_letters[byte - 0x80] : byte);
    }
    return text;
}

std::optional<std::string> as_latin1(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const std::size_t place = windows_letters.find(code);
        if (place == std::u32string_view::npos && code > 0xFF) {
            return std::nullopt;
        }
        bytes += static_cast<char>(place == std::u32string_view::npos ? code : 0x80 + place);
    }
    return bytes;
}

std::string as_utf8(std::string_view bytes) {
    const Encoding encoding = encoding_of(bytes);
    if (encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big) {
        return from_utf16(bytes, encoding);
    }
    return encoding == Encoding::Latin1 ? from_latin1(bytes) : mended_utf8(bytes);
}

/// Without byte-order marks or the end-of-file byte of DOS, and with one kind of line end.
std::string tidied(std::string_view text) {
    if (text.ends_with('\x1A')) {
        text.remove_suffix(1);
    }
    std::string tidy;
    tidy.reserve(text.size());
    while (!text.empty()) {
        if (text.starts_with(utf8_mark)) {
            text.remove_prefix(utf8_mark.size());
        } else {
            tidy += text.front() == '\r' ? '\n' : text.front();
            text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        }
    }
    return tidy;
}

bool is_picture(std::string_view bytes) {
    constexpr std::array<std::string_view, 4> starts{"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"};
    return std::ranges::any_of(starts, [&](auto start) { return bytes.starts_with(start); });
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with(utf8_mark)) {
        return Encoding::Utf8WithMark;
    }
    // Without a mark, UTF-16 shows by the zero half of its first letter.
    for (const Encoding encoding : {Encoding::Utf16Little, Encoding::Utf16Big}) {
        const char16_t first = bytes.size() >= 2 ? unit_at_front(bytes, encoding) : u'\0';
        if (first == byte_order_mark || (first >= '\t' && first < 0x80)) {
            return encoding;
        }
    }
    return is_utf8(bytes) ? Encoding::Utf8 : Encoding::Latin1;
}

std::string decode_text(std::string_view bytes) {
    return decode_text_up_to(max_text_bytes, bytes);
}

std::string decode_text_up_to(std::size_t most_bytes, std::string_view bytes) {
    if (bytes.size() > most_bytes) {
        throw InputError(fmt::format("it is larger than the limit of {} MB", most_bytes >> 20));
    }
    if (is_picture(bytes)) {
        throw InputError("it is a picture, not text");
    }
    const std::string text = as_utf8(bytes);
    if (text.find('\0') != std::string::npos) {
        throw InputError("it is not text, but a picture or other binary data");
    }
    return tidied(text);
}

std::string encode_text(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::Utf8) {
        return std::string(text);
    }
    if (encoding == Encoding::Utf8WithMark) {
        return std::string(utf8_mark).append(text);
    }
    if (encoding == Encoding::Latin1) {
        // Some Latin-1 is valid UTF-8 too, and would be read back as other letters.
        const std::optional<std::string> bytes = as_latin1(text);
        return bytes && encoding_of(*bytes) == Encoding::Latin1 ? *bytes : std::string(text);
    }
    return as_utf16(mended_utf8(text), encoding);
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
        append_character(shown, control ? ' ' : code);
    }
    return shown;
}

std::string excerpt(std::string_view text) {
    constexpr int most_characters = 40;
    std::string_view rest = text;
    for (int count = 0; count < most_characters && !rest.empty(); ++count) {
        take_character(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

}  // namespace teahouse::base
