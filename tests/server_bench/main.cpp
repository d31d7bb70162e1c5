// The server's two benchmarks, with real clients on 127.0.0.1.
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <map>
#include <optional>
#include <thread>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "src/sockets/descriptors.h"
#include "tests/server_bench/bout.h"
#include "tests/server_bench/server_process.h"
#include "tests/support/temp_folder.h"

namespace teahouse::testing {
namespace {

using namespace std::chrono_literals;
using Millis = std::chrono::duration<double, std::milli>;

std::vector<Bout> open_bouts(const net::Url& server, int count) {
    constexpr int files_of_a_bout = 8;
    sockets::make_room_for_sockets(count * files_of_a_bout);
    std::vector<Bout> bouts;
    bouts.reserve(count);
    for (int number = 0; number < count; ++number) {
        bouts.emplace_back(server, number);
    }
    return bouts;
}

/// Each table goes on once a second. Returns each move's time from being made until the mover has
/// its acknowledgement and the opponent has it on the board.
std::vector<double> relay_times(std::vector<Bout>& bouts, int seconds) {
    const BenchClock::time_point start = BenchClock::now();
    const auto tables = static_cast<std::ptrdiff_t>(bouts.size());
    std::map<Bout*, std::optional<BenchClock::time_point>> under_way;
    std::vector<double> times;
    for (std::ptrdiff_t turn = 0; turn < tables * seconds || !under_way.empty();) {
        for (; turn < tables * seconds && BenchClock::now() >= start + 1'000'000us * turn / tables;
             ++turn) {
            Bout& bout = bouts[turn % tables];
            bout.poll();
            if (!under_way.contains(&bout) && bout.is_settled()) {
                const BenchClock::time_point made = BenchClock::now();
                under_way[&bout] = bout.go_on() ? std::optional(made) : std::nullopt;
            }
        }
        std::this_thread::sleep_for(200us);
        std::erase_if(under_way, [&](const auto& entry) {
            const auto& [bout, made] = entry;
            bout->poll();
            if (bout->is_settled() && made) {
                times.push_back(Millis(BenchClock::now() - *made).count());
            }
            return bout->is_settled();
        });
    }
    return times;
}

void measure_load(int tables, int seconds) {
    const TempFolder home;
    const ServerProcess server(home.path(), 0);
    std::vector<Bout> bouts = open_bouts(server.url(), tables);
    const double cpu_before = server.cpu_seconds();
    std::vector<double> times = relay_times(bouts, seconds);
    std::ranges::sort(times);
    fmt::print("{} tables for {} s: {} moves\n", tables, seconds, times.size());
    fmt::print("relayed in ms: median {:.1f}, 99% {:.1f}, longest {:.1f}\n",
               times.at(times.size() / 2), times.at(times.size() * 99 / 100), times.back());
    fmt::print("server: {:.0f}% of one core, {:.0f} MB at most\n",
               (server.cpu_seconds() - cpu_before) / seconds * 100, server.peak_megabytes());
}

/// As fast as they can, until each has moved and then for `time`, so that moves are under way.
void play_for(std::vector<Bout>& bouts, BenchClock::duration time) {
    std::map<Bout*, int> unmoved;
    for (Bout& bout : bouts) {
        bout.reconnect_now();
        unmoved[&bout] = bout.latest().step;
    }
    BenchClock::time_point end = BenchClock::now() + time;
    while (!unmoved.empty() || BenchClock::now() < end) {
        std::this_thread::sleep_for(500us);
        for (Bout& bout : bouts) {
            bout.poll();
            if (bout.is_settled()) {
                bout.go_on();
            }
        }
        if (std::erase_if(unmoved, [](const auto& one) {
                return one.first->latest().step > one.second;
            }) > 0) {
            end = BenchClock::now() + time;
        }
    }
}

/// By the eyes of a new watcher, before the players can send anything again.
bool is_kept(const Bout& bout) {
    const net::State& told = bout.latest();
    const std::optional<net::State> kept = look_at(bout.link());
    return kept && kept->step >= told.step &&
           (kept->game > told.game || kept->actions.starts_with(told.actions));
}

bool survives_kills(int tables, int kills) {
    const TempFolder home;
    std::optional<ServerProcess> server(std::in_place, home.path(), 0);
    const int port = server->url().port;
    std::vector<Bout> bouts = open_bouts(server->url(), tables);
    rules::Random random(1);
    std::ptrdiff_t losses = 0;
    for (int kill = 0; kill < kills; ++kill) {
        play_for(bouts, 1ms * random.between(1, 100));
        std::this_thread::sleep_for(1us * random.below(2000));
        server.reset();
        std::ranges::for_each(bouts, &Bout::poll);
        server.emplace(home.path(), port);
        losses += tables - std::ranges::count_if(bouts, is_kept);
    }
    int steps = 0;
    for (const Bout& bout : bouts) {
        steps += bout.latest().step;
    }
    fmt::print("{} kills at {} tables: {} moves acknowledged, and {} times a table had lost any\n",
               kills, tables, steps, losses);
    return losses == 0;
}

int run_benchmark(int argc, char** argv) {
    CLI::App app("Measures teahouse-server.");
    app.require_subcommand(1);
    int busy_tables = 1000;
    int seconds = 120;
    CLI::App* const load = app.add_subcommand("load", "A move a second at every table");
    load->add_option("--tables", busy_tables)->check(CLI::PositiveNumber);
    load->add_option("--seconds", seconds)->check(CLI::PositiveNumber);
    int tables = 20;
    int kills = 100;
    CLI::App* const kill = app.add_subcommand("kill", "SIGKILL in mid-play, again and again");
    kill->add_option("--tables", tables)->check(CLI::PositiveNumber);
    kill->add_option("--kills", kills)->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);
    if (load->parsed()) {
        measure_load(busy_tables, seconds);
        return 0;
    }
    return survives_kills(tables, kills) ? 0 : 1;
}

}  // namespace
}  // namespace teahouse::testing

int main(int argc, char** argv) try {
    return teahouse::testing::run_benchmark(argc, argv);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
