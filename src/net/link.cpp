#include "src/net/link.h"

#include <algorithm>
#include <cstddef>
#include <random>

#include <fmt/format.h>

#include "src/base/encoding.h"
#include "src/base/input_error.h"
#include "src/base/text.h"

namespace teahouse::net {
namespace {

constexpr std::string_view key_letters = "abcdefghijklmnopqrstuvwxyz234567";
constexpr std::size_t key_length = 26;
constexpr std::size_t longest_url = 2000;

/// Unless it is named, libstdc++ takes the processor's generator.
#ifdef _WIN32
constexpr const char* system_random_source = "rand_s";
#else
constexpr const char* system_random_source = "/dev/urandom";
#endif

constexpr std::uint16_t usual_port_of(bool is_secure) {
    return is_secure ? 443 : 80;
}

bool is_made_of(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

std::string_view before_any(std::string_view text, std::string_view stops) {
    return text.substr(0, text.find_first_of(stops));
}

/// Without the brackets, quotes and full stop that a message puts round a link.
std::string_view unwrapped(std::string_view text) {
    text = base::trim(text);
    text.remove_prefix(std::min(text.find_first_not_of("<(\"'"), text.size()));
    return text.substr(0, text.find_last_not_of(">)\"'.,!") + 1);
}

[[noreturn]] void refuse_url(std::string_view text, std::string_view why) {
    throw base::InputError(fmt::format("'{}' {}", base::excerpt(text), why));
}

void read_authority(std::string_view authority, Url& url) {
    const bool is_bracketed = authority.starts_with('[');
    const std::size_t end = authority.find(is_bracketed ? ']' : ':');
    url.host = base::lower_case(authority.substr(0, end).substr(is_bracketed ? 1 : 0));
    const bool is_host = is_bracketed
                             ? end != std::string_view::npos && url.host.find(':') < end &&
                                   is_made_of(url.host, "0123456789abcdef:.")
                             : is_made_of(url.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_");
    if (!is_host) {
        refuse_url(authority, "is not a host's name or address");
    }
    const std::string_view rest = authority.substr(url.host.size() + (is_bracketed ? 2 : 0));
    const int port = rest.empty()            ? usual_port_of(url.is_secure)
                     : rest.starts_with(':') ? base::parse_int(rest.substr(1)).value_or(0)
                                             : 0;
    if (port < 1 || port > UINT16_MAX) {
        refuse_url(authority, "does not end in a port from 1 to 65535");
    }
    url.port = static_cast<std::uint16_t>(port);
}

std::string folder_of(std::string_view path) {
    if (std::ranges::any_of(path, [](unsigned char byte) { return byte <= ' ' || byte > '~'; })) {
        refuse_url(path, "has a space or another character that a link cannot have");
    }
    constexpr std::string_view front_page = "/index.html";
    path.remove_suffix(path.ends_with(front_page) ? front_page.size() : 0);
    return std::string(path) + (path.ends_with('/') ? "" : "/");
}

}  // namespace

std::string new_key() {
    std::random_device source(system_random_source);
    std::string key(key_length, ' ');
    std::ranges::generate(key, [&] { return key_letters[source() % key_letters.size()]; });
    return key;
}

bool is_key(std::string_view text) {
    return text.size() == key_length && is_made_of(text, key_letters);
}

std::string Url::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == usual_port_of(is_secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Url::text() const {
    return fmt::format("{}://{}{}", is_secure ? "https" : "http", authority(), folder);
}

std::string Link::text() const {
    return fmt::format("{}?table={}", server.text(), code);
}

std::string Link::socket_target() const {
    return fmt::format("{}socket?table={}", server.folder, code);
}

std::string Link::socket_url() const {
    return fmt::format("{}://{}{}", server.is_secure ? "wss" : "ws", server.authority(),
                       socket_target());
}

Url parse_url(std::string_view text) {
    text = unwrapped(text);
    if (text.size() > longest_url) {
        refuse_url(text, "is too long for a link");
    }
    const std::size_t colon = text.find("://");
    const std::string scheme = base::lower_case(text.substr(0, colon));
    if (colon == std::string_view::npos || (scheme != "http" && scheme != "https")) {
        refuse_url(text, "does not begin with http:// or https://");
    }
    Url url{.is_secure = scheme == "https"};
    const std::string_view rest = before_any(text.substr(colon + 3), "?#");
    const std::string_view authority = before_any(rest, "/");
    read_authority(authority, url);
    url.folder = folder_of(rest.substr(authority.size()));
    return url;
}

Link parse_link(std::string_view text) {
    Link link{parse_url(text), base::lower_case(code_in(unwrapped(text)).value_or(""))};
    if (link.code.empty()) {
        throw base::InputError("the link names no table: it should end in ?table= and a code");
    }
    if (!is_key(link.code)) {
        throw base::InputError(
            fmt::format("the link is cut short or mistyped: a table's code is {} letters and "
                        "digits from 2 to 7",
                        key_length));
    }
    return link;
}

bool looks_like_link(std::string_view text) {
    text = unwrapped(text);
    return base::lower_case(text.substr(0, 4)) == "http" && code_in(text);
}

std::optional<std::string> code_in(std::string_view target) {
    constexpr std::string_view name = "table=";
    target = before_any(target, "#");
    for (const std::string_view part :
         base::split(target.substr(before_any(target, "?").size()), "?&")) {
        if (base::lower_case(part.substr(0, name.size())) == name) {
            return std::string(part.substr(name.size()));
        }
    }
    return std::nullopt;
}

}  // namespace teahouse::net
