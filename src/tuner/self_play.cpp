#include "src/tuner/self_play.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "rules/variants.h"
#include "src/base/text.h"

namespace teahouse::tuner {
namespace {

using ai::stones::StonesEngine;

constexpr int longest_game = 130;
constexpr double share_of_lesser_moves = 0.1;
/// As opinions. A pair of games that one colour wins twice says nothing of the players.
constexpr double most_uneven_training = 0.5;
constexpr double most_uneven_pair = 0.2;
constexpr std::size_t self_play_hash_bytes = std::size_t{1} << 20;
/// Tournament openings often lie near an edge, which a small board teaches faster.
constexpr int training_board_size = 15;

/// The first training games named their rule by a digit, 1 for Pente.
rules::StonesRules rules_named(int size, std::string_view rule) {
    const rules::Variant* const variant =
        rules::variant_named(rule == "0" ? "freestyle" : (rule == "1" ? "pente" : rule));
    if (variant == nullptr || !std::holds_alternative<rules::StonesRules>(variant->options)) {
        throw base::InputError(fmt::format("'{}' is not a rule of a game with stones", rule));
    }
    return rules::under_variant(rules::gomoku_rules(size), *variant);
}

ai::Limits limits_for(std::uint64_t nodes, base::Random& random) {
    return {.nodes = nodes, .seed = random.next(), .hash_bytes = self_play_hash_bytes};
}

rules::StonesPosition position_after(const TrainingGame& game) {
    rules::StonesPosition position(game.rules);
    for (const Turn& turn : game.turns) {
        position.play(turn.played);
    }
    return position;
}

/// A few stones scattered about one point: too few for a row.
TrainingGame random_opening(const rules::StonesRules& game_rules, base::Random& random) {
    TrainingGame game{game_rules};
    const auto near = [&](rules::Point point, int distance) {
        return point + rules::Point{random.between(-distance, distance),
                                    random.between(-distance, distance)};
    };
    const rules::Point middle = near(game.rules.centre(), game.rules.captures ? 2 : 6);
    const int spread = random.between(2, 4);
    for (const int stones = random.between(2, 7); std::ssize(game.turns) < stones;) {
        const rules::Point point = near(middle, spread);
        if (game.rules.contains(point) && !position_after(game).at(point)) {
            game.turns.push_back({game.rules.move_at(point)});
        }
    }
    return game;
}

TrainingGame even_opening(StonesEngine& engine, const PlayOptions& options, double most_uneven,
                          base::Random& random) {
    constexpr int most_attempts = 40;
    for (int attempt = 1;; ++attempt) {
        TrainingGame game = random_opening(training_rules(options), random);
        const ai::Report report =
            engine.best(position_after(game), {}, limits_for(options.nodes / 4, random));
        if (std::abs(report.opinion) <= most_uneven || attempt == most_attempts) {
            return game;
        }
    }
}

Turn turn_of(const ai::Report& report) {
    return {report.move, Label{report.move, static_cast<int>(std::lround(report.opinion * 1000))}};
}

/// Returns 1 if the side that moves next wins, -1 if it loses, and else 0.
int play_out(TrainingGame& game, std::array<const Contender*, 2> sides, std::uint64_t nodes,
             base::Random& random) {
    rules::StonesPosition position = position_after(game);
    for (int ply = 0; ply < longest_game && position.result() == rules::Result::Playing; ++ply) {
        const Contender& mover = *sides.at(ply % 2);
        const ai::Report report = mover.engine.best_in_style(
            position, mover.style, limits_for(mover.nodes.value_or(nodes), random));
        if (report.move == rules::pass_move) {
            break;
        }
        game.turns.push_back(turn_of(report));
        if (report.outcome == ai::Outcome::Win || report.outcome == ai::Outcome::Loss) {
            return (ply % 2 == 0) == (report.outcome == ai::Outcome::Win) ? 1 : -1;
        }
        position.play(report.move);
    }
    return 0;
}

int number_in(std::string_view word) {
    const std::optional<int> number = base::parse_int(word);
    if (!number) {
        throw base::InputError(fmt::format("'{}' in a training game is not a number", word));
    }
    return *number;
}

Turn parse_turn(std::string_view word, const rules::StonesPosition& position) {
    const std::vector<std::string_view> parts = base::split(word, ",");
    if (parts.size() != 1 && parts.size() != 3) {
        throw base::InputError(fmt::format("'{}' is not a turn of a training game", word));
    }
    Turn turn{{number_in(parts[0])}};
    if (parts.size() == 3) {
        turn.label = {{number_in(parts[1])}, number_in(parts[2])};
    }
    if (position.refusal(turn.played) || (turn.label && position.refusal(turn.label->best))) {
        throw base::InputError(fmt::format("'{}' in a training game is not legal", word));
    }
    return turn;
}

}  // namespace

rules::StonesRules training_rules(const PlayOptions& options) {
    rules::StonesRules made =
        rules_named(training_board_size, options.captures ? "pente" : options.rule);
    made.size = made.captures ? rules::quintette_size : training_board_size;
    return made;
}

std::string format_game(const TrainingGame& game) {
    std::string line = fmt::format("{} {}", game.rules.size,
                                   rules::variant_of(rules::StonesPosition(game.rules)).name);
    for (const Turn& turn : game.turns) {
        line += fmt::format(" {}", turn.played.index);
        if (turn.label) {
            line += fmt::format(",{},{}", turn.label->best.index, turn.label->opinion);
        }
    }
    return line;
}

TrainingGame parse_game(std::string_view line) {
    const std::vector<std::string_view> words = base::split(line);
    if (words.size() < 2) {
        throw base::InputError(fmt::format("'{}' is not a training game", line));
    }
    TrainingGame game{rules_named(number_in(words[0]), words[1])};
    rules::StonesPosition position(game.rules);
    for (const std::string_view word : std::span(words).subspan(2)) {
        position.play(game.turns.emplace_back(parse_turn(word, position)).played);
    }
    return game;
}

TrainingGame play_training_game(StonesEngine& engine, const PlayOptions& options,
                                base::Random& random) {
    TrainingGame game = even_opening(engine, options, most_uneven_training, random);
    rules::StonesPosition position = position_after(game);
    std::uint64_t nodes = options.nodes;
    while (position.result() == rules::Result::Playing && std::ssize(game.turns) < longest_game) {
        const ai::Report report = engine.best(position, {}, limits_for(nodes, random));
        Turn turn = turn_of(report);
        if (report.outcome != ai::Outcome::Unknown) {
            nodes = options.nodes / 4;  // The table holds the rest of the proof.
        } else if (random.fraction() < share_of_lesser_moves) {
            turn.played = engine.best(position, ai::Level::Novice1, limits_for(nodes, random)).move;
        }
        if (turn.played == rules::pass_move || report.move == rules::pass_move) {
            break;  // The network knows nothing of passes.
        }
        game.turns.push_back(turn);
        position.play(turn.played);
    }
    return game;
}

GamePair play_pair(const Contender& first, const Contender& second, const PlayOptions& options,
                   base::Random& random) {
    const TrainingGame opening = even_opening(second.engine, options, most_uneven_pair, random);
    GamePair pair{{opening, opening}};
    pair.lead = play_out(pair.games[0], {&first, &second}, options.nodes, random);
    pair.lead -= play_out(pair.games[1], {&second, &first}, options.nodes, random);
    return pair;
}

double duel(const Contender& first, const Contender& second, const PlayOptions& options) {
    base::Random random(options.seed);
    const int openings = std::max(options.games / 2, 1);
    int lead = 0;
    for (int played = 0; played < openings; ++played) {
        lead += play_pair(first, second, options, random).lead;
    }
    return 0.5 + lead / (4.0 * openings);
}

double duel(const Weights& first, const Weights& second, const PlayOptions& options) {
    StonesEngine one(first);
    StonesEngine two(second);
    return duel(Contender{one}, Contender{two}, options);
}

}  // namespace teahouse::tuner
