#include "src/app/friends/online_seat.h"

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "src/app/core/captions.h"
#include "src/app/friends/friendly_games.h"
#include "src/app/friends/table_words.h"
#include "src/app/games/club/prompts.h"
#include "src/base/overloaded.h"

namespace teahouse::app {
namespace {

audio::Effect friendly_fanfare(rules::Ending ending, std::optional<Player> own_side) {
    const std::optional<Player> winner = winner_of(ending.result);
    if (!winner) {
        return audio::Effect::FanfareDraw;
    }
    return own_side == opponent(*winner) ? audio::Effect::FanfareLoss : audio::Effect::FanfareWin;
}

}  // namespace

OnlineSeat::OnlineSeat(Context& context, net::Ticket ticket, storage::KeptSeat kept,
                       std::unique_ptr<OwnServer> server)
    : context_(context),
      server_(std::move(server)),
      client_(std::move(ticket), context.network->make_transport()),
      kept_(std::move(kept)) {
    // Before the server hears of the secret, so that a crash cannot lose a seat that it has given.
    context_.storage.keep_seat(kept_);
}

void OnlineSeat::tick() {
    const bool has_changed = client_.poll(context_.network->now());
    if (has_changed && client_.has_table()) {
        catch_up();
    }
    if (has_changed) {
        keep();
    }
    if (left_at_) {
        return;
    }
    if (has_changed && has_table()) {
        if (const std::optional<net::State> before = std::exchange(told_, state())) {
            tell_changes(*before);
        }
        actions_told_ = client_.referee().actions().size();
    }
    for (const net::Notice& notice : client_.take_notices()) {
        catch_up();
        tell(notice);
    }
    call_back();
}

net::Link OnlineSeat::link() const {
    const net::Link& own = client_.ticket().link;
    return {server_ ? server_->guest_url : own.server, own.code};
}

bool OnlineSeat::is_awaited() const {
    if (is_closed() || !has_table()) {
        return !is_closed() && client_.ticket().is_returning;
    }
    return client_.seat() &&
           state().seats[other_seat(*client_.seat())].presence != net::Presence::Left;
}

std::optional<Player> OnlineSeat::own_side() const {
    return client_.seat() ? std::optional(referee_->side_of(*client_.seat())) : std::nullopt;
}

std::string OnlineSeat::name_of(rules::SeatId seat) const {
    const net::Occupant& occupant = state().seats[seat];
    if (occupant.presence == net::Presence::Free) {
        return "Free seat";
    }
    return occupant.name.empty() ? side_name(*record_, referee_->side_of(seat)) : occupant.name;
}

bool OnlineSeat::is_waiting() const {
    return has_table() && !is_over() &&
           std::ranges::count(state().seats.values, net::Presence::Free, &net::Occupant::presence) >
               0;
}

std::optional<net::Proposal> OnlineSeat::question() const {
    const std::optional<net::Pending>& pending = state().pending;
    const bool is_asked = pending && client_.seat() == other_seat(pending->by) &&
                          client_.is_settled() && !is_closed();
    return is_asked ? std::optional(pending->proposal) : std::nullopt;
}

std::string OnlineSeat::act(rules::Action action) {
    if (!client_.may_act()) {
        return {};
    }
    if (const std::optional<std::string> why = client_.referee().refusal(action)) {
        return sentence(*why);
    }
    client_.act(action);
    catch_up();
    return {};
}

void OnlineSeat::leave() {
    client_.leave();
    left_at_ = context_.network->now();
    keep();
}

bool OnlineSeat::has_left() const {
    using namespace std::chrono_literals;
    return left_at_ &&
           (client_.is_settled() || is_closed() || context_.network->now() - *left_at_ > 5s);
}

void OnlineSeat::catch_up() {
    if (!client_.has_table()) {
        return;
    }
    record_ = client_.record();
    referee_ = client_.referee();
    if (const std::optional<rules::Action> action = client_.action_under_way();
        action && !is_over() && !referee_->refusal(*action)) {
        rules::act(*record_, *action);
        referee_->act(*action);
    }
}

void OnlineSeat::tell_changes(const net::State& before) {
    const net::State& now = state();
    if (before.game != now.game) {
        context_.host.notify("The rematch begins, with the seats changed.");
        return;
    }
    for (const rules::SeatId seat : rules::both_seats) {
        if (before.seats[seat].presence == net::Presence::Free &&
            now.seats[seat].presence == net::Presence::Here) {
            context_.host.notify(name_of(seat) + " has sat down.");
            context_.speaker.play(audio::Effect::Gong);
        }
    }
    if (now.ending && !before.ending) {
        context_.speaker.play(friendly_fanfare(*now.ending, own_side()));
    }
    const std::size_t actions = client_.referee().actions().size();
    if (actions < actions_told_) {
        context_.host.notify("A move has been taken back.");
    } else if (actions == actions_told_ + 1 && !client_.action_under_way()) {
        if (std::string news = news_of_last_action(*record_, *referee_, spoken_names(*this));
            !news.empty()) {
            context_.host.notify(std::move(news));
        }
    }
    if (question() && before.pending != now.pending) {
        context_.speaker.play(audio::Effect::Chant);
        if (!is_in_view) {
            context_.host.notify(proposal_text(*this));
        }
    }
}

void OnlineSeat::tell(const net::Notice& notice) {
    constexpr std::size_t most_talk = 3;
    if (!has_table()) {
        return;
    }
    std::visit(
        base::Overloaded{[&](const net::Said& said) {
                             talk_.push_back(
                                 fmt::format("{}: {}", name_of(said.seat), words_of(said.phrase)));
                             if (talk_.size() > most_talk) {
                                 talk_.pop_front();
                             }
                         },
                         [&](const net::Refused& refused) {
                             context_.host.notify(sentence("that was not done: " + refused.reason));
                         },
                         [&](const net::Declined& declined) {
                             context_.host.notify(declined_text(*this, declined.proposal));
                         }},
        notice);
}

void OnlineSeat::keep() {
    storage::KeptSeat now = kept_;
    if (has_table() && own_side()) {
        now.is_between_games = is_over();
        if (is_over() && state().game > now.last_kept_game) {
            now.last_kept_game = state().game;
            keep_friendly_game(context_.storage, client_.record(), *own_side());
        }
    }
    const bool is_worth_keeping =
        !left_at_ && client_.dismissal() != net::Dismissal::NoTable && (!has_table() || own_side());
    if (is_worth_keeping && (now != kept_ || !is_kept_)) {
        context_.storage.keep_seat(now);
    } else if (!is_worth_keeping && is_kept_) {
        context_.storage.forget_seat(now.link);
    }
    kept_ = std::move(now);
    is_kept_ = is_worth_keeping;
}

void OnlineSeat::call_back() {
    using namespace std::chrono_literals;
    constexpr const char* call =
        "It is your turn at your friend's table. Friends, in the hall, leads back to it.";
    const net::Milliseconds now = context_.network->now();
    if (is_in_view || !client_.may_act()) {
        if (std::exchange(called_at_, std::nullopt)) {
            context_.host.withdraw(call);
        }
    } else if (!called_at_ || (state().is_clock_running && now - *called_at_ > 20s)) {
        called_at_ = now;
        context_.host.notify(call);
    }
}

}  // namespace teahouse::app
