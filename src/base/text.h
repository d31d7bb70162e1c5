#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small string helpers. They treat only ASCII specially, so no locale can change a result.
namespace teahouse::base {

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
/// The non-empty pieces between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");
/// Nothing unless the whole text is one number that fits.
std::optional<int> parse_int(std::string_view text);
/// Likewise, with a decimal point. Blanks round it do no harm.
std::optional<double> parse_double(std::string_view text);
/// "a, b or c".
std::string one_of(const std::vector<std::string_view>& words);
/// With "\r\n" for each "\n".
std::string with_dos_line_ends(std::string_view text);

}  // namespace teahouse::base
