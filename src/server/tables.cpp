#include "src/server/tables.h"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "src/net/link.h"

namespace teahouse::server {
namespace {

using net::Dismissal;

constexpr Milliseconds between_sweeps{50};
constexpr Milliseconds between_tries_to_save{1000};
constexpr double phrases_per_second = 0.5;
constexpr double phrases_at_once = 4;

net::Goodbye disk_goodbye() {
    return {Dismissal::Full, "the server cannot write to its disk"};
}

}  // namespace

Tables::Tables(const Limits& limits, Journal* journal, Now now, Warn warn)
    : limits_(limits),
      journal_(journal),
      now_(std::move(now)),
      warn_(warn ? std::move(warn) : [](const std::string& /*warning*/) {}),
      tables_(journal != nullptr ? journal->load(now_(), warn_) : TablesByCode{}) {}

void Tables::opened(SocketId socket, std::string_view target) {
    const double rate = limits_.messages_per_second;
    visitors_.emplace(socket,
                      Visitor{net::code_in(target).value_or(""), now_(), Allowance(rate, 2 * rate),
                              Allowance(phrases_per_second, phrases_at_once)});
}

void Tables::received(SocketId socket, std::string_view text) {
    const auto found = visitors_.find(socket);
    if (found == visitors_.end()) {
        return;
    }
    if (!found->second.messages.take(now_())) {
        dismiss(socket, {Dismissal::TooFast, fmt::format("the limit is {} messages a second",
                                                         limits_.messages_per_second)});
        return;
    }
    try {
        const net::VisitorMessage message = net::read_visitor_message(text);
        if (std::holds_alternative<net::Hello>(message) == found->second.is_welcome) {
            throw base::InputError("a hello must come first, and only once");
        }
        std::visit([&](const auto& one) { this->take(socket, one); }, message);
    } catch (const net::VersionError& error) {
        dismiss(socket, {Dismissal::Version, error.what()});
    } catch (const base::InputError& error) {
        dismiss(socket, {Dismissal::BadMessage, error.what()});
    }
}

void Tables::closed(SocketId socket) {
    const auto gone = visitors_.extract(socket);
    if (!gone || !gone.mapped().is_welcome) {
        return;
    }
    const Visitor& visitor = gone.mapped();
    company_[visitor.code].erase(socket);
    Table& table = table_at(visitor.code);
    if (const std::optional<SeatId> seat = table.seat_of(visitor.secret)) {
        table.set_present(*seat, false);
    }
    unshown_.insert(visitor.code);
}

std::vector<sockets::Outgoing> Tables::settle() {
    if (now_() >= next_sweep_) {
        next_sweep_ = now_() + between_sweeps;
        sweep();
    }
    if (save()) {
        for (const std::string& code : std::exchange(unshown_, {})) {
            show(code);
        }
    }
    return std::exchange(outbox_, {});
}

void Tables::wind_up() {
    for (const auto& [code, table] : tables_) {
        if (table_at(code).state().is_clock_running) {
            unsaved_.insert(code);
        }
    }
    save();
}

void Tables::take(SocketId socket, const net::Ping& ping) {
    send(socket, ping);
}

void Tables::take(SocketId socket, const net::Hello& hello) {
    const std::string code = visitors_.at(socket).code;
    if (const std::optional<net::Goodbye> goodbye = find_or_open(code, hello)) {
        dismiss(socket, *goodbye);
        return;
    }
    Table& table = table_at(code);
    if (!table.seat_of(hello.secret) && !hello.secret.empty() && table.free_seat() &&
        !table.is_abandoned()) {
        table.take_seat(hello.terms ? hello.seat : *table.free_seat(), hello.secret, hello.name);
        unsaved_.insert(code);
    }
    if (table.seat_of(hello.secret)) {
        welcome(socket, hello.secret);
    } else if (count_watchers(code) < limits_.watchers) {
        welcome(socket, "");
    } else {
        dismiss(socket, {Dismissal::Full, "both seats are taken, and no more can watch"});
    }
}

void Tables::take(SocketId socket, const net::Request& request) {
    const Visitor& visitor = visitors_.at(socket);
    Table& table = table_at(visitor.code);
    const std::optional<SeatId> seat = table.seat_of(visitor.secret);
    if (!seat) {
        send(socket, net::Refused{request.id, "you are only watching"});
        return;
    }
    try {
        table.carry_out(*seat, request);
        unsaved_.insert(visitor.code);
    } catch (const base::InputError& error) {
        send(socket, net::Refused{request.id, error.what()});
    }
}

void Tables::take(SocketId socket, const net::Say& say) {
    Visitor& visitor = visitors_.at(socket);
    const std::optional<SeatId> seat = tables_.at(visitor.code).seat_of(visitor.secret);
    if (!seat || !visitor.phrases.take(now_())) {
        send(socket, net::Refused{0, seat ? "that is a lot of talk" : "you are only watching"});
        return;
    }
    for (const SocketId listener : company_[visitor.code]) {
        send(listener, net::Said{*seat, say.phrase});
    }
}

std::optional<net::Goodbye> Tables::find_or_open(const std::string& code, const net::Hello& hello) {
    if (next_save_) {
        return disk_goodbye();
    }
    if (const auto found = tables_.find(code); found != tables_.end()) {
        if (hello.terms && !found->second.seat_of(hello.secret)) {
            return net::Goodbye{Dismissal::Taken, "another table has that code"};
        }
        return std::nullopt;
    }
    if (!hello.terms || !net::is_key(code)) {
        return net::Goodbye{Dismissal::NoTable, "there is no such table; it may have been closed"};
    }
    if (std::ssize(tables_) >= limits_.tables && !make_room()) {
        return net::Goodbye{Dismissal::Full, "the server has no room for another table"};
    }
    tables_.try_emplace(code, *hello.terms, now_());
    return std::nullopt;
}

/// Closes the table whose game has been over for longest, of those where nobody is.
bool Tables::make_room() {
    const TablesByCode::value_type* oldest = nullptr;
    for (const auto& entry : tables_) {
        const auto& [code, table] = entry;
        if (table.state().ending && company_[code].empty() &&
            (oldest == nullptr || table.last_change() < oldest->second.last_change())) {
            oldest = &entry;
        }
    }
    if (oldest == nullptr) {
        return false;
    }
    close_table(std::string(oldest->first), "");
    return true;
}

void Tables::welcome(SocketId socket, const std::string& secret) {
    Visitor& visitor = visitors_.at(socket);
    std::set<SocketId>& company = company_[visitor.code];
    Table& table = tables_.at(visitor.code);
    if (const std::optional<SeatId> seat = table.seat_of(secret)) {
        const auto earlier = std::ranges::find_if(
            company, [&](SocketId other) { return visitors_.at(other).secret == secret; });
        if (earlier != company.end()) {
            dismiss(*earlier, {Dismissal::Replaced, "this seat has been opened somewhere else"});
        }
        table.set_present(*seat, true);
    }
    visitor.is_welcome = true;
    visitor.secret = secret;
    company.insert(socket);
    outbox_.push_back({socket, table.saved().welcome});
    unshown_.insert(visitor.code);
}

int Tables::count_watchers(const std::string& code) {
    return static_cast<int>(std::ranges::count_if(
        company_[code], [this](SocketId socket) { return visitors_.at(socket).secret.empty(); }));
}

Table& Tables::table_at(const std::string& code) {
    Table& table = tables_.at(code);
    if (!next_save_ && table.advance(now_())) {
        unsaved_.insert(code);
    }
    return table;
}

void Tables::send(SocketId socket, const net::ServerMessage& message) {
    outbox_.push_back({socket, net::write_server_message(message)});
}

void Tables::dismiss(SocketId socket, const net::Goodbye& goodbye) {
    outbox_.push_back({socket, net::write_server_message(goodbye), true});
    closed(socket);
}

/// Nobody may see what is not on the disk. They come back by themselves.
void Tables::dismiss_all() {
    std::erase_if(outbox_, [](const sockets::Outgoing& outgoing) { return !outgoing.is_last; });
    while (!visitors_.empty()) {
        dismiss(visitors_.begin()->first, disk_goodbye());
    }
}

void Tables::close_table(const std::string& code, std::string_view reason) {
    while (!company_[code].empty()) {
        dismiss(*company_[code].begin(), {Dismissal::NoTable, std::string(reason)});
    }
    company_.erase(code);
    tables_.erase(code);
    unsaved_.insert(code);
}

void Tables::sweep() {
    const Milliseconds now = now_();
    std::vector<SocketId> silent;
    for (const auto& [socket, visitor] : visitors_) {
        if (!visitor.is_welcome && now - visitor.came_at > limits_.greeting) {
            silent.push_back(socket);
        }
    }
    for (const SocketId socket : silent) {
        dismiss(socket, {Dismissal::Slow, "no hello came in time"});
    }
    if (next_save_) {
        return;
    }
    std::vector<std::pair<std::string, std::string_view>> closing;
    for (auto& [code, table] : tables_) {
        if (table.advance(now)) {
            unsaved_.insert(code);
        }
        const Milliseconds limit = table.is_playing() ? limits_.idle_game : limits_.idle_table;
        if (table.is_abandoned() && !unsaved_.contains(code)) {
            closing.emplace_back(code, "the table is closed");
        } else if (now - table.last_change() > limit) {
            closing.emplace_back(code, "the table was idle for too long, and is closed");
        }
    }
    for (const auto& [code, reason] : closing) {
        close_table(code, reason);
    }
}

/// Returns whether everything is on the disk.
bool Tables::save() {
    if (next_save_ ? now_() < *next_save_ : unsaved_.empty()) {
        return !next_save_;
    }
    const std::set<std::string> changed = std::exchange(unsaved_, {});
    unshown_.insert(changed.begin(), changed.end());
    try {
        write_down(changed);
    } catch (const platform::FileError& error) {
        if (!std::exchange(next_save_, now_() + between_tries_to_save)) {
            warn_(
                fmt::format("play is stopped, since the tables cannot be saved: {}", error.what()));
            dismiss_all();
        }
        return false;
    }
    if (std::exchange(next_save_, std::nullopt)) {
        warn_("the tables are saved, and play goes on");
        for (auto& [code, table] : tables_) {
            table.hold_clocks(now_());
        }
    }
    return true;
}

void Tables::write_down(const std::set<std::string>& codes) {
    if (journal_ == nullptr) {
        return;
    }
    for (const std::string& code : codes) {
        if (const auto found = tables_.find(code); found != tables_.end()) {
            journal_->put(code, found->second);
        } else {
            journal_->erase(code);
        }
    }
    journal_->commit();
}

void Tables::show(const std::string& code) {
    const auto found = tables_.find(code);
    if (found == tables_.end()) {
        return;
    }
    const Table& table = found->second;
    net::State state = table.state();
    state.watchers = count_watchers(code);
    for (const SocketId socket : company_[code]) {
        state.seat = table.seat_of(visitors_.at(socket).secret);
        state.done = state.seat ? table.saved().claims[*state.seat].done : 0;
        send(socket, state);
    }
}

}  // namespace teahouse::server
