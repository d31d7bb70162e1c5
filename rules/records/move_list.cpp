#include "rules/notation.h"
#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/records/move_words.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

/// Undoes what word processors and typists do to moves: no-break spaces, long dashes, and blanks
/// round a dash.
std::string plain_typing(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        std::string_view letter = text.substr(0, 1);
        std::size_t length = 1;
        for (const std::string_view fancy : {"\u00A0", "–", "—", "−"}) {
            if (text.starts_with(fancy)) {
                letter = fancy == "\u00A0" ? " " : "-";
                length = fancy.size();
            }
        }
        text.remove_prefix(length);
        if (letter == "-") {
            plain.erase(plain.find_last_not_of(" \t") + 1);
            take_while(text, " \t");
        }
        plain += letter;
    }
    return plain;
}

/// Words above the moves. A line of moves with a slip in it must not pass for one, so it has to
/// be mostly other words.
bool is_title(std::string_view line) {
    if (line.find('{') != std::string_view::npos) {
        return false;
    }
    MoveWords words(LineReader(line), false);
    int moves = 0;
    int others = 0;
    while (const std::optional<Line> word = words.next()) {
        ++(shape_of(word->text) == MoveShape::None ? others : moves);
    }
    return moves == 0 || moves < others;
}

/// Skips the titles, and returns the board that one of them names with its size.
std::optional<Position> skip_titles(LineReader& lines) {
    std::optional<Position> named;
    while (lines.peek() && is_title(lines.peek()->text)) {
        const Line title = *lines.next();
        const auto board = on_line(title.number, [&] { return parse_rules(title.text); });
        if (board && title.text.find_first_of(decimal_digits) != std::string_view::npos) {
            named = board;
        }
    }
    return named;
}

std::string_view first_word(LineReader lines, bool part_squares) {
    return MoveWords(lines, part_squares).next().value_or(Line{}).text;
}

/// `K10` could also be a first move of GoMoku Narabe.
bool opens_on_centre(std::string_view first_move) {
    return first_move == "0" || lower_case(first_move) == "k10";
}

GameKind game_of_first_move(std::string_view move) {
    if (opens_on_centre(move)) {
        return GameKind::Quintette;
    }
    return shape_of(move) == MoveShape::Edge ? GameKind::Dots : GameKind::Gomoku;
}

Opened replay_list(const Position& start, LineReader lines) {
    const bool is_quintette = start.kind() == GameKind::Quintette;
    const bool squares = is_quintette && shape_of(first_word(lines, false)) == MoveShape::Square;
    const Replay::Parser parse = squares ? parse_pente_square : parse_move;
    Replay replay(start, AfterTheEnd::Refuse);
    MoveWords words(lines, squares || !is_quintette);
    while (const std::optional<Line> word = words.next()) {
        replay.play(*word, parse);
    }
    return std::move(replay.opened());
}

/// Whether the moves alone lead a reader to the same game.
bool speaks_for_itself(const Game& game) {
    if (game.moves().empty()) {
        return false;
    }
    if (game.kind() == GameKind::Quintette) {
        return game.start().stones().rules().captures;
    }
    return game.start() == standard_position(game.kind()) &&
           !opens_on_centre(format_move(game.start(), game.moves().front()));
}

}  // namespace

Game read_moves(const Position& start, std::string_view text) {
    const std::string plain = plain_typing(decode_text(text));
    return replay_list(start, LineReader(plain)).record.game;
}

Opened read_list(LineReader lines, const ReadOptions& options) {
    const std::string plain = plain_typing(lines.rest().text);
    LineReader moves(plain);
    if (const std::optional<Position> named = skip_titles(moves)) {
        return replay_list(*named, moves);
    }
    if (!moves.peek()) {
        const Line first = *lines.peek();
        throw InputError(fmt::format("line {}: '{}' is neither a move nor the start of a record",
                                     first.number, excerpt(first.text)));
    }
    const std::string_view first_move = first_word(moves, true);
    const Position start =
        options.start.value_or(standard_position(game_of_first_move(first_move)));
    Opened opened = replay_list(start, moves);
    if (!options.start || start.kind() != game_of_first_move(first_move)) {
        opened.notes.push_back(fmt::format("The list of moves was read as {} ({}).",
                                           title_of(start.kind()), describe_rules(start)));
    }
    return opened;
}

std::string write_list(const Record& record) {
    const Game& game = record.game;
    require_empty_start(game);
    std::string text = speaks_for_itself(game) ? "" : describe_rules(game.start()) + '\n';
    for (const std::string& move : format_line(game.start(), game.moves())) {
        append_wrapped(text, move);
    }
    return game.moves().empty() ? text : text + '\n';
}

}  // namespace teahouse::rules
