#include "src/net/terms_json.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/notation.h"
#include "rules/records/records.h"
#include "src/base/text.h"

namespace teahouse::net {
namespace {

constexpr std::array<std::string_view, 2> colour_words{"black", "white"};

std::string stones_text(const rules::StonesPosition& board, rules::Player player) {
    const rules::Position empty = board.emptied();
    std::vector<std::string> points;
    for (int index = 0; index < board.move_count(); ++index) {
        if (board.layout().stones.at(index) == player) {
            points.push_back(rules::format_move(empty, {index}));
        }
    }
    return fmt::format("{}", fmt::join(points, " "));
}

Json setup_json(const rules::Position& start) {
    if (start == start.emptied()) {
        return nullptr;
    }
    const auto* const board = start.as<rules::StonesPosition>();
    if (board == nullptr) {
        throw base::InputError("this game must begin with its first move");
    }
    return {{"stones", Json::array({stones_text(*board, rules::Player::One),
                                    stones_text(*board, rules::Player::Two)})},
            {"captures", board->score().values},
            {"to_move", number_of(board->to_move())}};
}

rules::Position set_up(const rules::Position& empty, const Field& setup) {
    const auto* const board = empty.as<rules::StonesPosition>();
    if (board == nullptr) {
        setup.refuse("left out, in a game without stones");
    }
    rules::StonesLayout layout{.to_move =
                                   rules::both_players.at(setup["to_move"].number(1, 2) - 1)};
    for (const rules::Player player : rules::both_players) {
        const int index = number_of(player) - 1;
        layout.pairs[player] = static_cast<int>(
            setup["captures"].of_pair(index).number(0, board->rules().captures_to_win()));
        for (const std::string_view word : base::split(setup["stones"].of_pair(index).text())) {
            const rules::Move point = rules::parse_move(empty, word);
            if (point == rules::pass_move || layout.stones.at(point.index)) {
                setup["stones"].refuse("points, each named once");
            }
            layout.stones.at(point.index) = player;
        }
    }
    return rules::StonesPosition(board->rules(), layout);
}

rules::Referee start_in(const Field& terms) {
    const std::optional<rules::Position> empty = rules::parse_rules(terms["rules"].text());
    if (!empty) {
        terms["rules"].refuse("a game and its board, such as gomoku 15x15 renju");
    }
    const std::optional<rules::Opening> opening =
        terms["opening"] ? rules::opening_named(terms["opening"].text()) : rules::Opening::Free;
    if (!opening) {
        terms["opening"].refuse("the name of an opening");
    }
    rules::Referee start(terms["setup"] ? set_up(*empty, terms["setup"]) : *empty, *opening);
    if (terms["actions"]) {
        for (const std::string_view word : base::split(terms["actions"].text())) {
            start.act(rules::parse_action(start.position(), word));
        }
    }
    if (start.position().is_over()) {
        throw base::InputError("the game is over already");
    }
    return start;
}

rules::TimeControl control_in(const Field& clock) {
    const rules::TimeControl control{time_in(clock["game"]),
                                     time_in(clock["increment"]).value_or(Milliseconds(0)),
                                     time_in(clock["move"])};
    if (rules::Clock{control}.has_fallen()) {
        clock.refuse("longer than no time at all");
    }
    return control;
}

}  // namespace

Json json_of(const Terms& terms) {
    const rules::Position& start = terms.start.game().start();
    std::vector<std::string> actions;
    for (const rules::Action action : terms.start.actions()) {
        actions.push_back(word_for(start, action));
    }
    const rules::TimeControl& control = terms.time_control;
    return {{"rules", rules::describe_rules(start)},
            {"setup", setup_json(start)},
            {"opening", info_of(terms.start.opening()).name},
            {"actions", fmt::format("{}", fmt::join(actions, " "))},
            {"clock",
             {{"game", json_of(control.game)},
              {"increment", control.increment.count()},
              {"move", json_of(control.move)}}},
            {"first_colour", colour_words.at(static_cast<int>(terms.first_colour))}};
}

Terms terms_in(const Field& field) {
    Terms terms{start_in(field)};
    if (field["clock"]) {
        terms.time_control = control_in(field["clock"]);
    }
    if (field["first_colour"]) {
        terms.first_colour = field["first_colour"].choice<rules::StoneColour>(colour_words);
    }
    return terms;
}

Json json_of(std::optional<Milliseconds> time) {
    return time ? Json(time->count()) : Json(nullptr);
}

std::optional<Milliseconds> time_in(const Field& field) {
    return field ? std::optional(Milliseconds(field.number(0, max_time.count()))) : std::nullopt;
}

}  // namespace teahouse::net
