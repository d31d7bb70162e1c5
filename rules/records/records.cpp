#include "rules/records/records.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/records/collection.h"
#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/text.h"
#include "src/base/text.h"

namespace teahouse::rules {
namespace {

struct WrittenFormat {
    Format format;
    std::string_view extension;
    std::string_view owner;
    std::string (*write)(const Record& record);
};

/// In the order in which they are offered.
constexpr std::array<WrittenFormat, 6> written_formats{{
    {Format::Tea, ".tea", "Teahouse", write_tea},
    {Format::Sgf, ".sgf", "Smart Game Format", write_sgf},
    {Format::Psq, ".psq", "Piskvork", write_psq},
    {Format::Pgn, ".pgn", "pente.org", write_pgn},
    {Format::Dbl, ".dbl", "Dabble and KSquares", write_dbl},
    {Format::List, ".txt", "The bare moves", write_list},
}};

constexpr std::array<std::string_view, 6> only_read_extensions{".rif", ".xml", ".lib",
                                                               ".sav", ".pos", ".rec"};

const WrittenFormat& row_of(Format format) {
    return *std::ranges::find(written_formats, format, &WrittenFormat::format);
}

std::optional<Format> format_by_extension(std::string_view file_name) {
    const std::string lower = lower_case(file_name);
    for (const WrittenFormat& row : written_formats) {
        if (lower.ends_with(row.extension)) {
            return row.format;
        }
    }
    return std::nullopt;
}

}  // namespace

Opened read_record(std::string_view bytes, const ReadOptions& options) {
    const Collection games(bytes, options);
    return options.number ? games.open(*options.number) : games.open_first();
}

std::string write_record(const Record& record, Format format) {
    try {
        return row_of(format).write(record);
    } catch (const InputError& reason) {
        throw InputError(fmt::format("the {} format cannot hold this game: {}; use .tea",
                                     row_of(format).extension, reason.what()));
    }
}

std::optional<std::string> left_out_note(const Record& record, Format format) {
    const std::vector<std::string_view> parts = left_out_of(record, format);
    if (parts.empty()) {
        return std::nullopt;
    }
    return fmt::format("The {} format left out: {}. A .tea file holds everything.",
                       row_of(format).extension, fmt::join(parts, ", "));
}

Format format_for(std::string_view file_name) {
    if (const std::optional<Format> format = format_by_extension(file_name)) {
        return *format;
    }
    throw InputError(fmt::format("'{}' names no format that is written: end it in {}",
                                 printable(file_name), endings_in_words(written_format_names())));
}

std::vector<FormatName> written_format_names() {
    std::vector<FormatName> names;
    names.reserve(written_formats.size());
    for (const WrittenFormat& row : written_formats) {
        names.push_back({row.extension, row.owner});
    }
    return names;
}

std::string endings_in_words(const std::vector<FormatName>& formats) {
    std::vector<std::string_view> endings(formats.size());
    std::ranges::transform(formats, endings.begin(), &FormatName::ending);
    return base::one_of(endings);
}

bool has_record_extension(std::string_view file_name) {
    return format_by_extension(file_name).has_value();
}

bool has_readable_extension(std::string_view file_name) {
    const std::string lower = lower_case(file_name);
    return has_record_extension(file_name) ||
           std::ranges::any_of(only_read_extensions,
                               [&](std::string_view end) { return lower.ends_with(end); });
}

}  // namespace teahouse::rules
