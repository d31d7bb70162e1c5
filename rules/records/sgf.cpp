#include <algorithm>
#include <cstdlib>

#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/records/replay.h"
#include "rules/records/sgf_syntax.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

constexpr int sgf_default_size = 15;

bool is_sgf_move(const SgfValue& value) {
    return value.property == "B" || value.property == "W";
}

bool is_sgf_setup(const SgfValue& value) {
    return value.property == "AB" || value.property == "AW" || value.property == "AE";
}

StoneColour colour_of_letter(char letter) {
    return letter == 'W' || letter == 'w' || letter == '2' ? StoneColour::White
                                                           : StoneColour::Black;
}

char letter_of_colour(StoneColour colour) {
    return colour == StoneColour::Black ? 'B' : 'W';
}

Move parse_sgf_point(const StonesRules& rules, std::string_view text) {
    const std::string letters = lower_case(trim(text));
    if (letters.empty() || (letters == "tt" && rules.size < max_board_size)) {
        throw InputError("it is a pass, and nobody passes in this game");
    }
    if (letters.size() != 2) {
        throw InputError(fmt::format("'{}' is not a point: write it like hh", excerpt(text)));
    }
    return move_on_board(rules, {letters[0] - 'a', letters[1] - 'a'}, excerpt(text));
}

std::string sgf_point(const StonesRules& rules, Move move) {
    const Point point = rules.point_of(move);
    return {'[', static_cast<char>('a' + point.x), static_cast<char>('a' + point.y), ']'};
}

/// What must be known before stones are placed, wherever in the file it stands.
struct SgfHeader {
    StonesRules rules = gomoku_rules(sgf_default_size);
    std::array<std::string, 2> names{};  ///< Black's and White's.
    std::optional<StoneColour> to_move{};
    bool has_setup = false;
    bool has_moves = false;

    void read(const SgfValue& value) {
        if (value.property == "GM") {
            check_game(trim(value.text));
        } else if (value.property == "SZ") {
            read_size(trim(value.text));
        } else if (value.property == "PB" || value.property == "PW") {
            names[value.property == "PB" ? 0 : 1] = trim(value.text).empty() ? "" : value.text;
        } else if (is_sgf_setup(value)) {
            has_setup = true;
        } else if (!has_moves && is_sgf_move(value)) {
            to_move = colour_of_letter(value.property.front());
            has_moves = true;
        } else if (!has_moves && value.property == "PL" && !trim(value.text).empty()) {
            to_move = colour_of_letter(trim(value.text).front());
        }
    }

    /// 4 is five in a row, but its programs also write 1 (Go) and 5.
    static void check_game(std::string_view number) {
        if (number != "4" && number != "1" && number != "5") {
            throw InputError(fmt::format("GM[{}] is not five in a row", excerpt(number)));
        }
    }

    void read_size(std::string_view text) {
        std::string_view rest = text;
        std::optional<Point> size = take_pair(rest, ":");
        if (const std::optional<int> side = size ? std::nullopt : take_int(rest)) {
            size = Point{*side, *side};
        }
        if (!size || !rest.empty()) {
            throw InputError(fmt::format("SZ[{}] is not a board size", excerpt(text)));
        }
        rules = five_in_a_row_board(*size).rules();
    }
};

/// Builds the game from the setup and the moves. On an empty board Player One is whoever moves
/// first; on an edited one, Black.
class SgfBoard {
public:
    explicit SgfBoard(const SgfHeader& header)
        : rules_(header.rules),
          first_colour_(header.has_setup ? StoneColour::Black
                                         : header.to_move.value_or(StoneColour::Black)) {
        layout_.to_move = player_of(header.to_move.value_or(StoneColour::Black));
    }

    void read(const SgfValue& value) {
        if (is_sgf_setup(value)) {
            on_line(value.line, [&] { set_up(value); });
        } else if (is_sgf_move(value)) {
            play(value);
        }
    }

    Opened finish() {
        Opened opened = std::move(replay().opened());
        opened.record.first_colour = first_colour_;
        return opened;
    }

private:
    Player player_of(StoneColour colour) const {
        return colour == first_colour_ ? Player::One : Player::Two;
    }

    Replay& replay() {
        if (!replay_) {
            replay_.emplace(StonesPosition(rules_, layout_), AfterTheEnd::LeaveOut);
        }
        return *replay_;
    }

    /// A value is one point, or two corners of a rectangle.
    void set_up(const SgfValue& value) {
        if (trim(value.text).empty()) {
            return;
        }
        if (replay_) {
            throw InputError(
                fmt::format("{} edits the board after the first move", value.property));
        }
        const std::size_t colon = value.text.find(':');
        const Point one = rules_.point_of(parse_sgf_point(rules_, value.text.substr(0, colon)));
        const Point other = rules_.point_of(parse_sgf_point(rules_, value.text.substr(colon + 1)));
        const std::optional<Player> stone =
            value.property == "AE" ? std::nullopt
                                   : std::optional(player_of(colour_of_letter(value.property[1])));
        for (int y = std::min(one.y, other.y); y <= std::max(one.y, other.y); ++y) {
            std::fill_n(
                layout_.stones.begin() + rules_.move_at({std::min(one.x, other.x), y}).index,
                std::abs(one.x - other.x) + 1, stone);
        }
    }

    void play(const SgfValue& value) {
        const std::string spelled = fmt::format("{}[{}]", value.property, value.text);
        replay().play({value.line, spelled}, [&](const Position& position, std::string_view text) {
            if (player_of(colour_of_letter(value.property.front())) != position.to_move()) {
                throw InputError(fmt::format("{} is out of turn", text));
            }
            return parse_sgf_point(rules_, value.text);
        });
    }

    StonesRules rules_;
    StoneColour first_colour_;
    StonesLayout layout_;
    std::optional<Replay> replay_;
};

std::string write_sgf_setup(const Record& record) {
    const StonesPosition& start = record.game.start().stones();
    std::string text;
    for (const Player player : both_players) {
        std::string points;
        for (int index = 0; index < start.move_count(); ++index) {
            points +=
                start.layout().stones[index] == player ? sgf_point(start.rules(), {index}) : "";
        }
        if (!points.empty()) {
            text += fmt::format("\nA{}{}", letter_of_colour(record.colour_of(player)), points);
        }
    }
    const StoneColour to_move = record.colour_of(start.to_move());
    if (start.edited() || to_move == StoneColour::White) {
        text += fmt::format("PL[{}]", letter_of_colour(to_move));
    }
    return text;
}

}  // namespace

bool starts_sgf(std::string_view line) {
    return line == "(" ||
           (!line.starts_with('[') && find_sgf_start(line) != std::string_view::npos);
}

Opened read_sgf(LineReader lines, const ReadOptions& /*options*/) {
    SgfHeader header;
    const bool several = walk_sgf_main_line(lines.rest(), [&](const SgfValue& value) {
        on_line(value.line, [&] { header.read(value); });
    });
    SgfBoard board(header);
    walk_sgf_main_line(lines.rest(), [&](const SgfValue& value) { board.read(value); });
    Opened opened = board.finish();
    for (const Player player : both_players) {
        opened.record.names[player] =
            header.names[opened.record.colour_of(player) == StoneColour::Black ? 0 : 1];
    }
    if (several) {
        opened.notes.emplace_back(several_games_note);
    }
    return opened;
}

std::string write_sgf(const Record& record) {
    const Game& game = record.game;
    require_plain_five_in_a_row(game);
    const StonesRules& rules = game.start().stones().rules();
    std::string text = fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", rules.size);
    for (const Player player : both_players) {
        if (!record.names[player].empty()) {
            text += fmt::format("P{}{}", letter_of_colour(record.colour_of(player)),
                                sgf_value(record.names[player]));
        }
    }
    if (const std::optional<Player> winner = game.position().winner()) {
        text += fmt::format("RE[{}+]", letter_of_colour(record.colour_of(*winner)));
    }
    text += write_sgf_setup(record);
    constexpr int moves_a_line = 12;
    for (int ply = 0; ply < game.ply(); ++ply) {
        text += fmt::format("{};{}{}", ply % moves_a_line == 0 ? "\n" : "",
                            letter_of_colour(record.colour_of(game.position_at(ply).to_move())),
                            sgf_point(rules, game.moves()[ply]));
    }
    return text + ")\n";
}

}  // namespace teahouse::rules
