#include "src/sockets/listener.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <deque>
#include <exception>
#include <map>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <thread>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/base/failure.h"
#include "src/base/input_error.h"
#include "src/sockets/descriptors.h"

namespace teahouse::sockets {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using beast::error_code;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::uint32_t most_header_bytes = 8 << 10;
constexpr int system_buffer_bytes = 32 << 10;
/// That wait for one reader, beyond what the system holds for it.
constexpr std::size_t most_unsent_bytes = 128 << 10;
constexpr std::size_t slowest_bytes_per_second = 16 << 10;
/// Then the service settles, however many more have come.
constexpr int most_events_in_a_batch = 2000;

std::string header_of(const Page& page, bool stays_open) {
    return fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: {}\r\n"
        "Allow: GET, HEAD\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n"
        "Connection: {}\r\n\r\n",
        page.status, std::string(http::obsolete_reason(http::int_to_status(page.status))),
        page.type, page.body.size(), page.is_immutable ? "max-age=31536000, immutable" : "no-cache",
        stays_open ? "keep-alive" : "close");
}

constexpr Page refusal(int status, std::string_view text) {
    return {status, "text/plain; charset=utf-8", text};
}

/// An HTTP connection, which may become a WebSocket. Its operations keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(SocketId id, Tcp::socket socket, const Listener::Setup& setup, Service& service)
        : id_(id), stream_(std::move(socket)), setup_(setup), service_(service) {}

    /// Until drop(), which must follow even where Beast has closed the socket itself.
    bool is_open() const { return !is_dropped_; }
    bool is_sending() const { return is_open() && !unsent_.empty(); }
    bool is_overdue(Clock::time_point now) const { return deadline_ && now > *deadline_; }

    void read_request() {
        deadline_ = Clock::now() + setup_.greeting;
        parser_.emplace();
        parser_->header_limit(most_header_bytes);
        http::async_read(stream_.next_layer(), buffer_, *parser_, then(&Connection::on_request));
    }

    void send(Outgoing outgoing) {
        if (!is_served_) {
            return;
        }
        if (outgoing.is_last) {
            is_served_ = false;
            deadline_ = Clock::now() + setup_.greeting;
        }
        unsent_bytes_ += outgoing.text.size();
        unsent_.push_back(std::move(outgoing.text));
        if (unsent_bytes_ > most_unsent_bytes) {
            drop();
        } else if (unsent_.size() == 1) {
            write_message();
        }
    }

    void drop() {
        is_dropped_ = true;
        error_code ignored;
        stream_.next_layer().close(ignored);
        if (std::exchange(is_served_, false)) {
            service_.closed(id_);
        }
    }

private:
    /// A completion handler. All have this one type, so that Beast's are compiled once.
    struct Then {
        std::shared_ptr<Connection> connection;
        void (Connection::*next)(error_code);

        void operator()(error_code error, std::size_t /*bytes*/ = 0) const {
            if (connection->is_open()) {
                (*connection.*next)(error);
            }
        }
    };

    Then then(void (Connection::*next)(error_code)) { return {shared_from_this(), next}; }

    void on_request(error_code error) {
        if (error == http::error::header_limit) {
            respond(refusal(431, "The request is too long.\n"), false);
        } else if (error == http::error::end_of_stream || (error && !parser_->got_some())) {
            drop();
        } else if (error) {
            respond(refusal(400, "The request cannot be read.\n"), false);
        } else {
            route(parser_->get());
        }
    }

    void route(const http::request<http::empty_body>& request) {
        const std::string_view path = request.target().substr(0, request.target().find('?'));
        if (request.method() != http::verb::get && request.method() != http::verb::head) {
            respond(refusal(405, "Only GET and HEAD are answered.\n"), false);
        } else if (path != "/socket") {
            respond(setup_.page_at(path), request.keep_alive());
        } else if (!beast::websocket::is_upgrade(request)) {
            respond(refusal(400, "This is for a WebSocket. A proxy must pass on Upgrade.\n"),
                    false);
        } else {
            stream_.set_option(
                beast::websocket::stream_base::timeout{setup_.greeting, setup_.silence, true});
            stream_.read_message_max(setup_.most_message_bytes);
            stream_.auto_fragment(false);
            stream_.async_accept(request, then(&Connection::on_upgraded));
        }
    }

    void respond(const Page& page, bool stays_open) {
        deadline_ = Clock::now() + setup_.greeting +
                    std::chrono::seconds(page.body.size() / slowest_bytes_per_second);
        header_ = header_of(page, stays_open);
        const std::string_view body = parser_->get().method() == http::verb::head ? "" : page.body;
        const std::array<asio::const_buffer, 2> parts{asio::buffer(header_), asio::buffer(body)};
        asio::async_write(stream_.next_layer(), parts,
                          then(stays_open ? &Connection::on_responded : &Connection::on_finished));
    }

    void on_responded(error_code error) { error ? drop() : read_request(); }
    void on_finished(error_code /*error*/) { drop(); }

    void on_upgraded(error_code error) {
        if (error) {
            drop();
            return;
        }
        // Or the system would hold megabytes for a visitor who does not read.
        stream_.next_layer().set_option(Tcp::socket::send_buffer_size(system_buffer_bytes), error);
        deadline_.reset();
        is_served_ = true;
        service_.opened(id_, parser_->get().target());
        parser_.reset();
        read_message();
    }

    void read_message() {
        buffer_.clear();
        stream_.async_read(buffer_, then(&Connection::on_message));
    }

    void on_message(error_code error) {
        if (error) {
            drop();
        } else if (is_served_) {
            const std::string text = beast::buffers_to_string(buffer_.data());
            read_message();
            service_.received(id_, text);
        }
    }

    void write_message() {
        stream_.async_write(asio::buffer(unsent_.front()), then(&Connection::on_written));
    }

    void on_written(error_code error) {
        unsent_bytes_ -= unsent_.front().size();
        unsent_.pop_front();
        if (error) {
            drop();
        } else if (!unsent_.empty()) {
            write_message();
        } else if (!is_served_) {
            stream_.async_close(beast::websocket::close_code::normal,
                                then(&Connection::on_finished));
        }
    }

    SocketId id_;
    beast::websocket::stream<Tcp::socket, false> stream_;
    const Listener::Setup& setup_;
    Service& service_;
    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    std::string header_;
    std::optional<Clock::time_point> deadline_;
    bool is_dropped_ = false;
    /// Whether the service knows of it.
    bool is_served_ = false;
    std::deque<std::string> unsent_;
    std::size_t unsent_bytes_ = 0;
};

Tcp::endpoint endpoint_of(const Listener::Setup& setup) {
    error_code error;
    const asio::ip::address address =
        asio::ip::make_address(setup.address == "localhost" ? "127.0.0.1" : setup.address, error);
    if (error) {
        throw base::InputError(
            fmt::format("'{}' is not an address to listen on, such as 127.0.0.1 or 0.0.0.0",
                        base::excerpt(setup.address)));
    }
    return {address, setup.port};
}

void listen_on(Tcp::acceptor& acceptor, const Tcp::endpoint& endpoint) try {
    acceptor.open(endpoint.protocol());
    keep_from_children(acceptor.native_handle());
#ifndef _WIN32  // There it would let two programs have the port.
    acceptor.set_option(Tcp::acceptor::reuse_address(true));
#endif
    if (endpoint.address().is_v6()) {
        acceptor.set_option(asio::ip::v6_only(false));
    }
    acceptor.bind(endpoint);
    acceptor.listen();
} catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format(
        "cannot listen on {}, port {}: {}", endpoint.address().to_string(), endpoint.port(),
        error.code() == asio::error::address_in_use ? "another program has that port"
                                                    : error.code().message()));
}

}  // namespace

class Listener::Loop {
public:
    Loop(Setup setup, Service& service) : setup_(std::move(setup)), service_(service) {
        listen_on(acceptor_, endpoint_of(setup_));
        const Tcp::endpoint got = acceptor_.local_endpoint();
        url_ = {.host = got.address().to_string(), .port = got.port()};
        const int wanted = setup_.most_connections;
        setup_.most_connections = make_room_for_sockets(wanted);
        if (setup_.most_connections < wanted) {
            setup_.warn(fmt::format("the system's limit on open files allows only {} connections",
                                    setup_.most_connections));
        }
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }

    const net::Url& url() const { return url_; }

private:
    void run(const std::stop_token& stop) {
        const auto work = asio::make_work_guard(io_);
        const std::stop_callback wake(stop, [this] { asio::post(io_, [] {}); });
        while (!stop.stop_requested()) {
            step(50ms);
        }
        const Clock::time_point give_up = Clock::now() + 250ms;
        do {
            step(1ms);
        } while (Clock::now() < give_up && std::ranges::any_of(connections_, [](const auto& entry) {
                     return entry.second->is_sending();
                 }));
    }

    void step(Clock::duration longest_wait) try {
        if (Clock::now() >= next_sweep_) {
            sweep();
        }
        io_.run_one_for(longest_wait);
        for (int count = 0; count < most_events_in_a_batch && io_.poll_one() > 0; ++count) {
        }
        for (Outgoing& outgoing : service_.settle()) {
            if (const auto found = connections_.find(outgoing.to); found != connections_.end()) {
                found->second->send(std::move(outgoing));
            }
        }
    } catch (const std::exception& error) {
        setup_.warn(base::describe_failure(error));
    }

    void sweep() {
        const Clock::time_point now = Clock::now();
        next_sweep_ = now + 100ms;
        for (const auto& [id, connection] : connections_) {
            if (connection->is_overdue(now)) {
                connection->drop();
            }
        }
        forget_closed();
        if (!is_accepting_) {
            accept();
        }
    }

    void forget_closed() {
        std::erase_if(connections_, [](const auto& entry) { return !entry.second->is_open(); });
    }

    /// After an error, such as too many open files, it rests until the next sweep.
    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept([this](error_code error, Tcp::socket socket) {
            is_accepting_ = false;
            if (!error) {
                admit(std::move(socket));
                accept();
            }
        });
    }

    void admit(Tcp::socket socket) {
        error_code ignored;
        if (std::ssize(connections_) >= setup_.most_connections) {
            forget_closed();
        }
        if (std::ssize(connections_) >= setup_.most_connections) {
            const Page page = refusal(503, "The server is full.\n");
            socket.write_some(asio::buffer(header_of(page, false).append(page.body)), ignored);
            socket.shutdown(Tcp::socket::shutdown_send, ignored);
            return;
        }
        keep_from_children(socket.native_handle());
        socket.set_option(Tcp::no_delay(true), ignored);
        const SocketId id{++admitted_};
        connections_[id] = std::make_shared<Connection>(id, std::move(socket), setup_, service_);
        connections_[id]->read_request();
    }

    Setup setup_;
    Service& service_;
    asio::io_context io_{1};
    Tcp::acceptor acceptor_{io_};
    net::Url url_;
    std::map<SocketId, std::shared_ptr<Connection>> connections_;
    std::uint64_t admitted_ = 0;
    bool is_accepting_ = false;
    Clock::time_point next_sweep_;
    std::jthread thread_;
};

Listener::Listener(Setup setup, Service& service)
    : loop_(std::make_unique<Loop>(std::move(setup), service)) {}

Listener::~Listener() = default;

const net::Url& Listener::url() const {
    return loop_->url();
}

void wait_for_stop_signal(const std::function<void()>& begin) {
    asio::io_context io;
    asio::signal_set signals(io, SIGINT, SIGTERM);
    signals.async_wait([](error_code /*error*/, int /*signal*/) {});
    begin();
    io.run();
}

}  // namespace teahouse::sockets
