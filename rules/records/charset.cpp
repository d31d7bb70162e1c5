#include "rules/records/charset.h"

#include <cstdint>

#ifdef TEAHOUSE_ICONV
#include <iconv.h>
#endif

#include "rules/records/encoding.h"
#include "rules/records/records.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

#ifdef TEAHOUSE_ICONV
std::optional<std::string> convert_to_utf8(std::string bytes, const std::string& charset) {
    constexpr std::size_t most_growth = 3;
    std::string text(bytes.size() * most_growth, '\0');
    iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return in_left == 0 ? std::optional(text) : std::nullopt;
}
#else
std::optional<std::string> convert_to_utf8(const std::string& /*bytes*/,
                                           const std::string& /*charset*/) {
    return std::nullopt;
}
#endif

/// Files that name these charsets hold what Windows made of them.
std::string as_windows_means_it(const std::string& charset) {
    if (charset == "gb2312" || charset == "gbk") {
        return "GB18030";
    }
    if (charset == "shift_jis" || charset == "shift-jis" || charset == "sjis") {
        return "CP932";
    }
    return charset == "iso-8859-1" ? "CP1252" : charset;
}

}  // namespace

std::optional<std::string> from_declared_charset(std::string_view bytes) {
    constexpr std::string_view property = "CA[";
    constexpr std::size_t longest_name = 32;
    const std::size_t start = bytes.find(property);
    if (start == std::string_view::npos || bytes.size() > max_file_bytes ||
        encoding_of(bytes) != Encoding::Latin1) {
        return std::nullopt;
    }
    const std::string_view value = bytes.substr(start + property.size(), longest_name);
    const std::string charset = lower_case(trim(value.substr(0, value.find(']'))));
    if (charset.empty() ||
        charset.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        return std::nullopt;
    }
    return convert_to_utf8(std::string(bytes), as_windows_means_it(charset));
}

}  // namespace teahouse::rules
