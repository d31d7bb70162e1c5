#include "tests/server_bench/bout.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rules/variants.h"
#include "src/sockets/dialer.h"

namespace teahouse::testing {
namespace {

using Status = net::Client::Status;

rules::Milliseconds bench_now() {
    return std::chrono::duration_cast<rules::Milliseconds>(BenchClock::now().time_since_epoch());
}

net::Client arrived(net::Ticket ticket) {
    net::Client client(std::move(ticket), sockets::make_transport());
    for (client.poll(bench_now()); client.status() == Status::Connecting;
         client.poll(bench_now())) {
        client.wait_for(rules::Milliseconds(10));
    }
    return client;
}

std::array<net::Client, 2> seated(const net::Url& server, int number) {
    const rules::Variant& variant = rules::all_variants()[number % rules::all_variants().size()];
    const net::Terms terms{rules::Referee(variant.start(), variant.openings.back()),
                           {std::chrono::hours(1), std::chrono::seconds(1)}};
    const net::Link link{server, net::new_key()};
    return {arrived({link, net::new_key(), "Host", terms}),
            arrived({link, net::new_key(), "Guest"})};
}

/// Trying a few places costs less than listing them all.
rules::Action any_action(const rules::Referee& referee, rules::Random& random) {
    const int places =
        referee.position().visit([](const auto& board) { return board.move_count(); });
    for (int tries = 0; tries < 20; ++tries) {
        const rules::Action action = rules::Action::play({random.below(places)});
        if (!referee.refusal(action)) {
            return action;
        }
    }
    return random.pick(referee.legal_actions());
}

}  // namespace

std::optional<net::State> look_at(const net::Link& link) {
    const net::Client watcher = arrived({link});
    return watcher.has_table() ? std::optional(watcher.state()) : std::nullopt;
}

Bout::Bout(const net::Url& server, int number) : players_(seated(server, number)), random_(number) {
    poll();
}

const net::State& Bout::latest() const {
    return players_[players_[0].state().step < players_[1].state().step ? 1 : 0].state();
}

void Bout::poll() {
    for (net::Client& player : players_) {
        player.poll(bench_now());
        if (player.status() == Status::Ended) {
            throw std::runtime_error("a client has given up: " + player.trouble());
        }
        if (player.is_settled() && player.state().pending &&
            player.state().pending->by != player.seat()) {
            player.answer(true);
        }
    }
}

void Bout::reconnect_now() {
    std::ranges::for_each(players_, &net::Client::try_again);
}

bool Bout::is_settled() const {
    return std::ranges::all_of(players_, [this](const net::Client& player) {
        return player.status() == Status::Connected && player.is_settled() &&
               (player.is_playing() || player.state().ending) && !player.state().pending &&
               player.state().step == latest().step;
    });
}

bool Bout::go_on() {
    for (net::Client& player : players_) {
        if (player.may_act()) {
            player.act(any_action(player.referee(), random_));
            return true;
        }
    }
    players_[0].propose(net::Proposal::Rematch);
    return false;
}

}  // namespace teahouse::testing
