#include "rules/notation.h"
#include "rules/records/formats.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

std::optional<Position> take_rules(std::string_view& text, GameKind game) {
    const std::optional<Point> size = take_pair(text, "xX");
    if (game == GameKind::Dots) {
        return DotsPosition(size ? DotsGrid{size->x, size->y} : DotsGrid{});
    }
    if (size &&
        (size->x != size->y || (game == GameKind::Quintette && size->x != quintette_size))) {
        throw InputError(
            fmt::format("{} is not played on a {}x{} board", title_of(game), size->x, size->y));
    }
    if (game == GameKind::Quintette) {
        const bool captures = !take_prefix(text, "no-captures");
        return StonesPosition(quintette_rules(captures, take_prefix(text, "tournament")));
    }
    const std::optional<int> row = take_int(text);
    if (row && !take_prefix(text, "-in-a-row")) {
        return std::nullopt;
    }
    StonesRules rules = gomoku_rules(size ? size->x : standard_gomoku_size,
                                     row.value_or(standard_row), take_prefix(text, "reverse"));
    rules.exact_row = take_prefix(text, "exact");
    return StonesPosition(rules);
}

}  // namespace

std::string describe_rules(const Position& position) {
    if (position.is_dots()) {
        const DotsGrid& grid = position.dots().grid();
        return fmt::format("{} {}x{}", name_of(GameKind::Dots), grid.width, grid.height);
    }
    const StonesRules& rules = position.stones().rules();
    std::string text = fmt::format("{0} {1}x{1}", name_of(rules.game), rules.size);
    text += rules.row != standard_row ? fmt::format(" {}-in-a-row", rules.row) : "";
    text += rules.game == GameKind::Quintette && !rules.captures ? " no-captures" : "";
    text += rules.tournament ? " tournament" : "";
    text += rules.reverse ? " reverse" : "";
    text += rules.exact_row ? " exact" : "";
    return text;
}

std::optional<Position> parse_rules(std::string_view text) {
    const std::optional<GameKind> game = game_named(take_word(text));
    const std::optional<Position> board = game ? take_rules(text, *game) : std::nullopt;
    return trim(text).empty() ? board : std::nullopt;
}

StonesPosition five_in_a_row_board(Point size) {
    if (size.x != size.y || size.x < standard_row || size.x > max_board_size) {
        throw InputError(
            fmt::format("a {}x{} board is out of range: it must be a square of {} to {}", size.x,
                        size.y, standard_row, max_board_size));
    }
    return StonesPosition(gomoku_rules(size.x));
}

void require_empty_start(const Game& game) {
    if (!game.start().is_dots() && game.start().stones().edited()) {
        throw InputError("it has no place for an edited start position");
    }
}

void require_plain_five_in_a_row(const Game& game) {
    if (game.start().is_dots()) {
        throw InputError("it is for five in a row, not Dots and Boxes");
    }
    const StonesRules& rules = game.start().stones().rules();
    if (rules.captures) {
        throw InputError("it has no captures");
    }
    if (rules.row != standard_row || rules.reverse || rules.exact_row) {
        throw InputError(
            fmt::format("it is for plain five in a row, not {}", describe_rules(game.start())));
    }
}

}  // namespace teahouse::rules
