#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/records/replay.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

std::optional<Point> psq_board_size(std::string_view line) {
    return take_prefix(line, "piskvorky") ? take_pair(line, "xX") : std::nullopt;
}

/// `x,y,ms`, counted from 1.
std::optional<Point> psq_point(std::string_view line) {
    const std::optional<Point> point = take_pair(line, ",");
    const bool only_numbers = line.find_first_not_of("0123456789,-. \t") == std::string_view::npos;
    return point && only_numbers ? std::optional(*point - Point{1, 1}) : std::nullopt;
}

Move parse_psq_move(const Position& position, std::string_view text) {
    return move_on_board(position.stones().rules(), psq_point(text).value_or(Point{-1, -1}), text);
}

}  // namespace

bool starts_psq(std::string_view line) {
    return psq_board_size(line).has_value();
}

Opened read_psq(LineReader lines, const ReadOptions& /*options*/) {
    const Line header = *lines.next();
    const Point size = *psq_board_size(header.text);
    Replay replay(on_line(header.number, [&] { return five_in_a_row_board(size); }),
                  AfterTheEnd::LeaveOut);
    std::optional<Line> line = lines.next();
    for (; line && psq_point(line->text); line = lines.next()) {
        replay.play(*line, parse_psq_move);
    }
    // The trailer names engines, but not which of them had Black.
    while (const std::optional<Line> later = lines.next()) {
        if (psq_point(later->text)) {
            replay.opened().notes.push_back(
                fmt::format("The moves end at line {} ('{}'), though more seem to follow it.",
                            line->number, excerpt(line->text)));
            break;
        }
    }
    return std::move(replay.opened());
}

std::string write_psq(const Record& record) {
    require_plain_five_in_a_row(record.game);
    require_empty_start(record.game);
    const StonesRules& rules = record.game.start().stones().rules();
    std::string text =
        fmt::format("Piskvorky {0}x{0}, {1}:{1}, 0\r\n", rules.size, rules.size / 2 + 1);
    for (const Move move : record.game.moves()) {
        const Point point = rules.point_of(move);
        text += fmt::format("{},{},0\r\n", point.x + 1, point.y + 1);
    }
    return text + "-1\r\n";
}

}  // namespace teahouse::rules
