#include <cerrno>
#include <chrono>
#include <filesystem>
#include <functional>
#include <future>
#include <initializer_list>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#ifndef _WIN32
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include "src/cli/command_line.h"
#include "src/server/server.h"
#include "src/server/site.h"
#include "src/sockets/dialer.h"
#include "tests/server/party.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

namespace teahouse::testing {
namespace {

using namespace std::chrono_literals;
using net::Client;

/// Polls the clients until the wish comes true. False if it does not, after a long wait.
bool comes_true(std::initializer_list<Client*> clients, const std::function<bool()>& wish) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point give_up = Clock::now() + 60s;
    while (!wish() && Clock::now() < give_up) {
        for (Client* const client : clients) {
            client->wait_for(1ms);
            client->poll(
                std::chrono::duration_cast<rules::Milliseconds>(Clock::now().time_since_epoch()));
        }
    }
    return wish();
}

/// A server on a free port of 127.0.0.1.
struct Served {
    explicit Served(const server::Limits& limits = {})
        : server(server::Options{.port = 0, .home = home.path(), .limits = limits}) {}

    Client come(const std::optional<net::Terms>& terms = std::nullopt) const {
        Client client({link, net::new_key(), "", terms}, sockets::make_transport());
        REQUIRE(
            comes_true({&client}, [&] { return client.status() != Client::Status::Connecting; }));
        return client;
    }

    TempFolder home;
    std::optional<server::Server> server;
    net::Link link{server->url(), net::new_key()};
};

TEST_CASE("A game over sockets goes on when its server has been started again", "[worker]") {
    Served served;
    CHECK(served.link.server.host == "127.0.0.1");
    Client host = served.come(terms_of("renju", {600s}));
    Client guest = served.come();
    REQUIRE(comes_true({&host}, [&] { return host.may_act(); }));
    host.act(rules::parse_action(host.referee().position(), "h8"));
    REQUIRE(comes_true({&host, &guest}, [&] { return guest.may_act() && host.is_settled(); }));

    const server::Options again{.port = served.link.server.port, .home = served.home.path()};
    served.server.reset();
    guest.act(rules::parse_action(guest.referee().position(), "h9"));
    REQUIRE(comes_true({&guest}, [&] { return guest.status() == Client::Status::Reconnecting; }));
    served.server.emplace(again);
    CHECK(comes_true({&host, &guest}, [&] { return host.state().actions == "h8 h9"; }));
}

TEST_CASE("A server says why it cannot start") {
    const Served served;
    const TempFolder other;
    const auto why = [&](server::Options options) {
        options.home = other.path();
        return error_of([&] { const server::Server second(options); });
    };
    CHECK_THAT(why({.port = served.link.server.port}), mentions("another program has that port"));
    CHECK_THAT(why({.address = "teapot", .port = 0}), mentions("not an address"));
    CHECK_THAT(why({.port = 0, .web = other.path()}), mentions("no index.html"));
}

TEST_CASE("The computer joins a table, grants a take-back, and prints the game") {
    const Served served;
    Client host = served.come(net::Terms{rules::Referee(gomoku(9))});
    std::ostringstream out;
    std::ostringstream err;
    const auto join = [&](const char* level) {
        return cli::run({"join", served.link.text(), "--level", level, "--nodes", "99", "--json"},
                        out, err);
    };
    CHECK(join("easy") == 2);
    CHECK_THAT(err.str(), mentions("does not play"));
    std::future<int> joined = std::async(std::launch::async, join, "earth");
    CHECK(comes_true({&host}, [&] { return host.may_act(); }));
    host.act(rules::parse_action(gomoku(9), "e5"));
    CHECK(comes_true({&host}, [&] { return host.state().step == 2; }));
    host.propose(net::Proposal::TakeBack);
    CHECK(comes_true({&host}, [&] { return host.state().step == 3; }));
    host.resign();
    CHECK(comes_true({&host}, [&] { return host.is_settled(); }));
    CHECK(joined.get() == 0);
    CHECK_THAT(out.str(), mentions(R"("moves":[])") && mentions(R"("declared":"2")"));
    CHECK(join("earth") == 1);
    CHECK_THAT(err.str(), mentions("no free seat"));
}

TEST_CASE("Only the browser version's own files are served") {
    const TempFolder folder;
    folder.write("secret.txt", "secret");
    for (const char* const name :
         {"index.html", "game-1/a.wasm", ".hidden.txt", "tables.journal"}) {
        folder.write(std::string("web/") + name, name);
    }
#ifndef _WIN32
    std::filesystem::create_symlink("../secret.txt", folder.path() / "web/link.txt");
#endif
    const server::Site site(folder.path() / "web");
    CHECK(site.page_at("/").body == "index.html");
    CHECK(site.page_at("/game-1/a.wasm").type == "application/wasm");
    for (const char* const path : {"", "/../secret.txt", "/%2e%2e/secret.txt", "/..\\secret.txt",
                                   "/link.txt", "/.hidden.txt", "/tables.journal", "/game-1/"}) {
        CHECK(site.page_at(path).status == 404);
    }
    CHECK_THAT(std::string(server::Site(std::nullopt).page_at("/").body),
               mentions("need Teahouse"));
}

#ifndef _WIN32
/// A bare connection to the server, for saying what no client would.
class BareSocket {
public:
    explicit BareSocket(const Served& served) {
        const timeval patience{60, 0};
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        const int buffer_bytes = 8192;
        setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
        setsockopt(socket_, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(served.link.server.port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        REQUIRE(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    }
    ~BareSocket() { close(socket_); }
    BareSocket(const BareSocket&) = delete;
    BareSocket& operator=(const BareSocket&) = delete;

    /// False once the server has closed it.
    bool write(const std::string& bytes) const {
        return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
    }

    /// Until `end` has come, or else the server has closed it.
    std::string read(const std::string& end = "never") const {
        std::string bytes;
        for (char byte = 0; !bytes.ends_with(end); bytes += byte) {
            if (const ssize_t count = recv(socket_, &byte, 1, 0); count <= 0) {
                return bytes + (count < 0 && errno == EAGAIN ? "<open>" : "<closed>");
            }
        }
        return bytes;
    }

    void upgrade(const net::Link& link) const {
        write("GET " + link.socket_target() +
              " HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
              "Sec-WebSocket-Key: dGVhaG91c2UgdGVhcG90IQ==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        REQUIRE_THAT(read("\r\n\r\n"), mentions(" 101 "));
    }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

/// A short text frame, masked with zeros.
std::string frame_of(const net::VisitorMessage& message) {
    const std::string text = net::write_visitor_message(message);
    return std::string{'\x81', static_cast<char>(0x80 | text.size()), 0, 0, 0, 0} + text;
}

TEST_CASE("A request is answered or refused at once") {
    const Served served;
    const auto answer = [&](const std::string& line, const std::string& header = "") {
        const BareSocket socket(served);
        socket.write(line + " HTTP/1.1\r\n" + header + "Connection: close\r\n\r\n");
        return socket.read();
    };
    CHECK_THAT(answer("GET /?table=x"), mentions("200 OK") && mentions("</html>\n<closed>"));
    CHECK_THAT(answer("HEAD /"), mentions("nosniff") && mentions("\r\n\r\n<closed>"));
    CHECK_THAT(answer("GET /../tables.journal"), mentions(" 404 "));
    CHECK_THAT(answer("GET /socket"), mentions(" 400 "));
    CHECK_THAT(answer("PUT /"), mentions(" 405 "));
    CHECK_THAT(answer("\x01"), mentions(" 400 "));
    CHECK_THAT(answer("GET /", "Content-Length: 999999999\r\n"), mentions(" 400 "));
    CHECK_THAT(answer("GET /", "A: " + std::string(9000, 'a') + "\r\n"), mentions(" 431 "));
}

TEST_CASE("A message past the limit is refused by its length alone") {
    const Served served({.greeting = 500ms});
    const BareSocket socket(served);
    socket.upgrade(served.link);
    socket.write({'\x81', '\xFE', '\x40', '\x01', 0, 0, 0, 0});
    CHECK(socket.read().starts_with("\x88\x02\x03\xF1"));  // Close, with 1009.
}

TEST_CASE("Connections past the limit are turned away") {
    const Served served({.connections = 1});
    const Client host = served.come(terms_of("dots"));
    CHECK_THAT(BareSocket(served).read(), mentions(" 503 "));
    CHECK(served.come().status() == Client::Status::Ended);
}

TEST_CASE("A slow or silent connection is closed") {
    const Served served({.greeting = 300ms, .silence = 300ms});
    const BareSocket slow(served);
    slow.write("GET / HT");
    const BareSocket silent(served);
    silent.upgrade(served.link);
    CHECK(slow.read() == "<closed>");
    CHECK_THAT(silent.read(), mentions("<closed>"));
}

TEST_CASE("A player is away once their socket has closed, or has fallen silent") {
    const bool says_goodbye = GENERATE(true, false);
    const Served served({.silence = says_goodbye ? 1h : 1s});
    Client host = served.come(terms_of("dots"));
    std::optional<BareSocket> guest(std::in_place, served);
    guest->upgrade(served.link);
    guest->write(frame_of(net::Hello{net::new_key()}));
    REQUIRE(comes_true({&host}, [&] { return host.is_playing(); }));
    if (says_goodbye) {
        guest->write({'\x88', '\x80', 0, 0, 0, 0});
        CHECK_THAT(guest->read(), mentions("<closed>"));
        guest.reset();
    }
    CHECK(comes_true({&host}, [&] {
        return host.state().seats[rules::SeatId::Second].presence == net::Presence::Away;
    }));
}

TEST_CASE("A watcher who does not read holds up no one, and is dropped") {
    const Served served({.messages_per_second = 1'000'000, .silence = 1h});
    Client host = served.come(terms_of("dots"));
    Client guest = served.come();
    const BareSocket deaf(served);
    deaf.upgrade(served.link);
    deaf.write(frame_of(net::Hello{}));
    REQUIRE(comes_true({&host}, [&] { return host.state().watchers == 1; }));
    std::string requests;
    for (int count = 0; count < 1000; ++count) {
        requests += frame_of(net::Request{.id = 1});
    }
    CHECK(comes_true({&host}, [&] { return !deaf.write(requests); }));
    host.act(host.referee().legal_actions().front());
    CHECK(comes_true({&host, &guest},
                     [&] { return guest.may_act() && guest.state().watchers == 0; }));
}
#endif

}  // namespace
}  // namespace teahouse::testing
