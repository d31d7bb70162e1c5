#include "src/cli/match_plan.h"

#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "src/arena/openings.h"
#include "src/arena/players.h"
#include "src/base/encoding.h"
#include "src/base/text.h"
#include "src/storage/record_files.h"

namespace teahouse::cli {
namespace {

constexpr double most_clock_seconds = 1'000'000;

/// `60`, `10+0.1` or `2/move`.
rules::TimeControl parse_clock(std::string_view text) {
    const auto time = [&](std::string_view seconds, double least) {
        const double number = base::parse_double(seconds).value_or(-1);
        if (number < least || number > most_clock_seconds) {
            throw base::InputError(
                fmt::format("--clock {} is not a number of seconds such as 60, 10+0.1 or 2/move",
                            base::excerpt(text)));
        }
        return rules::Milliseconds(std::llround(number * 1000));
    };
    constexpr double millisecond = 0.001;
    if (constexpr std::string_view suffix = "/move"; base::lower_case(text).ends_with(suffix)) {
        return {.move = time(text.substr(0, text.size() - suffix.size()), millisecond)};
    }
    const std::size_t plus = text.find('+');
    return {time(text.substr(0, plus), millisecond),
            time(plus == std::string_view::npos ? "0" : text.substr(plus + 1), 0)};
}

}  // namespace

rules::Opening opening_rule_of(const Options& options, const rules::Position& start) {
    const std::optional<rules::Opening> rule =
        rules::opening_named(options.opening.value_or("free"));
    if (!rule) {
        throw base::InputError(fmt::format("--opening {} is not swap2, soosyrv8 or taraguchi10",
                                           base::excerpt(*options.opening)));
    }
    if (rule != rules::Opening::Free && (options.openings || options.random_plies > 0)) {
        throw base::InputError(
            "with --opening the players lay the first stones: leave out --openings and "
            "--random-plies");
    }
    return rules::Referee(start, *rule).opening();
}

rules::TimeControl time_control_of(const Options& options) {
    return options.clock ? parse_clock(*options.clock) : rules::TimeControl{};
}

arena::MatchPlan plan_of(const Options& options, const rules::Position& start) {
    arena::MatchPlan plan{.games = options.games,
                          .seed = options.seed.value_or(0),
                          .opening_rule = opening_rule_of(options, start)};
    if (options.side) {
        plan.side = rules::both_players.at(*options.side - 1);
    }
    plan.time_control = time_control_of(options);
    if (plan.opening_rule != rules::Opening::Free) {
        plan.opening = [start](int) { return rules::Game(start); };
    } else if (options.openings) {
        const auto read = [&](std::string_view bytes) {
            return arena::OpeningBook(start, base::decode_text(bytes));
        };
        plan.opening = [book =
                            storage::parse_file(platform::path_from_utf8(*options.openings), read)](
                           int number) { return book.at(number % book.size()); };
    } else {
        std::uint64_t foresight = 0;
        for (const std::string& player : options.players) {
            foresight = std::max(foresight, arena::foresight_of(player, start, limits_of(options)));
        }
        plan.opening = [start, foresight,
                        plies = options.random_plies.value_or(arena::usual_random_plies(start)),
                        random = base::Random(plan.seed)](int) mutable {
            return arena::even_opening(start, plies, random, foresight);
        };
    }
    return plan;
}

std::optional<arena::Sprt> sprt_of(const Options& options) {
    if (!options.sprt) {
        return std::nullopt;
    }
    const std::vector<std::string_view> elos = base::split(*options.sprt, ",");
    if (elos.size() != 2 || !base::parse_double(elos[0]) || !base::parse_double(elos[1])) {
        throw base::InputError(
            fmt::format("--sprt {} is not two Elos such as 0,10", base::excerpt(*options.sprt)));
    }
    return arena::Sprt(*base::parse_double(elos[0]), *base::parse_double(elos[1]));
}

}  // namespace teahouse::cli
