// Windows has a WebSocket of its own, which brings the system's TLS and certificates.
#ifdef _WIN32

#include <array>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
// After Winsock, which it needs.
#include <winhttp.h>

#include "src/net/protocol.h"
#include "src/sockets/dial_failures.h"
#include "src/sockets/dialer.h"

namespace teahouse::sockets {
namespace {

using net::TransportEvent;

struct HandleCloser {
    void operator()(HINTERNET handle) const { WinHttpCloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// An operation has ended.
struct Completion {
    DWORD status = 0;
    DWORD error = 0;
    WINHTTP_WEB_SOCKET_STATUS transfer{};
};

/// What the system's threads may touch, until they have closed the last handle of a call.
struct Exchange {
    std::mutex mutex;
    std::condition_variable arrival;
    std::deque<Completion> completions;
    std::array<char, 4096> buffer{};
    std::deque<std::string> unsent;
};

/// Each handle owns one of these as its context.
using Share = std::shared_ptr<Exchange>;

void CALLBACK note_completion(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* details,
                              DWORD /*bytes*/) {
    auto* const share = reinterpret_cast<Share*>(context);
    if (share == nullptr || status == WINHTTP_CALLBACK_STATUS_HANDLE_CREATED) {
        return;
    }
    if (status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
        delete share;
        return;
    }
    Completion completion{status};
    if (status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR) {
        completion.error = static_cast<WINHTTP_ASYNC_RESULT*>(details)->dwError;
    } else if (status == WINHTTP_CALLBACK_STATUS_READ_COMPLETE) {
        completion.transfer = *static_cast<WINHTTP_WEB_SOCKET_STATUS*>(details);
    }
    const Share exchange = *share;
    const std::scoped_lock lock(exchange->mutex);
    exchange->completions.push_back(completion);
    exchange->arrival.notify_one();
}

/// A link is ASCII.
std::wstring widened(const std::string& text) {
    return {text.begin(), text.end()};
}

/// The callback only takes notes. Each next step is taken here, on the caller's thread.
class Dialer : public net::Transport {
public:
    void open(const net::Link& link) override {
        close();
        url_ = link.server;
        if (!send_request(link)) {
            exchange_->completions.push_back(
                {WINHTTP_CALLBACK_STATUS_REQUEST_ERROR, GetLastError()});
        }
    }

    void send(const std::string& text) override {
        if (socket_) {
            exchange_->unsent.push_back(text);
            if (exchange_->unsent.size() == 1) {
                write_message();
            }
        }
    }

    void close() override {
        socket_.reset();
        request_.reset();
        connection_.reset();
        message_.clear();
        exchange_ = std::make_shared<Exchange>();
    }

    std::optional<TransportEvent> next_event() override {
        constexpr int most_steps = 100;
        std::optional<TransportEvent> event;
        for (int step = 0; step < most_steps && !event; ++step) {
            std::unique_lock lock(exchange_->mutex);
            if (exchange_->completions.empty()) {
                break;
            }
            const Completion completion = exchange_->completions.front();
            exchange_->completions.pop_front();
            lock.unlock();
            event = follow(completion);
        }
        return event;
    }

    void wait_for(std::chrono::milliseconds time) override {
        std::unique_lock lock(exchange_->mutex);
        exchange_->arrival.wait_for(lock, time, [this] { return !exchange_->completions.empty(); });
    }

private:
    DWORD_PTR new_context() const { return reinterpret_cast<DWORD_PTR>(new Share(exchange_)); }

    bool send_request(const net::Link& link) {
        connection_.reset(WinHttpConnect(session_.get(), widened(url_.host).c_str(), url_.port, 0));
        request_.reset(WinHttpOpenRequest(connection_.get(), L"GET",
                                          widened(link.socket_target()).c_str(), nullptr, nullptr,
                                          nullptr, url_.is_secure ? WINHTTP_FLAG_SECURE : 0));
        if (!request_) {
            return false;
        }
        HINTERNET request = request_.get();
        DWORD_PTR context = new_context();
        DWORD unwanted =
            WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
        WinHttpSetOption(request, WINHTTP_OPTION_CONTEXT_VALUE, &context, sizeof context);
        WinHttpSetStatusCallback(
            request, note_completion,
            WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
        return WinHttpSetOption(request, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted,
                                sizeof unwanted) &&
               WinHttpSetOption(request, WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0) &&
               WinHttpSendRequest(request, nullptr, 0, nullptr, 0, 0, context);
    }

    std::optional<TransportEvent> follow(const Completion& completion) {
        switch (completion.status) {
        case WINHTTP_CALLBACK_STATUS_SENDREQUEST_COMPLETE:
            return WinHttpReceiveResponse(request_.get(), nullptr)
                       ? std::nullopt
                       : std::optional(failure(GetLastError()));
        case WINHTTP_CALLBACK_STATUS_HEADERS_AVAILABLE:
            return upgrade();
        case WINHTTP_CALLBACK_STATUS_READ_COMPLETE:
            return take_piece(completion.transfer);
        case WINHTTP_CALLBACK_STATUS_WRITE_COMPLETE:
            exchange_->unsent.pop_front();
            if (!exchange_->unsent.empty()) {
                write_message();
            }
            return std::nullopt;
        case WINHTTP_CALLBACK_STATUS_REQUEST_ERROR:
            return failure(completion.error);
        default:
            return std::nullopt;
        }
    }

    TransportEvent upgrade() {
        DWORD status = 0;
        DWORD bytes = sizeof status;
        WinHttpQueryHeaders(request_.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER,
                            nullptr, &status, &bytes, nullptr);
        if (status != HTTP_STATUS_SWITCH_PROTOCOLS) {
            return not_upgraded(url_, status);
        }
        const DWORD_PTR context = new_context();
        socket_.reset(WinHttpWebSocketCompleteUpgrade(request_.get(), context));
        if (!socket_) {
            delete reinterpret_cast<Share*>(context);
        }
        return socket_ && read_piece() ? TransportEvent{TransportEvent::Kind::Opened}
                                       : connection_lost();
    }

    bool read_piece() {
        return WinHttpWebSocketReceive(socket_.get(), exchange_->buffer.data(),
                                       exchange_->buffer.size(), nullptr, nullptr) == NO_ERROR;
    }

    std::optional<TransportEvent> take_piece(const WINHTTP_WEB_SOCKET_STATUS& piece) {
        message_.append(exchange_->buffer.data(), piece.dwBytesTransferred);
        if (piece.eBufferType == WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE ||
            message_.size() > net::max_server_message_bytes || !read_piece()) {
            return connection_lost();
        }
        if (piece.eBufferType == WINHTTP_WEB_SOCKET_UTF8_FRAGMENT_BUFFER_TYPE ||
            piece.eBufferType == WINHTTP_WEB_SOCKET_BINARY_FRAGMENT_BUFFER_TYPE) {
            return std::nullopt;
        }
        return TransportEvent{TransportEvent::Kind::Message, std::exchange(message_, {})};
    }

    /// An error is left for the reader to find.
    void write_message() {
        std::string& text = exchange_->unsent.front();
        WinHttpWebSocketSend(socket_.get(), WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE,
                             text.data(), text.size());
    }

    TransportEvent failure(DWORD error) const {
        switch (error) {
        case ERROR_WINHTTP_NAME_NOT_RESOLVED:
            return unknown_host(url_);
        case ERROR_WINHTTP_SECURE_FAILURE:
        case ERROR_WINHTTP_SECURE_INVALID_CA:
        case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
        case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID:
            return untrusted(url_, "Windows does not accept it");
        case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
            return not_secured(url_);
        default:
            return socket_ ? connection_lost() : unreachable(url_);
        }
    }

    /// With no proxy: looking for one would send to others than the server.
    Handle session_{WinHttpOpen(L"Teahouse", WINHTTP_ACCESS_TYPE_NO_PROXY, nullptr, nullptr,
                                WINHTTP_FLAG_ASYNC)};
    Handle connection_;
    Handle request_;
    Handle socket_;
    Share exchange_ = std::make_shared<Exchange>();
    net::Url url_;
    std::string message_;
};

}  // namespace

std::unique_ptr<net::Transport> make_transport() {
    return std::make_unique<Dialer>();
}

}  // namespace teahouse::sockets

#endif
