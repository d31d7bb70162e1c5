#include "src/app/board/announcement.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "ai/coach/words.h"
#include "rules/notation.h"
#include "src/app/core/captions.h"
#include "src/app/core/tables.h"

namespace teahouse::app {
namespace {

std::string how_stones_ended(const Record& record, rules::Cause cause, Player winner) {
    const rules::StonesPosition& stones = record.game.position().stones();
    const rules::StonesRules& rules = stones.rules();
    if (cause == rules::Cause::Captures) {
        return fmt::format(
            "{} has captured {}.", side_name(record, winner),
            ai::coach::counted(stones.score()[winner], rules.takes_trios ? "stone" : "pair"));
    }
    if (cause == rules::Cause::Foul) {
        return stones.foul() ? fmt::format("Black has made {}, which is a foul.",
                                           with_article(name_of(*stones.foul())))
                             : "Black has made a foul.";
    }
    const std::string row = ai::coach::shape_names(rules::gomoku_rules(rules.size, rules.row)).row;
    return rules.reverse ? fmt::format("{} has made {}, which loses.",
                                       side_name(record, opponent(winner)), row)
                         : fmt::format("{} has made {}.", side_name(record, winner), row);
}

std::string how_boxes_fell(const Position& position) {
    const auto [fewer, more] = std::ranges::minmax(position.score().values);
    const std::string_view boxes = more == 1 ? "box" : "boxes";
    return fewer == more ? fmt::format("{} {} each.", more, boxes)
                         : fmt::format("By {} {} to {}.", more, boxes, fewer);
}

}  // namespace

std::string billed_name(const Record& record, Player player) {
    const bool is_unnamed_person =
        record.controllers[player] == Controller::Human && record.names[player].empty();
    if (is_unnamed_person && record.controllers[opponent(player)] == Controller::Computer) {
        return "You";
    }
    const PerPlayer<std::string> names = seat_names(record);
    return is_unnamed_person || names[player] == names[opponent(player)] ? side_name(record, player)
                                                                         : names[player];
}

std::string who_won(const Record& record) {
    const std::optional<Player> winner = winner_of(ending_of(record)->result);
    if (!winner) {
        return "A draw";
    }
    const std::string name = billed_name(record, *winner);
    return name == "You" ? "You win!" : name + " wins";
}

std::string how_it_ended(const Record& record) {
    using enum rules::Cause;
    const rules::Ending ending = *ending_of(record);
    const Player winner = winner_of(ending.result).value_or(Player::One);
    const std::string loser = side_name(record, opponent(winner));
    const Position& position = record.game.position();
    if (position.is_over() && !manner_of(position).has_colours) {
        return how_boxes_fell(position);
    }
    switch (ending.cause) {
    case Row:
    case Captures:
    case Foul:
        return position.is_over() && position.winner()
                   ? how_stones_ended(record, ending.cause, winner)
                   : "So the record says.";
    case FullBoard:
        return "The board is full.";
    case Passes:
        return "Both players have passed.";
    case Resignation:
        return loser + " has resigned.";
    case Time:
        return loser + " has run out of time.";
    case Agreement:
        return "The players have agreed to it.";
    case Forfeit:
        return loser + " has forfeited the game.";
    default:
        return "So the record says.";
    }
}

}  // namespace teahouse::app
