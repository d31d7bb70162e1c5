#include "src/server/server.h"

#include <chrono>
#include <utility>

#include "src/platform/program_folder.h"
#include "src/server/journal.h"
#include "src/server/site.h"
#include "src/server/tables.h"
#include "src/sockets/addresses.h"
#include "src/sockets/listener.h"

namespace teahouse::server {
namespace {

Milliseconds steady_now() {
    return std::chrono::duration_cast<Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

bool is_every_interface(const net::Url& url) {
    return url.host == "0.0.0.0" || url.host == "::";
}

}  // namespace

std::optional<platform::Path> installed_web_folder() {
    const platform::Path programs = platform::program_folder();
    // As in the Windows zip, in the .deb, and in a build folder.
    for (const platform::Path& folder :
         {programs / "web", programs / "../share/teahouse/web", programs / "../packages/web"}) {
        if (!programs.empty() && platform::is_present(folder / "index.html")) {
            return folder.lexically_normal();
        }
    }
    return std::nullopt;
}

struct Server::Parts {
    explicit Parts(const Options& options)
        : site(options.web),
          journal(options.home),
          tables(options.limits, &journal, steady_now, options.warn),
          listener(
              std::in_place,
              sockets::Listener::Setup{
                  options.address, options.port, options.limits.connections,
                  net::max_visitor_message_bytes, options.limits.greeting, options.limits.silence,
                  [this](std::string_view path) { return site.page_at(path); }, options.warn},
              tables) {}

    Site site;
    Journal journal;
    Tables tables;
    std::optional<sockets::Listener> listener;
};

Server::Server(Options options) {
    if (!options.warn) {
        options.warn = [](const std::string& /*warning*/) {};
    }
    parts_ = std::make_unique<Parts>(options);
}

Server::~Server() {
    parts_->listener.reset();
    parts_->tables.wind_up();
}

net::Url Server::url() const {
    return parts_->listener->url();
}

net::Url Server::local_url() const {
    net::Url local = url();
    if (is_every_interface(local)) {
        local.host = local.host == "::" ? "::1" : "127.0.0.1";
    }
    return local;
}

net::Url Server::guest_url() const {
    net::Url outer = url();
    if (is_every_interface(outer)) {
        outer.host = sockets::own_addresses().front();
    }
    return outer;
}

}  // namespace teahouse::server
