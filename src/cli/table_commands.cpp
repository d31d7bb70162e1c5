#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "ai/levels.h"
#include "rules/notation.h"
#include "rules/variants.h"
#include "src/cli/commands.h"
#include "src/cli/match_plan.h"
#include "src/net/client.h"
#include "src/seats/engine_seat.h"
#include "src/sockets/dialer.h"

namespace teahouse::cli {
namespace {

using rules::Milliseconds;
using Status = net::Client::Status;

constexpr Milliseconds longest_outage = std::chrono::minutes(10);
constexpr Milliseconds longest_farewell{2000};
/// Keeps within a server's usual limit on messages.
constexpr Milliseconds between_actions{10};

Milliseconds time_now() {
    return std::chrono::duration_cast<Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

[[noreturn]] void fail_as_ended(const net::Client& client) {
    if (client.dismissal() == net::Dismissal::NoTable && !client.has_table()) {
        throw base::InputError(client.trouble());
    }
    throw std::runtime_error(client.trouble());
}

net::Client come_to_table(net::Ticket ticket) {
    net::Client client(std::move(ticket), sockets::make_transport());
    for (client.poll(time_now()); !client.has_table(); client.poll(time_now())) {
        if (client.status() == Status::Ended) {
            fail_as_ended(client);
        }
        client.wait_for(Milliseconds(20));
    }
    return client;
}

void check_level(ai::Level level, rules::GameKind game) {
    if (info_of(ai::info_of(level).game).family != info_of(game).family) {
        throw base::InputError(fmt::format("level {} does not play {}", ai::info_of(level).name,
                                           rules::title_of(game)));
    }
}

/// The computer in a seat, for one game.
class Sitter {
public:
    Sitter(net::Client client, const Options& options, std::ostream& err)
        : client_(std::move(client)),
          engine_(seats::make_engine_seat(strength_of(options), limits_of(options))),
          err_(err) {}

    rules::Record play() {
        while (!client_.state().ending) {
            mind_connection();
            mind_proposal();
            take_turn();
            client_.poll(time_now());
        }
        thought_.reset();
        rules::Record record = client_.record();
        leave();
        return record;
    }

private:
    void mind_connection() {
        if (client_.status() == Status::Ended) {
            fail_as_ended(client_);
        }
        if (client_.status() == Status::Connected) {
            cut_off_at_.reset();
        } else if (!cut_off_at_) {
            cut_off_at_ = time_now();
            err_ << "teahouse-cli: " << client_.trouble() << "; trying again\n";
        } else if (time_now() - *cut_off_at_ > longest_outage) {
            fail_as_ended(client_);
        }
    }

    /// It grants a take-back, as it does on its own board, and plays on for a win.
    void mind_proposal() {
        const std::optional<net::Pending> pending = client_.state().pending;
        if (pending && client_.is_settled()) {
            client_.answer(pending->proposal == net::Proposal::TakeBack);
        }
    }

    void take_turn() {
        if (!client_.may_act() || !client_.is_settled() || thought_step_ != client_.state().step) {
            thought_.reset();
        }
        if (!client_.may_act() || !client_.is_settled() || time_now() < next_action_) {
            client_.wait_for(client_.may_act() ? Milliseconds(2) : Milliseconds(100));
            return;
        }
        if (!thought_) {
            thought_step_ = client_.state().step;
            thought_.emplace(engine_->ask(client_.referee(), client_.clock(*client_.seat())));
        }
        if (const std::optional<seats::Answer>& answer = thought_->wait_for(Milliseconds(20))) {
            if (!answer->action) {
                throw std::runtime_error("the engine has failed: " + answer->failure);
            }
            client_.act(*answer->action);
            next_action_ = time_now() + between_actions;
            thought_.reset();
        }
    }

    void leave() {
        client_.leave();
        const Milliseconds give_up = time_now() + longest_farewell;
        while (!client_.is_settled() && time_now() < give_up) {
            client_.wait_for(Milliseconds(20));
            client_.poll(time_now());
        }
    }

    net::Client client_;
    std::unique_ptr<seats::Seat> engine_;
    std::ostream& err_;
    std::optional<seats::Thought> thought_;
    int thought_step_ = 0;
    Milliseconds next_action_{};
    std::optional<Milliseconds> cut_off_at_;
};

net::Terms terms_of(const Options& options, const rules::Record& record) {
    net::Terms terms{rules::referee_of(record), time_control_of(options), record.first_colour};
    if (options.opening) {
        const rules::Position& start = record.game.start();
        terms.start = rules::Referee(start, opening_rule_of(options, start));
        for (const rules::Move move : record.game.moves()) {
            terms.start.act(rules::Action::play(move));
        }
    }
    return terms;
}

}  // namespace

Answer host(const Options& options, std::ostream& out, std::ostream& err) {
    const net::Link link{net::parse_url(options.link), net::new_key()};
    const net::Terms terms = terms_of(options, open_with_notes(options, err));
    if (const ai::Strength strength = strength_of(options);
        std::holds_alternative<ai::Level>(strength)) {
        check_level(std::get<ai::Level>(strength), terms.start.position().kind());
    }
    net::Client client = come_to_table(
        {link, net::new_key(), options.name, terms, terms.start.seat_of(rules::Player::One)});
    out << link.text() << '\n' << std::flush;
    return shown(Sitter(std::move(client), options, err).play());
}

Answer join(const Options& options, std::ostream& err) {
    const net::Link link = net::parse_link(options.link);
    if (const ai::Strength strength = strength_of(options);
        std::holds_alternative<ai::Level>(strength)) {
        // From a look first, since a seat cannot be given back.
        check_level(std::get<ai::Level>(strength),
                    come_to_table({link}).referee().position().kind());
    }
    net::Client client = come_to_table({link, net::new_key(), options.name});
    if (!client.seat()) {
        throw std::runtime_error("the table has no free seat");
    }
    return shown(Sitter(std::move(client), options, err).play());
}

}  // namespace teahouse::cli
