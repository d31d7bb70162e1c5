#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "rules/notation.h"
#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/records/replay.h"
#include "rules/records/tea_words.h"
#include "rules/records/terms.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

/// `value`, which `text` should have been the spelling of.
template <typename Value>
Value expected(const std::optional<Value>& value, std::string_view text, std::string_view example) {
    if (!value) {
        throw InputError(fmt::format("'{}' should be written like {}", excerpt(text), example));
    }
    return *value;
}

/// Takes a word, or some text between quotes, off the front of `text`.
std::string take_quoted(std::string_view& text) {
    take_while(text, " \t");
    if (!text.starts_with('"')) {
        return std::string(take_word(text));
    }
    std::size_t last = 1;
    while (last < text.size() && text[last] != '"') {
        last += text[last] == '\\' ? 2 : 1;
    }
    const std::string_view quoted = text.substr(0, last + 1);
    text.remove_prefix(quoted.size());
    return unquote(quoted);
}

template <typename Enum>
Enum value_for(std::string_view word, const TwoWords& words) {
    const std::string lower = lower_case(word);
    if (lower != words[0] && lower != words[1]) {
        throw InputError(
            fmt::format("'{}' is neither {} nor {}", excerpt(word), words[0], words[1]));
    }
    return static_cast<Enum>(lower == words[0] ? 0 : 1);
}

/// Hands out the `key: value` lines, which come in a fixed order.
class TeaLines {
public:
    explicit TeaLines(LineReader lines) : lines_(lines) { advance(); }

    /// Calls `use` with the value, if the next line has this key.
    template <typename Use>
    bool read(std::string_view key, Use use) {
        const std::optional<Line> value = take(key);
        if (value) {
            on_line(value->number, [&] { use(value->text); });
        }
        return value.has_value();
    }

    std::optional<Line> take(std::string_view key) {
        Line value = current_;
        if (!take_prefix(value.text, key) || !take_prefix(value.text, ":")) {
            return std::nullopt;
        }
        advance();
        return Line{value.number, trim(value.text)};
    }

    bool at_end() const { return lower_case(current_.text) == "end"; }

    [[noreturn]] void fail(std::string_view expected) const {
        throw InputError(fmt::format("line {}: expected {}, not '{}'", current_.number, expected,
                                     excerpt(current_.text)));
    }

private:
    void advance() {
        std::optional<Line> line = lines_.next();
        while (line && line->text.starts_with('#')) {
            line = lines_.next();
        }
        if (!line) {
            throw InputError("it is cut short: the last line should be 'end'");
        }
        current_ = *line;
    }

    LineReader lines_;
    Line current_;
};

int read_tea_version(Line first) {
    take_prefix(first.text, tea_signature);
    const int version = take_int(first.text).value_or(0);
    if (version < 1) {
        throw InputError(fmt::format("line {}: the format's number is missing", first.number));
    }
    if (version > tea_version) {
        throw NewerFormatError(fmt::format(
            "line {}: it was saved by a newer version of Teahouse (format {}; this one reads {})",
            first.number, version, tea_version));
    }
    return version;
}

/// A later release may add a variant without a new format.
Position read_board_rules(TeaLines& lines, int version) {
    std::optional<Line> line = lines.take("rules");
    if (!line) {
        lines.fail("'rules:'");
    }
    if (lower_case(line->text).ends_with(set_up_word)) {
        line->text.remove_suffix(set_up_word.size());
    }
    if (const auto board = on_line(line->number, [&] { return parse_rules(line->text); })) {
        return *board;
    }
    const std::string fault =
        fmt::format("line {}: '{}' are not known rules", line->number, excerpt(line->text));
    if (version == tea_version) {
        throw NewerFormatError(fault + "; a newer version of Teahouse may have saved it");
    }
    throw InputError(fault);
}

void read_players(TeaLines& lines, Record& record) {
    for (const Player player : both_players) {
        lines.read(fmt::format("player{}", number_of(player)), [&](std::string_view value) {
            record.controllers[player] = value_for<Controller>(take_word(value), controller_words);
            record.names[player] = unquote(trim(value));
        });
    }
    lines.read("level", [&](std::string_view value) { record.level = unquote(value); });
    lines.read("first", [&](std::string_view value) {
        record.first_colour = value_for<StoneColour>(value, colour_words);
    });
}

void read_facts(TeaLines& lines, Record& record) {
    for (const Player player : both_players) {
        lines.read(fmt::format("rating{}", number_of(player)),
                   [&](std::string_view value) { record.ratings[player] = unquote(value); });
    }
    lines.read("opening", [&](std::string_view value) {
        record.opening = expected(opening_named(value), value, "swap2");
    });
    lines.read("clock", [&](std::string_view value) {
        record.time_control = expected(parse_time_control(value), value, "game 300 increment 2");
    });
    while (lines.read("tag", [&](std::string_view value) {
        const std::string name = take_quoted(value);
        record.tags[name] = unquote(trim(value));
    })) {
    }
}

void read_board_row(std::string_view marks, std::span<std::optional<Player>> row) {
    std::size_t count = 0;
    for (auto mark = take_word(marks); !mark.empty(); mark = take_word(marks), ++count) {
        if (mark != "." && count < row.size()) {
            row[count] = value_for<Player>(mark, player_words);
        }
    }
    if (count != row.size()) {
        throw InputError(fmt::format("the row has {} points, not {}", count, row.size()));
    }
}

/// All the rows of points or of boxes, or none.
void read_board(TeaLines& lines, Point size, std::span<std::optional<Player>> owners) {
    for (int y = 0; y < size.y; ++y) {
        const auto row = owners.subspan(y * size.x, size.x);
        if (!lines.read("board", [&](auto marks) { read_board_row(marks, row); })) {
            if (y == 0) {
                break;
            }
            lines.fail(fmt::format("row {} of the board", y + 1));
        }
    }
}

Position read_edited_start(TeaLines& lines, const DotsPosition& empty) {
    DotsArrangement arrangement = empty.arrangement();
    read_board(lines, {empty.grid().width, empty.grid().height}, arrangement.boxes);
    const Position board = empty;
    for (const Player player : both_players) {
        const auto draw = [&](std::string_view edges) {
            for (auto edge = take_word(edges); !edge.empty(); edge = take_word(edges)) {
                arrangement.edges.at(parse_move(board, edge).index) = player;
            }
        };
        while (lines.read(fmt::format("edges{}", number_of(player)), draw)) {
        }
    }
    lines.read("turn",
               [&](auto value) { arrangement.to_move = value_for<Player>(value, player_words); });
    return DotsPosition(empty.grid(), arrangement);
}

Position read_edited_start(TeaLines& lines, const StonesPosition& empty) {
    const StonesRules& rules = empty.rules();
    StonesLayout layout;
    read_board(lines, {rules.size, rules.size}, layout.stones);
    lines.read("pairs", [&](std::string_view value) {
        const std::optional<Point> pairs = take_pair(value, "-");
        if (!pairs || !value.empty()) {
            throw InputError("write the captured pairs like 2-0");
        }
        layout.pairs = {{pairs->x, pairs->y}};
    });
    lines.read("turn",
               [&](auto value) { layout.to_move = value_for<Player>(value, player_words); });
    return StonesPosition(rules, layout);
}

void read_move_lines(TeaLines& lines, std::string_view key, Replay& replay) {
    while (std::optional<Line> line = lines.take(key)) {
        for (auto move = take_word(line->text); !move.empty(); move = take_word(line->text)) {
            replay.play({line->number, move}, parse_move);
        }
    }
}

void read_actions(Line line, Replay& replay) {
    for (auto word = take_word(line.text); !word.empty(); word = take_word(line.text)) {
        const std::string_view action = word.substr(0, word.find_first_of("!?"));
        replay.act({line.number, action}, parse_action);
        replay.annotation().quality = on_line(line.number, [&] {
            return expected(parse_quality(word.substr(action.size())), word, "h8!?");
        });
    }
}

Mark parse_mark(std::string_view text, const Position& board) {
    const std::string_view shape = take_word(text);
    const Move place = parse_move(board, excerpt(take_word(text)));
    if (place == pass_move) {
        throw InputError("a mark needs a place on the board");
    }
    return {place, expected(parse_shape(shape), shape, "label or circle"), unquote(trim(text))};
}

/// Reads one line about the action where `replay` stands, if there is one.
bool read_annotation(TeaLines& lines, Replay& replay) {
    using Text = std::string_view;
    Annotation& note = replay.annotation();
    const auto seconds = [](Text value) { return expected(parse_seconds(value), value, "1.5"); };
    const auto read_foreign = [&](Text value) {
        std::string name = take_quoted(value);
        note.foreign.push_back({std::move(name), unquote(trim(value))});
    };
    const auto read_declared = [&](Text value) {
        note.declared = expected(parse_ending(value), value, "1 resignation");
    };
    return lines.read("spent", [&](Text value) { note.spent = seconds(value); }) ||
           lines.read("left", [&](Text value) { note.left = seconds(value); }) ||
           lines.read("comment", [&](Text value) { add_comment(note, unquote(value)); }) ||
           lines.read(
               "mark",
               [&](Text value) { note.marks.push_back(parse_mark(value, replay.position())); }) ||
           lines.read("foreign", read_foreign) || lines.read("declared", read_declared);
}

int count_up_to(int most, std::string_view text) {
    const int count = parse_int(trim(text)).value_or(-1);
    if (count < 0 || count > most) {
        throw InputError(
            fmt::format("'{}' is not a number from 0 to {}", excerpt(trim(text)), most));
    }
    return count;
}

Record read_tree(TeaLines& lines, Replay& replay) {
    const auto branch_off = [&](std::string_view value) {
        take_prefix(value, "after");
        replay.back_to(count_up_to(replay.depth(), value));
    };
    while (true) {
        if (const std::optional<Line> line = lines.take("moves")) {
            read_actions(*line, replay);
        } else if (!lines.read("variation", branch_off) && !read_annotation(lines, replay)) {
            break;
        }
    }
    Record record = replay.finish().record;
    lines.read("shown",
               [&](auto value) { record.game.go_to(count_up_to(record.game.ply(), value)); });
    return record;
}

Record read_plain_moves(TeaLines& lines, Replay& replay) {
    read_move_lines(lines, "moves", replay);
    const int on_the_board = replay.game().ply();
    read_move_lines(lines, "undone", replay);
    Record record = replay.finish().record;
    record.game.go_to(on_the_board);
    return record;
}

}  // namespace

bool starts_tea(std::string_view line) {
    return take_prefix(line, tea_signature);
}

Opened read_tea(LineReader lines, const ReadOptions& /*options*/) {
    const int version = read_tea_version(*lines.next());
    TeaLines fields(lines);
    const Position board = read_board_rules(fields, version);
    Record record{.game = Game(board)};
    read_players(fields, record);
    if (version > 1) {
        read_facts(fields, record);
    }
    Replay replay(board.visit([&](const auto& empty) { return read_edited_start(fields, empty); }),
                  AfterTheEnd::Refuse, record.opening);
    Record played = version > 1 ? read_tree(fields, replay) : read_plain_moves(fields, replay);
    if (!fields.at_end()) {
        fields.fail("moves or 'end'");
    }
    record.game = std::move(played.game);
    record.tree = std::move(played.tree);
    return {.record = std::move(record)};
}

}  // namespace teahouse::rules
