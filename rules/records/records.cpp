#include "rules/records/records.h"

#include <algorithm>

#include "rules/records/charset.h"
#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

struct FormatParts {
    Format format;
    std::string_view extension;
    bool (*starts)(std::string_view line);
    Opened (*read)(LineReader lines, const ReadOptions& options);
    std::string (*write)(const Record& record);
};

/// In the order of the enumeration.
constexpr std::array<FormatParts, 6> format_table{{
    {Format::Tea, ".tea", starts_tea, read_tea, write_tea},
    {Format::Psq, ".psq", starts_psq, read_psq, write_psq},
    {Format::Sgf, ".sgf", starts_sgf, read_sgf, write_sgf},
    {Format::Pgn, ".pgn", starts_pgn, read_pgn, write_pgn},
    {Format::Dbl, ".dbl", starts_dbl, read_dbl, write_dbl},
    {Format::List, ".txt", nullptr, read_list, write_list},
}};

std::optional<Format> format_by_extension(std::string_view file_name) {
    const std::string lower = lower_case(file_name);
    for (const FormatParts& parts : format_table) {
        if (lower.ends_with(parts.extension)) {
            return parts.format;
        }
    }
    return std::nullopt;
}

}  // namespace

Opened read_record(std::string_view bytes, const ReadOptions& options) {
    const std::string text = decode_text(from_declared_charset(bytes).value_or(std::string(bytes)));
    if (trim(text).empty()) {
        throw InputError("it is empty");
    }
    // Whatever stands above a record's first line is a title.
    constexpr int most_title_lines = 1000;
    LineReader lines(text);
    for (int titles = 0; titles <= most_title_lines && lines.peek(); ++titles, lines.next()) {
        const std::string_view line = lines.peek()->text;
        for (const FormatParts& parts : format_table) {
            if (parts.starts != nullptr && parts.starts(line)) {
                return parts.read(lines, options);
            }
        }
    }
    return read_list(LineReader(text), options);
}

std::string write_record(const Record& record, Format format) {
    const FormatParts& parts = format_table.at(static_cast<std::size_t>(format));
    try {
        return parts.write(record);
    } catch (const InputError& reason) {
        throw InputError(fmt::format("the {} format cannot hold this game: {}; use .tea",
                                     parts.extension, reason.what()));
    }
}

Format format_for(std::string_view file_name) {
    if (const std::optional<Format> format = format_by_extension(file_name)) {
        return *format;
    }
    throw InputError(
        fmt::format("'{}' names no format: end it in .tea, .psq, .sgf, .pgn, .dbl or .txt",
                    printable(file_name)));
}

bool has_record_extension(std::string_view file_name) {
    return format_by_extension(file_name).has_value();
}

}  // namespace teahouse::rules
