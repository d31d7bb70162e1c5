#include "src/app/friends/table_words.h"

#include <fmt/format.h>

#include "src/app/core/captions.h"

namespace teahouse::app {
namespace {

using Connection = net::Client::Status;

template <typename Value>
using PerProposal = base::EnumArray<net::Proposal, Value, 3>;

Prompt closed_prompt(const OnlineSeat& seat) {
    const net::Client& client = seat.client();
    if (client.dismissal() == net::Dismissal::Replaced) {
        return {"Seated elsewhere", "You have come to this seat in another window or tab."};
    }
    if (client.dismissal() == net::Dismissal::NoTable) {
        return {
            "No such table",
            "The table has been closed, or the link is not whole. Ask your friend for a new one."};
    }
    const std::string why = client.trouble().empty() ? "" : sentence(client.trouble());
    if (client.dismissal() || seat.has_table()) {
        return {"Not connected", why};
    }
    return {"No answer", fmt::format("Teahouse could not reach a table at {}. {}",
                                     client.ticket().link.server.authority(), why)};
}

Prompt ending_prompt(const OnlineSeat& seat) {
    const std::optional<Player> winner = winner_of(seat.state().ending->result);
    const std::string heading = !winner                     ? "A draw"
                                : winner == seat.own_side() ? "You win"
                                                            : seat.name_of(*winner) + " wins";
    return {heading, ending_words(seat.record())};
}

Prompt turn_prompt(const OnlineSeat& seat) {
    const rules::Referee& referee = seat.referee();
    const bool is_own = seat.own_side() == seat.actor();
    const std::string name = seat.name_of(seat.actor());
    const std::string heading = is_own ? "Your turn" : name + "'s turn";
    if (referee.is_in_opening()) {
        return {heading, is_own ? opening_instruction(seat.record(), referee)
                                : name + ' ' + opening_doing(referee)};
    }
    if (!seat.own_side()) {
        return {heading, "You are watching."};
    }
    if (is_own && !referee.position().forbidden_moves().empty()) {
        return {heading, "A red cross marks a foul: Black may not play there."};
    }
    return {heading, fmt::format("You are {}.", side_name(seat.record(), *seat.own_side()))};
}

}  // namespace

PerPlayer<std::string> spoken_names(const OnlineSeat& seat) {
    PerPlayer<std::string> names;
    for (const Player player : rules::both_players) {
        names[player] = seat.own_side() == player ? "You" : seat.name_of(player);
    }
    return names;
}

Prompt prompt_of(const OnlineSeat& seat) {
    const net::Client& client = seat.client();
    const bool is_replaced = client.dismissal() == net::Dismissal::Replaced;
    if (seat.has_table() && seat.is_over() && !is_replaced) {
        return ending_prompt(seat);
    }
    if (seat.is_closed()) {
        return closed_prompt(seat);
    }
    if (!seat.has_table()) {
        const std::string server = client.ticket().link.server.authority();
        return {
            "Connecting",
            client.trouble().empty()
                ? fmt::format("Looking for the table at {}.", server)
                : fmt::format("The table at {} does not answer yet. Teahouse keeps trying.{}",
                              server, client.ticket().is_returning ? " Your seat is kept." : "")};
    }
    if (client.status() != Connection::Connected) {
        return {
            "Connection lost",
            fmt::format("Teahouse keeps trying.{}{}", seat.own_side() ? " Your seat is kept." : "",
                        client.action_under_way() ? " So is your move." : "")};
    }
    if (seat.is_waiting()) {
        return {"Waiting", "The game begins when a friend opens the link."};
    }
    return turn_prompt(seat);
}

std::string_view title_of(net::Proposal proposal) {
    return PerProposal<std::string_view>{{"Draw", "Take-Back", "Rematch"}}[proposal];
}

std::string proposal_text(const OnlineSeat& seat) {
    constexpr PerProposal<std::string_view> theirs{
        {"offers a draw", "asks to take a move back", "asks for a rematch"}};
    constexpr PerProposal<std::string_view> own{
        {"offered a draw", "asked to take a move back", "asked for a rematch"}};
    const std::optional<net::Pending>& pending = seat.state().pending;
    if (!pending || seat.is_closed()) {
        return {};
    }
    return seat.client().seat() == pending->by
               ? fmt::format("You have {}.", own[pending->proposal])
               : fmt::format("{} {}.", seat.name_of(pending->by), theirs[pending->proposal]);
}

std::string declined_text(const OnlineSeat& seat, net::Proposal proposal) {
    constexpr PerProposal<std::string_view> wishes{
        {"would rather play on", "wants the move to stand", "does not want a rematch"}};
    return fmt::format("{} {}.", seat.name_of(opponent(seat.own_side().value_or(Player::One))),
                       wishes[proposal]);
}

std::vector<std::string> company_lines(const OnlineSeat& seat) {
    const bool is_connected = seat.client().status() == Connection::Connected;
    std::vector<std::string> lines;
    for (const rules::SeatId each : rules::both_seats) {
        const net::Presence presence = seat.state().seats[each].presence;
        if (presence == net::Presence::Left) {
            lines.push_back(seat.name_of(each) + " has left.");
        } else if (presence == net::Presence::Away && is_connected) {
            lines.push_back(seat.name_of(each) + " is not connected. The seat is kept.");
        }
    }
    if (seat.is_over() && !is_connected && lines.empty()) {
        lines.emplace_back("The table cannot be reached just now.");
    }
    if (const int watchers = seat.state().watchers; watchers > 0 && is_connected) {
        lines.push_back(fmt::format("{} watching.", watchers));
    }
    return lines;
}

std::string connection_text(const OnlineSeat& seat) {
    if (seat.is_closed()) {
        return seat.has_table() && !seat.client().dismissal() && seat.is_over()
                   ? "The table is closed"
                   : "Not connected";
    }
    if (seat.client().status() != Connection::Connected) {
        return "Connecting...";
    }
    const OwnServer* const server = seat.own_server();
    return server != nullptr ? fmt::format("Listening on port {}", server->local_url.port)
                             : "Connected";
}

}  // namespace teahouse::app
