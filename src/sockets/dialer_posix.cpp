#ifndef _WIN32

#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <boost/asio/connect.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>

#include "src/net/protocol.h"
#include "src/sockets/descriptors.h"
#include "src/sockets/dial_failures.h"
#include "src/sockets/dialer.h"

namespace teahouse::sockets {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using beast::error_code;
using Tcp = asio::ip::tcp;
using net::TransportEvent;
using Completion = std::function<void(error_code, std::size_t)>;

/// A stream with or without TLS, so that the WebSocket above it is compiled only once.
class Wire {
public:
    using executor_type = Tcp::socket::executor_type;

    explicit Wire(asio::io_context& io) : socket_(io) {}

    executor_type get_executor() { return socket_.get_executor(); }
    /// Beast closes a stream through this.
    Tcp::socket& next_layer() { return socket_; }

    /// The certificate must be for `host`.
    void begin_tls(asio::ssl::context& context, const std::string& host,
                   const std::function<void(error_code)>& done) {
        SSL* const session = tls_.emplace(socket_, context).native_handle();
        if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) != 1 &&
            (SSL_set1_host(session, host.c_str()) != 1 ||
             SSL_set_tlsext_host_name(session, host.c_str()) != 1)) {
            done(asio::error::invalid_argument);
            return;
        }
        tls_->async_handshake(asio::ssl::stream_base::client, done);
    }

    long certificate_fault() { return SSL_get_verify_result(tls_->native_handle()); }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        read(beast::buffers_front(buffers), copyable(std::forward<Handler>(handler)));
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        writing_ = beast::buffers_to_string(buffers);
        write(copyable(std::forward<Handler>(handler)));
    }

private:
    template <typename Handler>
    static Completion copyable(Handler handler) {
        return [kept = std::make_shared<Handler>(std::move(handler))](
                   error_code error, std::size_t bytes) { (*kept)(error, bytes); };
    }

    void read(asio::mutable_buffer buffer, const Completion& done) {
        tls_ ? tls_->async_read_some(buffer, done) : socket_.async_read_some(buffer, done);
    }

    void write(const Completion& done) {
        const asio::const_buffer buffer = asio::buffer(writing_);
        tls_ ? tls_->async_write_some(buffer, done) : socket_.async_write_some(buffer, done);
    }

    Tcp::socket socket_;
    std::optional<asio::ssl::stream<Tcp::socket&>> tls_;
    std::string writing_;
};

/// Beast asks for this once the closing frames have been exchanged, when nothing more can be lost.
template <typename Handler>
void async_teardown(beast::role_type /*role*/, Wire& wire, Handler&& handler) {
    asio::post(wire.get_executor(),
               beast::bind_front_handler(std::forward<Handler>(handler), error_code{}));
}

/// One socket, from the name's lookup to its end. Its operations keep it alive.
class Call : public std::enable_shared_from_this<Call> {
public:
    /// `tls` is null for a plain link.
    Call(asio::io_context& io, asio::ssl::context* tls, net::Link link)
        : link_(std::move(link)), tls_(tls), resolver_(io), stream_(io) {}

    /// The resolver starts a thread, which an address does not need.
    void begin() {
        error_code is_name;
        const asio::ip::address address = asio::ip::make_address(link_.server.host, is_name);
        if (!is_name) {
            on_resolved({}, {Tcp::endpoint(address, link_.server.port)});
            return;
        }
        resolver_.async_resolve(link_.server.host, std::to_string(link_.server.port),
                                Tcp::resolver::numeric_service,
                                [self = shared_from_this()](
                                    error_code error, const Tcp::resolver::results_type& found) {
                                    self->on_resolved(error, {found.begin(), found.end()});
                                });
    }

    void send(const std::string& text) {
        if (is_over_ || !stream_.is_open()) {
            return;
        }
        unsent_.push_back(text);
        if (unsent_.size() == 1) {
            write_message();
        }
    }

    void hang_up() {
        is_over_ = true;
        resolver_.cancel();
        error_code ignored;
        wire().next_layer().close(ignored);
    }

    bool has_event() const { return !events_.empty(); }

    TransportEvent take_event() {
        TransportEvent event = std::move(events_.front());
        events_.pop_front();
        return event;
    }

private:
    /// A completion handler. All have this one type, so that Beast's are compiled once.
    struct Then {
        std::shared_ptr<Call> call;
        void (Call::*next)(error_code);

        template <typename... Unused>
        void operator()(error_code error, const Unused&... /*results*/) const {
            if (!call->is_over_) {
                (*call.*next)(error);
            }
        }
    };

    Then then(void (Call::*next)(error_code)) { return {shared_from_this(), next}; }
    Wire& wire() { return stream_.next_layer(); }

    void fail(TransportEvent event) {
        events_.push_back(std::move(event));
        hang_up();
    }

    void on_resolved(error_code error, const std::vector<Tcp::endpoint>& found) {
        if (error || is_over_) {
            fail(unknown_host(link_.server));
        } else {
            asio::async_connect(wire().next_layer(), found, then(&Call::on_connected));
        }
    }

    void on_connected(error_code error) {
        if (error) {
            fail(unreachable(link_.server));
            return;
        }
        keep_from_children(wire().next_layer().native_handle());
        wire().next_layer().set_option(Tcp::no_delay(true), error);
        tls_ != nullptr ? wire().begin_tls(*tls_, link_.server.host, then(&Call::on_secured))
                        : upgrade();
    }

    void on_secured(error_code error) {
        if (const long fault = wire().certificate_fault(); fault != X509_V_OK) {
            fail(untrusted(link_.server, X509_verify_cert_error_string(fault)));
        } else if (error) {
            fail(not_secured(link_.server));
        } else {
            upgrade();
        }
    }

    void upgrade() {
        stream_.read_message_max(net::max_server_message_bytes);
        stream_.async_handshake(response_, link_.server.authority(), link_.socket_target(),
                                then(&Call::on_upgraded));
    }

    void on_upgraded(error_code error) {
        if (error) {
            fail(error == beast::websocket::error::upgrade_declined
                     ? not_upgraded(link_.server, response_.result_int())
                     : connection_lost());
            return;
        }
        events_.push_back({TransportEvent::Kind::Opened});
        stream_.async_read(buffer_, then(&Call::on_message));
    }

    void on_message(error_code error) {
        if (error) {
            fail(connection_lost());
            return;
        }
        events_.push_back(
            {TransportEvent::Kind::Message, beast::buffers_to_string(buffer_.data())});
        buffer_.clear();
        stream_.async_read(buffer_, then(&Call::on_message));
    }

    void write_message() {
        stream_.async_write(asio::buffer(unsent_.front()), then(&Call::on_written));
    }

    /// An error is left for the reader to find, after any last words of the server's.
    void on_written(error_code error) {
        unsent_.pop_front();
        if (!error && !unsent_.empty()) {
            write_message();
        }
    }

    net::Link link_;
    asio::ssl::context* tls_;
    Tcp::resolver resolver_;
    beast::websocket::stream<Wire, false> stream_;
    beast::websocket::response_type response_;
    beast::flat_buffer buffer_;
    std::deque<std::string> unsent_;
    std::deque<TransportEvent> events_;
    bool is_over_ = false;
};

class Dialer : public net::Transport {
public:
    void open(const net::Link& link) override {
        close();
        try {
            call_ = std::make_shared<Call>(io_, link.server.is_secure ? &tls() : nullptr, link);
            call_->begin();
        } catch (const std::exception& error) {
            failure_ = closed_since(error.what());
        }
    }

    void send(const std::string& text) override {
        if (call_) {
            call_->send(text);
        }
    }

    void close() override {
        failure_.reset();
        if (call_) {
            std::exchange(call_, nullptr)->hang_up();
        }
    }

    std::optional<TransportEvent> next_event() override {
        // No more is read than is taken, and a server that floods cannot keep this busy.
        constexpr int most_steps = 100;
        for (int step = 0; step < most_steps && !has_event() && io_.poll_one() > 0; ++step) {
        }
        return failure_ || !has_event() ? std::exchange(failure_, std::nullopt)
                                        : call_->take_event();
    }

    void wait_for(std::chrono::milliseconds time) override {
        if (!has_event()) {
            io_.run_one_for(time);
        }
    }

private:
    bool has_event() const { return failure_ || (call_ && call_->has_event()); }

    asio::ssl::context& tls() {
        if (!tls_) {
            asio::ssl::context context(asio::ssl::context::tls_client);
            SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
            context.set_default_verify_paths();
            context.set_verify_mode(asio::ssl::verify_peer);
            tls_.emplace(std::move(context));
        }
        return *tls_;
    }

    std::optional<asio::ssl::context> tls_;
    asio::io_context io_{1};
    asio::executor_work_guard<asio::io_context::executor_type> work_{io_.get_executor()};
    std::shared_ptr<Call> call_;
    std::optional<TransportEvent> failure_;
};

}  // namespace

std::unique_ptr<net::Transport> make_transport() {
    return std::make_unique<Dialer>();
}

}  // namespace teahouse::sockets

#endif
