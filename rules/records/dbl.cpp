#include <algorithm>
#include <cstdint>

#include "rules/records/formats.h"
#include "rules/records/replay.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

/// What a file's coordinates count.
enum class DblDialect : std::uint8_t {
    Dots,   ///< KSquares: the size in boxes, and the two dots that an edge joins.
    Cells,  ///< Dabble: the size in dots, and the two cells that an edge parts.
};

std::optional<Point> dbl_size(std::string_view line) {
    line = without_comment(line);
    const std::optional<Point> size = take_pair(line, ",");
    return line.empty() ? size : std::nullopt;
}

std::optional<Point> take_bracketed_pair(std::string_view& text) {
    const std::optional<Point> pair = take_prefix(text, "(") ? take_pair(text, ",") : std::nullopt;
    return take_prefix(text, ")") ? pair : std::nullopt;
}

/// Boxes count from 1, so the cell {x, y} has the dot {x, y} at its bottom right.
std::optional<Move> move_between_cells(const DotsGrid& grid, Point one, Point other) {
    const Point corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    const Point step = Point{std::max(one.x, other.x), std::max(one.y, other.y)} - corner;
    return grid.move_between(corner, corner - Point{step.y, step.x});
}

Move parse_dbl_move(const DotsGrid& grid, std::string_view text, DblDialect dialect) {
    std::string_view rest = text;
    const std::optional<Point> one = take_bracketed_pair(rest);
    const std::optional<Point> other =
        take_prefix(rest, "-") ? take_bracketed_pair(rest) : std::nullopt;
    if (!one || !other || !rest.empty()) {
        throw InputError(fmt::format("'{}' is not a move: write it like (0, 0) - (1, 0)", text));
    }
    const std::optional<Move> move = dialect == DblDialect::Dots
                                         ? grid.move_between(*one, *other)
                                         : move_between_cells(grid, *one, *other);
    if (!move) {
        throw InputError(
            fmt::format("{} is not an edge of the {}x{} board", text, grid.width, grid.height));
    }
    return *move;
}

Opened read_dialect(LineReader lines, DblDialect dialect) {
    const Line header = *lines.next();
    const Point size =
        *dbl_size(header.text) - (dialect == DblDialect::Cells ? Point{1, 1} : Point{});
    const DotsGrid grid{size.x, size.y};
    Replay replay(on_line(header.number, [&] { return DotsPosition(grid); }), AfterTheEnd::Refuse);
    while (const std::optional<Line> line = lines.next()) {
        if (const std::string_view move = without_comment(line->text); !move.empty()) {
            replay.play({line->number, move}, [&](const Position&, std::string_view text) {
                return parse_dbl_move(grid, text, dialect);
            });
        }
    }
    return replay.finish();
}

bool is_legal_as_dabble(LineReader lines) {
    try {
        read_dialect(lines, DblDialect::Cells);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

bool starts_dbl(std::string_view line) {
    return dbl_size(line).has_value();
}

Opened read_dbl(LineReader lines, const ReadOptions& options) {
    if (options.dabble) {
        return read_dialect(lines, DblDialect::Cells);
    }
    const bool could_be_dabble = is_legal_as_dabble(lines);
    const Point size = *dbl_size(lines.peek()->text);
    if (could_be_dabble && (size.x > max_dots_width || size.y > max_dots_height)) {
        return read_dialect(lines, DblDialect::Cells);
    }
    Opened opened = read_dialect(lines, DblDialect::Dots);
    if (could_be_dabble) {
        opened.notes.push_back(fmt::format(
            "Both readings of this file are legal. It was read as {}x{} boxes with edges between "
            "dots; for Dabble's reading, convert it with teahouse-cli convert --dabble.",
            size.x, size.y));
    }
    return opened;
}

std::string write_dbl(const Record& record) {
    const auto* const board = record.game.start().as<DotsPosition>();
    if (board == nullptr) {
        throw InputError("it is for Dots and Boxes");
    }
    require_empty_start(record.game);
    const DotsGrid& grid = board->grid();
    std::string text = fmt::format("{},{}\n", grid.width, grid.height);
    for (const Move move : record.game.moves()) {
        const auto [from, to] = grid.edge_of(move);
        text += fmt::format("({}, {}) - ({}, {})\n", from.x, from.y, to.x, to.y);
    }
    return text;
}

}  // namespace teahouse::rules
