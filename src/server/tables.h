#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/server/allowance.h"
#include "src/server/journal.h"
#include "src/server/limits.h"
#include "src/server/table.h"
#include "src/sockets/service.h"

namespace teahouse::server {

using sockets::SocketId;

/// All the tables and their visitors, with no socket. Nothing goes out but through settle(), which
/// first puts every change on the disk.
class Tables : public sockets::Service {
public:
    using Now = std::function<Milliseconds()>;

    /// Resumes the tables of `journal`, which outlives it. With none, nothing is kept.
    Tables(const Limits& limits, Journal* journal, Now now, Warn warn = {});

    void opened(SocketId socket, std::string_view target) override;
    void received(SocketId socket, std::string_view text) override;
    void closed(SocketId socket) override;
    std::vector<sockets::Outgoing> settle() override;

    /// Saves the clocks as they stand, for a server that stops.
    void wind_up();

private:
    struct Visitor {
        std::string code;
        Milliseconds came_at;
        Allowance messages;
        Allowance phrases;
        bool is_welcome = false;
        std::string secret{};  ///< Empty for a watcher.
    };

    void take(SocketId socket, const net::Ping& ping);
    void take(SocketId socket, const net::Hello& hello);
    void take(SocketId socket, const net::Request& request);
    void take(SocketId socket, const net::Say& say);
    std::optional<net::Goodbye> find_or_open(const std::string& code, const net::Hello& hello);
    bool make_room();
    void welcome(SocketId socket, const std::string& secret);
    int count_watchers(const std::string& code);
    /// With its clock run up to now.
    Table& table_at(const std::string& code);

    void send(SocketId socket, const net::ServerMessage& message);
    void dismiss(SocketId socket, const net::Goodbye& goodbye);
    void dismiss_all();
    void close_table(const std::string& code, std::string_view reason);

    void sweep();
    bool save();
    void write_down(const std::set<std::string>& codes);
    void show(const std::string& code);

    Limits limits_;
    Journal* journal_;
    Now now_;
    Warn warn_;
    TablesByCode tables_;
    std::map<SocketId, Visitor> visitors_;
    /// Those who are welcome at each table.
    std::map<std::string, std::set<SocketId>> company_;

    std::set<std::string> unsaved_;
    std::set<std::string> unshown_;
    std::vector<sockets::Outgoing> outbox_;
    Milliseconds next_sweep_{};
    /// While the disk fails: when to try it again.
    std::optional<Milliseconds> next_save_;
};

}  // namespace teahouse::server
