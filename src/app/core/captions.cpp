#include "src/app/core/captions.h"

#include <cctype>

#include <fmt/format.h>

#include "ai/coach/words.h"
#include "ai/levels.h"
#include "ai/regulars.h"
#include "src/app/core/tables.h"
#include "src/base/encoding.h"

namespace teahouse::app {
namespace {

/// Nothing where the board shows it.
std::string_view way_of_winning(rules::Cause cause) {
    switch (cause) {
    case rules::Cause::Foul:
        return " by a foul";
    case rules::Cause::Resignation:
        return " by resignation";
    case rules::Cause::Time:
        return " on time";
    case rules::Cause::Forfeit:
        return " by forfeit";
    default:
        return "";
    }
}

}  // namespace

std::string side_name(const Record& record, Player player) {
    if (!manner_of(record.game.start()).has_colours) {
        return fmt::format("Player {}", number_of(player));
    }
    return record.colour_of(player) == StoneColour::Black ? "Black" : "White";
}

PerPlayer<std::string> side_names(const Record& record) {
    return {{side_name(record, Player::One), side_name(record, Player::Two)}};
}

std::string seat_name(const Record& record, Player player) {
    if (record.controllers[player] == Controller::Computer) {
        if (const std::optional<ai::Level> level = ai::level_named(record.level)) {
            return std::string(info_of(*level).title);
        }
        if (const std::optional<ai::Regular> regular = ai::regular_named(record.level)) {
            return std::string(info_of(*regular).title);
        }
        const bool goes_by_name = record.level == outside_level || record.level == two_levels;
        if (!goes_by_name || record.names[player].empty()) {
            return "Computer";
        }
    }
    return record.names[player].empty() ? "Human" : base::excerpt(record.names[player]);
}

PerPlayer<std::string> seat_names(const Record& record) {
    return {{seat_name(record, Player::One), seat_name(record, Player::Two)}};
}

std::string turn_text(const Record& record) {
    const std::optional<rules::Ending> ending = ending_of(record);
    if (!ending) {
        return side_name(record, record.game.position().to_move()) + " to move";
    }
    const std::optional<Player> winner = winner_of(ending->result);
    if (!winner) {
        return ending->cause == rules::Cause::Agreement ? "A draw by agreement" : "A draw";
    }
    return fmt::format("{} wins{}", side_name(record, *winner), way_of_winning(ending->cause));
}

std::string with_article(std::string_view noun) {
    return ai::coach::counted(1, noun);
}

std::string sentence(std::string_view clause) {
    std::string text = std::string(clause) + '.';
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

}  // namespace teahouse::app
