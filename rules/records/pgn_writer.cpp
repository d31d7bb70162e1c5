#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "rules/records/formats.h"
#include "rules/records/move_words.h"
#include "rules/text.h"
#include "src/base/text.h"

namespace teahouse::rules {
namespace {

struct PgnTagRow {
    std::string_view name;
    std::string_view spelling;
    /// pente.org's importer gives up on a value of another shape, where 0 is any number.
    std::array<std::string_view, 2> shapes{};
};

constexpr std::array<PgnTagRow, 8> pgn_tag_rows{{
    {"site", "Site"},
    {"event", "Event"},
    {"round", "Round"},
    {"section", "Section"},
    {"date", "Date", {"0-0-0"}},
    {"time", "Time", {"0:0:0"}},
    {"timecontrol", "TimeControl", {"0", "0+0"}},
    {"rated", "Rated"},
}};

std::string shape_of_numbers(std::string_view text) {
    std::string shape;
    while (!text.empty()) {
        if (!take_while(text, decimal_digits).empty()) {
            shape += '0';
        } else {
            shape += text.front();
            text.remove_prefix(1);
        }
    }
    return shape;
}

std::string pgn_tag(std::string_view name, std::string_view value) {
    return fmt::format("[{} {}]\n", name, quote(value));
}

std::string_view pgn_game_name(const Game& game) {
    const auto* const board = game.start().as<StonesPosition>();
    if (board != nullptr && board->rules().captures) {
        return variant_of(*board).title;
    }
    if (game.start().emptied() !=
        board_under(*variant_named("standard"), {quintette_size, quintette_size})) {
        throw InputError("it is for Quintette with captures, and standard gomoku on 19x19");
    }
    return "Gomoku";
}

std::string write_pgn_facts(const Record& record) {
    Tags tags = record.tags;
    tags.emplace("site", "Teahouse");
    if (const StonesRules& rules = record.game.start().stones().rules(); rules.captures) {
        tags["rated"] = rules.tournament ? "Y" : "N";
    }
    std::string text;
    for (const PgnTagRow& row : pgn_tag_rows) {
        const auto tag = tags.find(row.name);
        if (tag == tags.end() || !pgn_holds_tag(tag->first, tag->second)) {
            continue;
        }
        const std::vector<std::string_view> day = split(tag->second, "-");
        text += pgn_tag(row.spelling, row.name == "date"
                                          ? fmt::format("{}/{}/{}", day[1], day[2], day[0])
                                          : tag->second);
    }
    return text;
}

std::string write_pgn_players(const Record& record) {
    std::string text;
    for (const Player player : both_players) {
        const std::string seat = fmt::format("Player {} ", number_of(player));
        text += pgn_tag(seat + "Name", record.names[player]);
        if (pgn_holds_rating(record.ratings[player])) {
            text += pgn_tag(seat + "Rating", record.ratings[player]);
        }
        text += pgn_tag(seat + "Type",
                        record.controllers[player] == Controller::Human ? "Human" : "Computer");
    }
    return text;
}

std::string_view pgn_result(std::optional<Ending> ending) {
    constexpr EnumArray<Result, std::string_view, 4> words{{"*", "1-0", "0-1", "1/2-1/2"}};
    return words[ending ? ending->result : Result::Playing];
}

}  // namespace

bool pgn_holds_tag(std::string_view name, std::string_view value) {
    const auto row = std::ranges::find(pgn_tag_rows, name, &PgnTagRow::name);
    return row != pgn_tag_rows.end() && !value.empty() &&
           (row->shapes.front().empty() ||
            std::ranges::count(row->shapes, shape_of_numbers(value)) > 0);
}

bool pgn_holds_rating(std::string_view rating) {
    return parse_int(rating).has_value();
}

std::string write_pgn(const Record& record) {
    const Game& game = record.game;
    std::string text = pgn_tag("Game", pgn_game_name(game));
    require_empty_start(game);
    const std::string_view result = pgn_result(ending_of(record));
    text += write_pgn_facts(record) + write_pgn_players(record) + pgn_tag("Result", result) + '\n';
    for (int ply = 0; ply < game.ply(); ++ply) {
        const std::string number = ply % 2 == 0 ? fmt::format("{}. ", ply / 2 + 1) : "";
        append_wrapped(
            text, number + format_pente_square(game.start().stones().rules(), game.moves()[ply]));
    }
    append_wrapped(text, result);
    // pente.org's importer knows no other line end.
    return base::with_dos_line_ends(text + '\n');
}

}  // namespace teahouse::rules
