#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "src/base/failure.h"
#include "src/base/flags.h"
#include "src/base/text.h"
#include "src/platform/files.h"
#include "src/tuner/nnue/fitting.h"
#include "src/tuner/spsa.h"

namespace teahouse::tuner {
namespace {

namespace large = ai::stones::nnue;

constexpr std::size_t largest_file = std::size_t{1} << 30;
/// One game in this many is kept out of a fit, to judge it by.
constexpr std::size_t games_for_each_held_out = 20;

std::string text_of(const std::string& file) {
    try {
        return platform::read_file(platform::path_from_utf8(file), largest_file);
    } catch (const platform::FileError& error) {
        throw base::InputError(fmt::format("cannot read {}: {}", file, error.what()));
    }
}

/// A file of weights holds either network.
std::unique_ptr<ai::stones::StonesEngine> engine_with(const std::string& file) {
    const std::string bytes = text_of(file);
    return large::looks_like_weights(bytes)
               ? std::make_unique<ai::stones::StonesEngine>(large::parse_weights(bytes))
               : std::make_unique<ai::stones::StonesEngine>(ai::stones::parse_weights(bytes));
}

void print_games(const std::string& weights, const PlayOptions& options) {
    const auto engine = engine_with(weights);
    base::Random random(options.seed);
    for (int game = 0; game < options.games; ++game) {
        fmt::print("{}\n", format_game(play_training_game(*engine, options, random)));
        std::fflush(stdout);
    }
}

struct Games {
    std::vector<TrainingGame> training;
    std::vector<TrainingGame> held_out;
};

Games games_in(const std::vector<std::string>& files) {
    Games games;
    std::size_t count = 0;
    for (const std::string& file : files) {
        const std::string text = text_of(file);
        for (const std::string_view line : base::split(text, "\r\n")) {
            const bool hold = ++count % games_for_each_held_out == 0;
            (hold ? games.held_out : games.training).push_back(parse_game(line));
        }
    }
    return games;
}

template <typename AnyWeights, typename AnySample>
void print_fitted(const AnyWeights& start, const AnyWeights& fitted,
                  const std::vector<AnySample>& judges) {
    const Losses before = losses_of(start, judges);
    const Losses after = losses_of(fitted, judges);
    fmt::print(
        stderr,
        "loss on {} held-out positions: estimate {:.4f} to {:.4f}, appeal {:.4f} to {:.4f}\n",
        judges.size(), before.estimate, after.estimate, before.appeal, after.appeal);
    fmt::print("{}", format_weights(fitted));
}

void print_fit(const std::string& weights, const Games& games, const FitOptions& options) {
    const std::string bytes = text_of(weights);
    if (large::looks_like_weights(bytes)) {
        const large::Weights start = large::parse_weights(bytes);
        print_fitted(start, nnue::fit(start, games.training, options),
                     nnue::samples_of(games.held_out));
    } else {
        const Weights start = ai::stones::parse_weights(bytes);
        print_fitted(start, fit(start, samples_of(games.training), options),
                     samples_of(games.held_out));
    }
}

void print_tuned(const std::string& weights, const PlayOptions& options) {
    const std::array engines{engine_with(weights), engine_with(weights)};
    base::Random random(options.seed);
    const auto play = [&](const Selectivity& one, const Selectivity& other) {
        return play_pair({*engines[0], {.selectivity = one}}, {*engines[1], {.selectivity = other}},
                         options, random)
            .lead;
    };
    fmt::print("{}", format_selectivity(
                         tune(ai::stones::large_network_selectivity(training_rules(options)),
                              options.games / 2, random, play)));
}

int run(int argc, char** argv) {
    CLI::App app(
        "Fits the weights of the stones engine to its own games. Results go to standard output.");
    app.set_version_flag("--version", TEAHOUSE_VERSION);
    app.require_subcommand(1);
    std::string weights;
    std::string rival;
    std::vector<std::string> game_files;
    PlayOptions playing;
    FitOptions fitting;

    CLI::App* const start = app.add_subcommand("start", "Write untrained small weights");
    CLI::App* const grow =
        app.add_subcommand("grow", "Write large weights that judge as small ones do");
    CLI::App* const play = app.add_subcommand("play", "Write games of self-play");
    CLI::App* const refit = app.add_subcommand("fit", "Write weights fitted to games");
    CLI::App* const compare = app.add_subcommand("duel", "Play one set of weights against another");
    CLI::App* const retune = app.add_subcommand("tune", "Write search constants tuned by SPSA");
    for (CLI::App* const command : {grow, play, refit, compare, retune}) {
        command->add_option("WEIGHTS", weights)->required();
    }
    compare->add_option("RIVAL", rival)->required();
    for (CLI::App* const command : {play, compare, retune}) {
        command->add_flag("--captures", playing.captures, "Play Quintette");
        command->add_option("--rule", playing.rule, "As teahouse-cli names it");
        command->add_option("--games", playing.games)->check(CLI::PositiveNumber);
        command->add_option("--nodes", playing.nodes, "For each move")->check(CLI::PositiveNumber);
        command->add_option("--seed", playing.seed);
    }
    refit->add_option("GAMES", game_files)->required();
    refit->add_option("--epochs", fitting.epochs)->check(CLI::PositiveNumber);
    refit->add_option("--rate", fitting.large_rate, "For a large network")
        ->check(CLI::PositiveNumber);
    base::read_numbers_as_decimal(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (*start) {
        fmt::print("{}", format_weights(untrained_weights(fitting.seed)));
    } else if (*grow) {
        const Weights small = ai::stones::parse_weights(text_of(weights));
        fmt::print("{}", format_weights(nnue::grown_from(small, fitting.seed)));
    } else if (*retune) {
        print_tuned(weights, playing);
    } else if (*play) {
        print_games(weights, playing);
    } else if (*refit) {
        print_fit(weights, games_in(game_files), fitting);
    } else {
        fmt::print("{:.1f}%\n",
                   100 * duel({*engine_with(weights)}, {*engine_with(rival)}, playing));
    }
    return 0;
}

}  // namespace
}  // namespace teahouse::tuner

int main(int argc, char** argv) {
    try {
        return teahouse::tuner::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "teahouse-tuner: %s\n",
                     teahouse::base::describe_failure(error).c_str());
        return dynamic_cast<const teahouse::base::InputError*>(&error) != nullptr ? 2 : 1;
    }
}
