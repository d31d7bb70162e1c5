#include "src/app/friends/friends.h"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/widgets/dialog.h"
#include "src/app/core/captions.h"
#include "src/app/core/owner.h"
#include "src/app/friends/friends_dialogs.h"
#include "src/app/friends/friends_screen.h"
#include "src/app/friends/invite_dialog.h"
#include "src/app/friends/link_dialog.h"

namespace teahouse::app {
namespace {

void tell_failure(Context& context, std::string title, std::string text) {
    context.host.show(std::make_unique<render::MessageBox>(std::move(title), std::move(text)));
}

/// The file can be edited, so a link in it may be broken.
std::optional<net::Link> link_of(const storage::KeptSeat& kept) {
    try {
        return net::is_key(kept.secret) ? std::optional(net::parse_link(kept.link)) : std::nullopt;
    } catch (const base::InputError&) {
        return std::nullopt;
    }
}

/// A secret goes only to the server that it was made for. A table of this program's own has a
/// second address, the one that guests use.
std::optional<storage::KeptSeat> kept_seat_at(storage::Storage& storage, const net::Link& link) {
    for (storage::KeptSeat& kept : storage.load_seats()) {
        const std::optional<net::Link> known = link_of(kept);
        if (known == link || (known && known->code == link.code && !kept.listened_on.empty())) {
            return std::move(kept);
        }
    }
    return std::nullopt;
}

std::optional<storage::KeptSeat> latest_kept_seat(storage::Storage& storage) {
    const std::vector<storage::KeptSeat> seats = storage.load_seats();
    return !seats.empty() && link_of(seats.front()) ? std::optional(seats.front()) : std::nullopt;
}

}  // namespace

void Friends::tick() {
    if (left_seat_) {
        left_seat_->tick();
        if (left_seat_->has_left()) {
            left_seat_.reset();
        }
    }
    if (!seat_) {
        return;
    }
    seat_->tick();
    if (owes_link_ && seat_->has_table()) {
        owes_link_ = false;
        context_.host.show(std::make_unique<LinkDialog>(context_, seat_));
    } else if (owes_link_ && seat_->is_closed()) {
        give_up_on_page_server();
    }
}

void Friends::show_choices() {
    if (!is_open_for_play()) {
        return;
    }
    if (seat_) {
        return show_table();
    }
    std::vector<FriendsDialog::Choice> choices{
        {"Invite a Friend...", "Choose a game, and get a link to send.",
         [this] {
             context_.host.show(std::make_unique<InviteDialog>(context_, [this] { invite(); }));
         }},
        {"Join a Friend...", "Paste the link that you were sent.",
         [this] { ask_for_link(context_, [this](const std::string& text) { join(text); }); }},
        {"Settings...", "Your name, and where your tables are held.",
         [this] { context_.host.show(std::make_unique<FriendsSettingsDialog>(context_)); }, true}};
    if (const std::optional<storage::KeptSeat> kept = latest_kept_seat(context_.storage)) {
        choices.insert(kept->is_between_games ? choices.end() - 1 : choices.begin(),
                       {"Back to the Last Table", "Your seat there has been kept.",
                        [this, kept] { come_back(*kept); }});
    }
    context_.host.show(std::make_unique<FriendsDialog>(std::move(choices)));
}

void Friends::invite() {
    const ini::FriendsSettings& settings = context_.settings.friends;
    left_seat_.reset();  // It may still have the port.
    std::unique_ptr<OwnServer> server;
    std::optional<net::Url> url;
    try {
        url = server_for_invitation();
        if (!url) {
            server = context_.network->listen(settings.address,
                                              static_cast<std::uint16_t>(settings.port),
                                              context_.storage.home().tables);
            url = server->local_url;
        }
    } catch (const std::runtime_error& error) {
        return tell_failure(
            context_, "No Table",
            sentence(error.what()) + " Friends > Settings says where your tables are held.");
    }
    const bool begins = settings.seat == ini::ClubSeat::Flip
                            ? context_.random.coin()
                            : settings.seat == ini::ClubSeat::First;
    const Record game = invited_game(context_.settings);
    net::Ticket ticket{.link = {*url, net::new_key()},
                       .secret = net::new_key(),
                       .name = own_name(context_, "Host"),
                       .terms = net::Terms{rules::Referee(game.game.start(), game.opening),
                                           game.time_control, game.first_colour},
                       .seat = begins ? rules::SeatId::First : rules::SeatId::Second};
    storage::KeptSeat kept{.link = ticket.link.text(),
                           .secret = ticket.secret,
                           .listened_on = server ? settings.address : "",
                           .is_between_games = true};
    sit(std::move(ticket), std::move(kept), std::move(server));
    owes_link_ = true;
}

void Friends::join(const std::string& text) {
    if (!is_open_for_play()) {
        return;
    }
    net::Link link;
    try {
        link = net::parse_link(text);
    } catch (const base::InputError& error) {
        return tell_failure(context_, "Not Joined", sentence(error.what()));
    }
    if (seat_ && seat_->link().code == link.code && !seat_->is_closed()) {
        return show_table();
    }
    const auto change_tables = [this, link] {
        leave();
        come_to(link);
    };
    if (!seat_ || !seat_->has_table() || !seat_->own_side() || seat_->is_over()) {
        return change_tables();
    }
    context_.host.show(std::make_unique<render::MessageBox>(
        "Another Table",
        seat_->is_waiting() ? "Close your own table, and go to this one?"
                            : "You are in the middle of a game. Resign it, and go to this table?",
        Menu{{.label = "Go", .action = change_tables}, {.label = "Stay"}}));
}

void Friends::join_by_clipboard() {
    if (const std::string text = context_.is_locked ? "" : context_.clipboard.get();
        net::looks_like_link(text)) {
        join(text);
    }
}

void Friends::resume() {
    if (context_.network == nullptr) {
        return;
    }
    if (const std::optional<storage::KeptSeat> kept = latest_kept_seat(context_.storage);
        kept && !kept->is_between_games) {
        come_back(*kept);
    }
}

void Friends::show_table() {
    if (seat_) {
        context_.host.visit(std::make_unique<FriendsScreen>(context_, *this, seat_));
    } else {
        context_.host.go_to_hall();
    }
}

void Friends::leave() {
    if (!seat_) {
        return;
    }
    owes_link_ = false;
    // A seat that has gone to another window is that window's to give up.
    if (seat_->client().dismissal() != net::Dismissal::Replaced) {
        seat_->leave();
        left_seat_ = seat_;
    }
    if (seat_->own_server() != nullptr) {
        context_.host.notify("The table is closed, and Teahouse has stopped listening.");
    }
    seat_.reset();
    context_.network->note_table(std::nullopt);
    context_.host.go_to_hall();
}

bool Friends::is_open_for_play() {
    if (context_.network == nullptr) {
        tell_failure(context_, "Friends", "This run of Teahouse has no network.");
        return false;
    }
    return !turns_away(context_);
}

/// Nothing if this program is to hold the table itself.
std::optional<net::Url> Friends::server_for_invitation() {
    const std::string& named = context_.settings.friends.server;
    return named.empty() ? context_.network->page_server() : net::parse_url(named);
}

void Friends::come_to(const net::Link& link) {
    if (const std::optional<storage::KeptSeat> kept = kept_seat_at(context_.storage, link)) {
        return come_back(*kept);
    }
    const std::string secret = net::new_key();
    sit({.link = link, .secret = secret, .name = own_name(context_, "Guest")},
        {.link = link.text(), .secret = secret, .is_between_games = true}, nullptr);
}

void Friends::come_back(const storage::KeptSeat& kept) {
    const net::Link link = *link_of(kept);
    std::unique_ptr<OwnServer> server;
    if (!kept.listened_on.empty()) {
        try {
            server = context_.network->listen(kept.listened_on, link.server.port,
                                              context_.storage.home().tables);
        } catch (const std::runtime_error& error) {
            // Another copy of the program may be holding the table.
            context_.host.notify(sentence(error.what()));
        }
    }
    sit({.link = link,
         .secret = kept.secret,
         .name = own_name(context_, "Guest"),
         .is_returning = true},
        kept, std::move(server));
}

void Friends::sit(net::Ticket ticket, storage::KeptSeat kept, std::unique_ptr<OwnServer> server) {
    if (server) {
        context_.storage.log("listening on " + server->guest_url.authority());
    }
    context_.network->note_table(ticket.link);
    seat_ = std::make_shared<OnlineSeat>(context_, std::move(ticket), std::move(kept),
                                         std::move(server));
    context_.host.go_to_hall();
    show_table();
}

/// A page may well have come from a plain web server. Other failures are for the table to show.
void Friends::give_up_on_page_server() {
    if (!context_.network->page_server() || !context_.settings.friends.server.empty() ||
        seat_->client().dismissal()) {
        return;
    }
    leave();
    tell_failure(context_, "No Table",
                 "A browser cannot hold a table itself, and the server of this page holds none. "
                 "Name a Teahouse server in Friends > Settings, or have your friend invite you "
                 "from Teahouse on a computer.");
}

}  // namespace teahouse::app
