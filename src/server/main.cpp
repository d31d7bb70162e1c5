#include <chrono>
#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>

#include "src/base/failure.h"
#include "src/base/flags.h"
#include "src/base/input_error.h"
#include "src/server/server.h"
#include "src/sockets/listener.h"

namespace teahouse::server {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;
constexpr int largest_limit = 1'000'000;

void tell(const std::string& text) {
    std::cerr << "teahouse-server: " + text + "\n";
}

void add_limits(CLI::App& app, Limits& limits) {
    const auto add_count = [&](const char* flag, int& count, int least, const char* summary) {
        app.add_option(flag, count, summary)
            ->check(CLI::Range(least, largest_limit))
            ->capture_default_str();
    };
    add_count("--max-tables", limits.tables, 1, "The most tables");
    add_count("--max-connections", limits.connections, 1, "The most connections");
    add_count("--max-watchers", limits.watchers, 0, "The most watchers at a table");
    add_count("--max-rate", limits.messages_per_second, 1, "Messages a second from a connection");
    app.add_option_function<int>(
           "--max-idle",
           [&limits](int seconds) {
               limits.idle_game = limits.idle_table = std::chrono::seconds(seconds);
           },
           "Seconds until a table where nothing happens is closed (a day; in a game, a week)")
        ->check(CLI::Range(1, INT32_MAX));
}

void announce(const Server& server, const Options& options) {
    std::cout << server.url().text() << '\n' << std::flush;
    if (server.guest_url() != server.url()) {
        tell("others on this network reach it at " + server.guest_url().text());
    }
    if (!options.web) {
        tell("no browser version is installed, so guests need Teahouse; --web names its folder");
    }
}

int serve(int argc, char** argv) {
    CLI::App app("Holds Teahouse's tables, and serves the browser version.", "teahouse-server");
    app.set_version_flag("--version", "teahouse-server " TEAHOUSE_VERSION);
    Options options{.warn = tell};
    int port = usual_port;
    std::optional<std::string> home;
    std::optional<std::string> web;
    app.add_option("--listen", options.address, "An address of this machine; 0.0.0.0 is all")
        ->capture_default_str();
    app.add_option("--port", port, "0 takes a free one")
        ->check(CLI::Range(0, UINT16_MAX))
        ->capture_default_str();
    app.add_option("--home", home, "The folder that the tables are kept in");
    app.add_option("--web", web, "The browser version's folder, if not the installed one");
    add_limits(app, options.limits);
    base::read_numbers_as_decimal(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_bad_input;
    }
    options.port = static_cast<std::uint16_t>(port);
    options.home =
        home ? platform::path_from_utf8(*home) : platform::user_folders().data / "teahouse-server";
    options.web = web ? platform::path_from_utf8(*web) : installed_web_folder();

    const Server server(options);
    sockets::wait_for_stop_signal([&] { announce(server, options); });
    return 0;
}

}  // namespace
}  // namespace teahouse::server

int main(int argc, char** argv) {
    using namespace teahouse;
    try {
        return server::serve(argc, argv);
    } catch (const std::exception& error) {
        server::tell(base::describe_failure(error));
        return dynamic_cast<const base::InputError*>(&error) != nullptr ? server::exit_bad_input
                                                                        : server::exit_failure;
    }
}
