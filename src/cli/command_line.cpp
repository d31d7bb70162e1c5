#include "src/cli/command_line.h"

#include <algorithm>
#include <array>

#include <CLI/CLI.hpp>

#include "rules/records/records.h"
#include "src/base/failure.h"
#include "src/base/flags.h"
#include "src/cli/commands.h"

namespace teahouse::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;
constexpr int most_hash_mb = 65'536;
constexpr int most_sprt_games = 100'000;

void add_rules(CLI::App& app, Options& options) {
    app.add_option("--game", options.game, "quintette, gomoku or dots");
    app.add_option("--rule", options.rule,
                   "gomoku: freestyle, standard, renju or caro; quintette: pente or keryo");
    app.add_option("--size", options.size, "M for gomoku; WxH, in boxes, for dots");
    app.add_option("--row", options.row, "gomoku: the length of a winning row, 3 to 9");
    app.add_flag("--reverse", options.reverse, "gomoku: whoever makes the row loses");
    app.add_flag("--tournament", options.tournament, "quintette: the Tournament Rule");
    app.add_flag("--no-captures", options.no_captures, "quintette: play Go Moku");
}

CLI::Option* add_games(CLI::App& app, Options& options) {
    add_rules(app, options);
    app.add_flag("--dabble", options.dabble, "Read a .dbl file in Dabble's dialect");
    app.add_option("--charset", options.charset,
                   "The encoding of a file that declares none, such as Shift_JIS or GBK");
    return app.add_option("FILE", options.file, "A record, a list of moves, or a folder of them");
}

CLI::Option* add_file(CLI::App& app, Options& options) {
    app.add_option("--number", options.number, "Which of FILE's games, from 1")
        ->check(CLI::Range(1, INT32_MAX));
    return add_games(app, options);
}

void add_list(CLI::App& app, Options& options) {
    add_games(app, options)->required();
    app.add_option("--player", options.player, "Only games with this in a player's name");
}

void add_position(CLI::App& app, Options& options) {
    add_file(app, options);
    app.add_option("--moves", options.moves, "The moves so far, instead of a FILE");
}

void add_limits(CLI::App& app, Options& options) {
    app.add_option("--time-ms", options.time_ms, "Milliseconds a move")
        ->check(CLI::Range(0, INT32_MAX));
    app.add_option("--nodes", options.nodes, "Nodes a move")
        ->check(CLI::Range(std::int64_t{1}, INT64_MAX));
    app.add_option("--threads", options.threads, "Threads that share a search")
        ->check(CLI::Range(1, ai::most_threads));
    app.add_option("--hash-mb", options.hash_mb, "Size of the hash tables (32)")
        ->check(CLI::Range(1, most_hash_mb));
    app.add_option("--seed", options.seed, "Varies the choice among equal moves");
}

void add_search(CLI::App& app, Options& options) {
    add_position(app, options);
    add_limits(app, options);
}

void add_best(CLI::App& app, Options& options) {
    add_search(app, options);
    app.add_option("--level", options.level, "A level's name; without it, full strength");
}

void add_analyse(CLI::App& app, Options& options) {
    constexpr int most_lines_asked = 1000;
    add_search(app, options);
    app.add_option("--lines", options.lines, "How many of the best moves (3)")
        ->check(CLI::Range(1, most_lines_asked));
}

void add_explore(CLI::App& app, Options& options) {
    add_position(app, options);
    app.add_option("--in", options.collection, "A file of games, or a folder of them")->required();
}

void add_review(CLI::App& app, Options& options) {
    add_search(app, options);
    app.add_option("--from", options.from,
                   "The first move to judge; without it, the first after a set opening")
        ->check(CLI::Range(1, INT32_MAX));
    app.add_option("--out", options.output_file, "Write the annotated record, as .tea or .sgf");
}

void add_convert(CLI::App& app, Options& options) {
    add_file(app, options)->required();
    app.add_option("OUT", options.output_file,
                   "Ends in " + rules::endings_in_words(rules::written_format_names()))
        ->required();
}

void add_config(CLI::App& app, Options& options) {
    app.add_option("FILE", options.file, "An INI file; without it, the game's own");
    app.add_option("--home", options.home, "The folder that teahouse was given as --home");
}

void add_match(CLI::App& app, Options& options) {
    app.add_option(
           "PLAYERS", options.players,
           "Two of: a level, a rung, or full, each with any of ,time_ms=N ,nodes=N ,threads=N and "
           "the [dots] strength keys; the baselines random, rows, cautious, naive and "
           "mirror; gomocup:COMMAND; lines:COMMAND")
        ->required()
        ->expected(2);
    add_rules(app, options);
    add_limits(app, options);
    CLI::Option* const games =
        app.add_option("--games", options.games, "How many games (20); with --sprt, the most")
            ->check(CLI::Range(1, INT32_MAX));
    app.callback([&options, games] {
        if (options.sprt && games->empty()) {
            options.games = most_sprt_games;
        }
    });
    CLI::Option* const file =
        app.add_option("--openings", options.openings, "A file with an opening a line");
    app.add_option("--random-plies", options.random_plies, "Length of the made-up openings")
        ->check(CLI::Range(0, 40))
        ->excludes(file);
    app.add_option("--opening", options.opening,
                   "Let the players open by swap2, soosyrv8 or taraguchi10");
    app.add_option("--clock", options.clock,
                   "Seconds: 60 a game, 10+0.1 with an increment, or 2/move; a flag can fall");
    app.add_option("--sprt", options.sprt,
                   "ELO0,ELO1: stop once a sequential test tells which is nearer the truth");
    app.add_option("--side", options.side, "Start the first player on this side in every game")
        ->check(CLI::Range(1, 2));
    app.add_option("--save", options.save_folder, "A folder for the games, as .tea files");
}

void add_bench(CLI::App& app, Options& options) {
    app.add_option("--game", options.game, "Only this game's positions");
    add_limits(app, options);
}

void add_puzzles(CLI::App& app, Options& options) {
    app.add_option("--game", options.game, "quintette, gomoku or dots")->required();
    app.add_option("--rule", options.rule, "A variant of the game, such as renju");
    app.add_option("--per-grade", options.puzzles_per_grade, "How many of each grade (20)")
        ->check(CLI::Range(0, 1000));
    app.add_option("--defences", options.defences, "How many with an only defence (0)")
        ->check(CLI::Range(0, 1000));
    app.add_option("--seed", options.seed, "The same seed mines the same puzzles");
    app.add_flag("--afresh", options.mines_afresh, "Do not pass over the game's own puzzles");
    app.add_option("--measure", options.file, "Mine nothing: grade the puzzles of this file anew");
}

void add_seat(CLI::App& app, Options& options) {
    add_limits(app, options);
    app.add_option("--level", options.level, "A level's name; without it, full strength");
    app.add_option("--name", options.name, "The name that the other player sees (Teahouse)");
}

void add_host(CLI::App& app, Options& options) {
    app.add_option("SERVER", options.link, "The URL that teahouse-server has printed")->required();
    add_position(app, options);
    app.add_option("--opening", options.opening, "swap2, soosyrv8 or taraguchi10");
    app.add_option("--clock", options.clock,
                   "Seconds: 60 a game, 10+0.1 with an increment, or 2/move");
    add_seat(app, options);
}

void add_join(CLI::App& app, Options& options) {
    app.add_option("LINK", options.link, "A table's link")->required();
    add_seat(app, options);
}

struct Subcommand {
    const char* name;
    const char* summary;
    void (*add_options)(CLI::App&, Options&);
    Answer (*run)(const Options&, std::ostream&);
    /// In its place, for a command that has something to print before its answer.
    Answer (*run_aloud)(const Options&, std::ostream&, std::ostream&) = nullptr;
};

constexpr std::array<Subcommand, 14> subcommands{{
    {"show", "Replay a position and draw it", add_position, show},
    {"best", "Pick a move", add_best, best},
    {"solve", "Look for a proof of the result", add_search, solve},
    {"analyse", "Rank the best moves, each with its line", add_analyse, analyse},
    {"explore", "Count the moves that a collection played from a position", add_explore, explore},
    {"review", "Find the mistakes of a game", add_review, review},
    {"list", "List the games of a file or a folder", add_list, list},
    {"convert", "Write a game in another format", add_convert, convert},
    {"config", "Show the settings in effect", add_config, config},
    {"match", "Play two players against each other", add_match, match},
    {"bench", "Search fixed positions to fixed node counts", add_bench, bench},
    {"puzzles", "Mine new puzzles from self-play", add_puzzles, puzzles},
    {"host", "Open a table on a server, and seat the computer", add_host, nullptr, host},
    {"join", "Seat the computer at a table", add_join, join},
}};

/// The flag that would get past an error.
std::string_view advice_on(const std::exception& error) {
    if (dynamic_cast<const rules::CharsetError*>(&error) != nullptr) {
        return "; name its charset with --charset, such as Shift_JIS, GBK, Big5 or Latin1";
    }
    return dynamic_cast<const rules::RuleError*>(&error) != nullptr ? "; name its rule with --rule"
                                                                    : "";
}

int parse_and_run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    CLI::App app("Teahouse's rules, files and engines, without a window.", "teahouse-cli");
    app.set_version_flag("--version", "teahouse-cli " TEAHOUSE_VERSION);
    app.require_subcommand(0, 1);
    Options options;
    app.add_flag("--json", options.json, "One JSON object on one line");
    for (const Subcommand& subcommand : subcommands) {
        CLI::App* const parser = app.add_subcommand(subcommand.name, subcommand.summary);
        subcommand.add_options(*parser, options);
        parser->add_flag("--json", options.json, "One JSON object on one line");
    }
    base::read_numbers_as_decimal(app);
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? 0 : exit_bad_input;
    }
    for (const Subcommand& subcommand : subcommands) {
        if (app.got_subcommand(subcommand.name)) {
            const Answer answer = subcommand.run != nullptr
                                      ? subcommand.run(options, err)
                                      : subcommand.run_aloud(options, out, err);
            out << (options.json
                        ? answer.json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"
                        : answer.text);
            if (!out.flush()) {
                throw std::runtime_error("the output could not be written");
            }
            return 0;
        }
    }
    err << "teahouse-cli: name a command\n\n" << app.help();
    return exit_bad_input;
}

}  // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    try {
        return parse_and_run(std::move(arguments), out, err);
    } catch (const std::exception& error) {
        err << "teahouse-cli: " << base::describe_failure(error) << advice_on(error) << '\n';
        return dynamic_cast<const base::InputError*>(&error) != nullptr ? exit_bad_input
                                                                        : exit_failure;
    }
}

}  // namespace teahouse::cli
