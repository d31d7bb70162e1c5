#include <algorithm>

#include "rules/records/encoding.h"
#include "rules/records/formats.h"
#include "rules/records/move_words.h"
#include "rules/text.h"

namespace teahouse::rules {
namespace {

struct PgnTag {
    std::string name;  ///< In lower case, without its spaces.
    std::string value;
};

/// Takes `[Name "value"]` off the front of a line.
std::optional<PgnTag> take_tag(std::string_view& line) {
    const std::size_t open = line.find('"');
    if (!line.starts_with('[') || open == std::string_view::npos) {
        return std::nullopt;
    }
    // Not every program escapes quotes, so a value ends only at one that the bracket follows.
    for (std::size_t at = open + 1; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
        std::string_view rest = line.substr(at + 1);
        if (line[at] == '"' && take_prefix(rest, "]")) {
            PgnTag tag{lower_case(line.substr(1, open - 1)),
                       unquote(line.substr(open, at + 1 - open))};
            std::erase_if(tag.name, [](char letter) { return letter == ' ' || letter == '\t'; });
            line = trim(rest);
            return tag;
        }
    }
    return std::nullopt;
}

void require_pente(std::string_view variant) {
    constexpr std::array<std::string_view, 4> same_rules{"pente", "speed pente", "tb pente",
                                                         "turn-based pente"};
    if (std::ranges::find(same_rules, lower_case(trim(variant))) == same_rules.end()) {
        throw InputError(fmt::format("it is a game of {}, and only Pente has Quintette's rules",
                                     excerpt(variant)));
    }
}

void apply_tag(const PgnTag& tag, Record& record) {
    const std::string word = lower_case(trim(tag.value));
    if (tag.name == "game") {
        require_pente(tag.value);
    } else if (tag.name == "rated") {
        record.game = Game(StonesPosition(quintette_rules(true, word == "y" || word == "yes")));
    }
    for (const Player player : both_players) {
        if (tag.name == (player == Player::One ? "player1name" : "player2name")) {
            record.names[player] = tag.value;
        } else if (tag.name == (player == Player::One ? "player1type" : "player2type")) {
            record.controllers[player] =
                word == "computer" ? Controller::Computer : Controller::Human;
        }
    }
}

/// Reads the lines of tags, and leaves `lines` at the moves.
Record read_tags(LineReader& lines) {
    Record record{.game = Game(standard_position(GameKind::Quintette))};
    while (lines.peek() && lines.peek()->text.starts_with('[')) {
        Line line = *lines.next();
        on_line(line.number, [&] {
            while (const std::optional<PgnTag> tag = take_tag(line.text)) {
                apply_tag(*tag, record);
            }
            if (!line.text.empty()) {
                throw InputError(
                    fmt::format("'{}' is not a tag like [Game \"Pente\"]", excerpt(line.text)));
            }
        });
    }
    return record;
}

std::string_view pgn_result(Result result) {
    constexpr std::array<std::string_view, 4> words{"*", "1-0", "0-1", "1/2-1/2"};
    return words.at(static_cast<std::size_t>(result));
}

}  // namespace

bool starts_pgn(std::string_view line) {
    return take_tag(line).has_value();
}

Opened read_pgn(LineReader lines, const ReadOptions& /*options*/) {
    Record record = read_tags(lines);
    Replay replay(record.game.start(), AfterTheEnd::LeaveOut);
    MoveWords words(lines, true);
    while (const std::optional<Line> word = words.next()) {
        if (word->text.starts_with('[')) {
            replay.opened().notes.emplace_back(several_games_note);
            break;
        }
        replay.play(*word, parse_pente_square);
    }
    record.game = replay.game();
    return {std::move(record), std::move(replay.opened().notes)};
}

std::string write_pgn(const Record& record) {
    const Game& game = record.game;
    if (game.kind() != GameKind::Quintette || !game.start().stones().rules().captures) {
        throw InputError("it is for Quintette with captures");
    }
    require_empty_start(game);
    const StonesRules& rules = game.start().stones().rules();
    std::string text = fmt::format("[Game \"Pente\"]\n[Site \"Teahouse\"]\n[Rated \"{}\"]\n",
                                   rules.tournament ? 'Y' : 'N');
    for (const Player player : both_players) {
        text += fmt::format("[Player {0} Name {1}]\n[Player {0} Type \"{2}\"]\n", number_of(player),
                            quote(record.names[player]),
                            record.controllers[player] == Controller::Human ? "Human" : "Computer");
    }
    const std::string_view result = pgn_result(game.position().result());
    text += fmt::format("[Result \"{}\"]\n\n", result);
    for (int ply = 0; ply < game.ply(); ++ply) {
        const std::string number = ply % 2 == 0 ? fmt::format("{}. ", ply / 2 + 1) : "";
        append_wrapped(text, number + format_pente_square(rules, game.moves()[ply]));
    }
    append_wrapped(text, result);
    return text + '\n';
}

}  // namespace teahouse::rules
