#include "src/app/shell/program.h"

#include <algorithm>
#include <random>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "rules/notation.h"
#include "src/app/shell/desktop.h"
#include "src/app/shell/machine_network.h"
#include "src/app/shell/sdl.h"
#include "src/base/failure.h"
#include "src/base/flags.h"
#include "src/net/link.h"
#include "src/storage/record_files.h"

namespace teahouse::app {
namespace {

/// Off screen the ticks do not wait for a clock, so the engines count nodes instead.
constexpr std::uint64_t nodes_off_screen = 20'000;

struct Flags {
    std::optional<std::string> file;
    std::optional<std::string> game;
    std::optional<std::string> home;
    std::optional<std::string> screenshot;
    std::optional<std::uint64_t> seed;
    int ticks = ticks_per_second;
    Launch launch;
};

void declare_flags(CLI::App& parser, Flags& flags) {
    parser.set_version_flag("--version", "teahouse " TEAHOUSE_VERSION);
    CLI::Option* const file =
        parser.add_option("FILE", flags.file, "A record, a list of moves, or a folder of them");
    parser.add_option("--game", flags.game, "Go straight to quintette, gomoku or dots");
    parser.add_flag("--fullscreen", flags.launch.fullscreen, "Fill the screen");
    parser.add_flag("--kiosk", flags.launch.kiosk,
                    "Be a cabinet: no way out and no files, but with the owner's key");
    parser.add_flag("--demo", flags.launch.demo, "Let the computer play itself, game after game")
        ->excludes(file);
    parser.add_option("--join", flags.launch.join, "Go to a friend's table, by its link")
        ->excludes(file)
        ->excludes("--game")
        ->excludes("--demo");
    parser
        .add_flag("--study", flags.launch.study,
                  "Go straight to the study, with FILE if there is one")
        ->excludes("--demo", "--kiosk", "--join");
    parser.add_flag("--mute", flags.launch.mute, "Start with no sound");
    parser.add_option("--seed", flags.seed, "Make chance repeatable");
    parser.add_option("--home", flags.home,
                      "Keep settings, saved games and the log in this folder");
    CLI::Option* const screenshot = parser.add_option(
        "--screenshot", flags.screenshot, "Write a picture as PNG and exit; needs no display");
    parser.add_option("--ticks", flags.ticks, "Sixtieths of a second before the picture (60)")
        ->check(CLI::Range(0, INT32_MAX))
        ->needs(screenshot);
}

void take_file(Launch& launch, const Path& file) {
    launch.file = file;
    if (!platform::is_stream(file)) {
        return require_openable(source_of(launch));
    }
    storage::in_file(file, [&] {
        launch.piped = storage::bytes_of(file, rules::max_collection_bytes);
        require_openable(source_of(launch));
    });
}

/// Everything that can be wrong with the flags is found here, before anything is written.
Launch launch_of(const Flags& flags) {
    Launch launch = flags.launch;
    if (flags.game) {
        launch.game = rules::game_named(*flags.game);
        if (!launch.game) {
            throw base::InputError(
                fmt::format("--game {} is not quintette, gomoku or dots", *flags.game));
        }
    }
    if (launch.join) {
        net::parse_link(*launch.join);
    }
    if (flags.file) {
        take_file(launch, platform::path_from_utf8(*flags.file));
    }
    return launch;
}

storage::Home home_of(const Flags& flags) {
    return storage::Home(flags.home ? std::optional(platform::path_from_utf8(*flags.home))
                                    : std::nullopt);
}

std::uint64_t seed_of(const Flags& flags) {
    return flags.seed ? *flags.seed : std::random_device{}();
}

/// The player's real files are only read; a folder given as --home is written as in any run.
void take_screenshot(const Flags& flags, Launch launch) {
    storage::Storage storage(home_of(flags),
                             flags.home ? storage::Access::ReadWrite : storage::Access::ReadOnly);
    storage.log("Teahouse " TEAHOUSE_VERSION " started, off screen");
    audio::SilentSpeaker speaker;
    render::Art art;
    ai::Worker worker;
    App app({storage, speaker, art, worker, {}, seed_of(flags), nodes_off_screen},
            std::move(launch));
    for (int tick = 0; tick < flags.ticks; ++tick) {
        worker.wait_until_idle();
        storage.flush();
        app.tick();
    }
    render::Canvas canvas;
    paint(canvas, art, app.picture());
    canvas.save_png(platform::path_from_utf8(*flags.screenshot));
}

void play_in_window(const Flags& flags, Launch launch) {
    const SdlSession sdl;
    storage::Storage storage(home_of(flags));
    const std::uint64_t seed = seed_of(flags);
    SDL_version version;
    SDL_GetVersion(&version);
    storage.log(fmt::format("Teahouse {} started on {} with SDL {}.{}.{} and seed {}",
                            TEAHOUSE_VERSION, SDL_GetPlatform(), version.major, version.minor,
                            version.patch, seed));
    try {
        const std::unique_ptr<audio::Speaker> speaker = audio::open_speaker(
            {seed, storage.home().music, [&](const std::string& line) { storage.log(line); }});
        render::Art art;
        ai::Worker worker;
        const Clipboard clipboard{
            [] { return std::string(Owned<char>(SDL_GetClipboardText()).get()); },
            [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
        Services services{storage, *speaker, art, worker, clipboard, seed};
        services.welcomes_newcomers = true;
        MachineNetwork network(storage);
        services.network = &network;
        App app(std::move(services), std::move(launch));
        run_in_window(app);
    } catch (const std::exception& error) {
        storage.log(base::describe_failure(error));
        throw;
    }
}

}  // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    CLI::App parser("Quintette, GoMoku Narabe and Dots and Boxes. In the game, F1 opens the menu.",
                    "teahouse");
    try {
        Flags flags;
        declare_flags(parser, flags);
        base::read_numbers_as_decimal(parser);
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        parser.parse(arguments);
        (flags.screenshot ? take_screenshot : play_in_window)(flags, launch_of(flags));
        return 0;
    } catch (const CLI::ParseError& error) {
        return parser.exit(error, out, err) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        err << "teahouse: " << base::describe_failure(error) << '\n';
        return dynamic_cast<const base::InputError*>(&error) != nullptr ? 2 : 1;
    }
}

}  // namespace teahouse::app
