#include "ini/syntax.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/base/scanning.h"
#include "src/base/text.h"

namespace teahouse::ini {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Quotes {
    std::string_view open;
    std::string_view close;
};
constexpr std::array<Quotes, 4> quote_styles{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};

bool starts_comment(std::string_view text) {
    return text.starts_with(';') || text.starts_with('#');
}

/// Also of no-break spaces, which come with text copied from a web page. An empty result keeps
/// its place, so that a value can be put there.
std::string_view strip(std::string_view text) {
    for (std::size_t before = nowhere; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\u00A0"}) {
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

/// In a path, `#` and `;` start a comment only after a blank.
std::string_view before_comment(std::string_view text) {
    const std::size_t slash = text.find_first_of("/\\");
    std::size_t mark = text.find_first_of(";#");
    while (mark != nowhere && mark > slash && text[mark - 1] != ' ' && text[mark - 1] != '\t') {
        mark = text.find_first_of(";#", mark + 1);
    }
    return strip(text.substr(0, mark));
}

/// Quotes have no escapes, because Windows paths are full of backslashes.
void read_value(std::string_view text, Statement& statement) {
    statement.written = statement.value = before_comment(text);
    text = strip(text);
    for (const auto& [open, close] : quote_styles) {
        const std::size_t end = text.starts_with(open) ? text.find(close, open.size()) : nowhere;
        if (end != nowhere && before_comment(text.substr(end + close.size())).empty()) {
            statement.written = text.substr(0, end + close.size());
            statement.value = strip(text.substr(open.size(), end - open.size()));
        }
    }
}

/// In the first quotes that it does not close itself, if it needs any.
std::string spell_text(std::string_view text) {
    const auto opens = [text](const Quotes& quotes) { return text.starts_with(quotes.open); };
    if (text.find_first_of(";#\"' ") != nowhere || std::ranges::any_of(quote_styles, opens)) {
        for (const Quotes& quotes : quote_styles) {
            if (text.find(quotes.close) == nowhere) {
                return fmt::format("{}{}{}", quotes.open, text, quotes.close);
            }
        }
    }
    return std::string(text);
}

struct Speller {
    std::string operator()(std::monostate /*nothing*/) const { return ""; }
    std::string operator()(bool value) const { return value ? "yes" : "no"; }
    std::string operator()(int value) const { return std::to_string(value); }
    std::string operator()(double value) const { return fmt::format("{}", value); }
    std::string operator()(const std::string& value) const {
        return spell_text(base::printable(value));
    }
};

}  // namespace

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& use) {
    std::string section;
    base::LineReader lines(text);
    while (const std::optional<base::Line> line = lines.next()) {
        Statement statement{.line = line->number, .text = strip(line->text)};
        std::string_view rest = statement.text;
        if (rest.empty() || starts_comment(rest)) {
            continue;
        }
        const std::size_t equals = rest.find_first_of("=:");
        if (rest.starts_with('[')) {
            section = base::lower_case(strip(rest.substr(1, rest.find(']') - 1)));
            statement.opens_section = true;
        } else if (equals == nowhere) {
            statement.key = base::lower_case(base::take_word(rest));
        } else {
            statement.key = base::lower_case(strip(rest.substr(0, equals)));
            statement.has_value = true;
            read_value(rest.substr(equals + 1), statement);
        }
        statement.section = section;
        use(statement);
    }
}

std::string spell(const Value& value) {
    return std::visit(Speller{}, value);
}

}  // namespace teahouse::ini
