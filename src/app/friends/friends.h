#pragma once

#include <memory>
#include <optional>
#include <string>

#include "src/app/friends/online_seat.h"

namespace teahouse::app {

/// Opens, joins and leaves tables on a server, one at a time. It lasts as long as the program, so
/// that no menu, boss key or other screen can drop a table.
class Friends {
public:
    explicit Friends(Context& context) : context_(context) {}

    /// Also while the window is hidden.
    void tick();

    /// What the hall's sign leads to.
    void show_choices();
    /// On the terms of the settings.
    void invite();
    /// `text` is a link as it was pasted.
    void join(const std::string& text);
    /// Does nothing unless a table's link is on it.
    void join_by_clipboard();
    /// Goes back to the game that the program's last run was in the middle of, if there is one.
    void resume();
    void show_table();
    /// Gives up the seat, and closes a table that this program holds.
    void leave();

    /// Null unless it is at a table.
    const OnlineSeat* seat() const { return seat_.get(); }

private:
    bool is_open_for_play();
    std::optional<net::Url> server_for_invitation();
    void come_to(const net::Link& link);
    void come_back(const storage::KeptSeat& kept);
    void sit(net::Ticket ticket, storage::KeptSeat kept, std::unique_ptr<OwnServer> server);
    void give_up_on_page_server();

    Context& context_;
    /// Shared with its screen, which goes a moment later.
    std::shared_ptr<OnlineSeat> seat_;
    /// It is still saying goodbye.
    std::shared_ptr<OnlineSeat> left_seat_;
    /// The link has not yet been shown of a table that this program has opened.
    bool owes_link_ = false;
};

}  // namespace teahouse::app
