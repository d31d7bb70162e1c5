#include "rules/records/move_words.h"

#include <algorithm>

#include "rules/text.h"

namespace teahouse::rules {
namespace {

constexpr std::string_view move_separators = " \t,;";
constexpr std::string_view pente_columns = "abcdefghjklmnopqrst";

/// Takes one of `letters`, in either case, and the digits after it.
bool take_lettered_number(std::string_view& text, std::string_view letters) {
    if (text.size() < 2 || letters.find(lower_case(text.substr(0, 1))) == std::string_view::npos ||
        decimal_digits.find(text[1]) == std::string_view::npos) {
        return false;
    }
    text.remove_prefix(1);
    take_while(text, decimal_digits);
    return true;
}

bool take_square(std::string_view& text) {
    return take_lettered_number(text, "abcdefghijklmnopqrstuvwxyz");
}

/// A square, or two with a dash between them.
MoveShape take_square_or_edge(std::string_view& text) {
    if (!take_square(text)) {
        return MoveShape::None;
    }
    std::string_view rest = text;
    if (!take_prefix(rest, "-") || !take_square(rest)) {
        return MoveShape::Square;
    }
    text = rest;
    return MoveShape::Edge;
}

bool is_offset(std::string_view word) {
    const bool across = take_lettered_number(word, "lr");
    const bool down = take_lettered_number(word, "ud");
    return across || down ? word.empty() || word == "*" : word == "0";
}

bool is_result(std::string_view word) {
    constexpr std::array<std::string_view, 5> results{"1-0", "0-1", "1/2-1/2", "½-½", "*"};
    return std::ranges::find(results, word) != results.end();
}

}  // namespace

MoveShape shape_of(std::string_view word) {
    if (is_offset(word)) {
        return MoveShape::Offset;
    }
    const MoveShape shape = take_square_or_edge(word);
    while (take_square_or_edge(word) != MoveShape::None) {
    }
    return word.empty() || word == "*" ? shape : MoveShape::None;
}

std::optional<Line> MoveWords::next() {
    while (find_word()) {
        if (skip_number() || skip_braces()) {
            continue;
        }
        std::string_view after = line_.text;
        const bool parted = part_squares_ && take_square_or_edge(after) != MoveShape::None &&
                            [after]() mutable { return take_square(after); }();
        if (!parted) {
            after = line_.text;
            take_word(after, move_separators);
        }
        const std::string_view word = line_.text.substr(0, line_.text.size() - after.size());
        line_.text = after;
        if (!is_result(word)) {
            ++moves_;
            return Line{line_.number, word};
        }
    }
    return std::nullopt;
}

bool MoveWords::find_word() {
    take_while(line_.text, move_separators);
    while (line_.text.empty() || line_.text.starts_with('#')) {
        const std::optional<Line> line = lines_.next();
        if (!line) {
            return false;
        }
        line_ = *line;
        take_while(line_.text, move_separators);
    }
    return true;
}

/// `3.`, `3)` or `3:`. A bare `3` counts only where it is the right number for a move that follows.
bool MoveWords::skip_number() {
    std::string_view after = line_.text;
    const int number = take_int(after).value_or(0);
    const bool marked = !take_while(after, ".):").empty();
    const bool fits = (number == moves_ + 1 || number * 2LL == moves_ + 2) &&
                      !take_while(after, move_separators).empty() && !after.empty();
    if (number == 0 || (!marked && !fits)) {
        return false;
    }
    line_.text = after;
    return true;
}

/// A {comment}, which may run over several lines.
bool MoveWords::skip_braces() {
    if (!line_.text.starts_with('{')) {
        return false;
    }
    const int opened_on = line_.number;
    while (line_.text.find('}') == std::string_view::npos) {
        const std::optional<Line> line = lines_.next();
        if (!line) {
            throw InputError(fmt::format("line {}: a comment has no closing brace", opened_on));
        }
        line_ = *line;
    }
    line_.text.remove_prefix(line_.text.find('}') + 1);
    return true;
}

Move parse_pente_square(const Position& position, std::string_view text) {
    std::string_view rest = text;
    if (!take_square(rest) || !(rest.empty() || rest == "*")) {
        throw InputError(fmt::format("'{}' is not a move: write it like K10", text));
    }
    const std::size_t column = pente_columns.find(lower_case(text.substr(0, 1)));
    if (column == std::string_view::npos) {
        throw InputError(fmt::format("{} is not a point: the columns are A to T without I", text));
    }
    rest = text.substr(1);
    const StonesRules& rules = position.stones().rules();
    return move_on_board(rules, {static_cast<int>(column), rules.size - take_int(rest).value_or(0)},
                         text);
}

std::string format_pente_square(const StonesRules& rules, Move move) {
    const Point point = rules.point_of(move);
    return fmt::format("{}{}", static_cast<char>(pente_columns[point.x] - 'a' + 'A'),
                       rules.size - point.y);
}

}  // namespace teahouse::rules
