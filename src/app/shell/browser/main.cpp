// The program in a page, as JavaScript sees it. Only Emscripten compiles this file.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <SDL.h>
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "src/app/friends/network.h"
#include "src/app/shell/browser/courier.h"
#include "src/app/shell/browser/tab.h"
#include "src/platform/files.h"

namespace teahouse::app {
namespace {

using emscripten::val;

/// Good only until the bytes go, or memory grows.
template <typename Bytes>
val view_of(const Bytes& bytes) {
    return val(emscripten::typed_memory_view(bytes.size() * sizeof(bytes[0]),
                                             reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// The `Page` of page.d.ts.
class ScriptedPage final : public Page {
public:
    explicit ScriptedPage(val page) : page_(std::move(page)) {}

    void show(const render::Canvas& canvas) override {
        tell("show", pixels(canvas.pixels(), canvas.width(), canvas.height(), render::black));
    }
    void set_pointer(const render::Sprite& pointer) override {
        tell("setPointer", pixels(pointer), pointer.hot_spot.x, pointer.hot_spot.y);
    }
    void set_identity(const Identity& identity, bool disguised) override {
        tell("setIdentity", identity.title, pixels(identity.icon), disguised);
    }
    void set_finish(const Finish& finish, render::Art& art) override {
        val sides = val::array();
        if (finish.side_art) {
            for (const render::Sprite* const side : {&left_side_art(art), &right_side_art(art)}) {
                // A copy, because the next picture takes the same bytes.
                val copy = pixels(*side);
                copy.set("rgba", copy["rgba"].call<val>("slice"));
                sides.call<void>("push", copy);
            }
        }
        tell("setFinish", finish.whole_scale, finish.scanlines, sides);
    }
    void set_fullscreen(bool wanted) override { tell("setFullscreen", wanted); }
    void set_typing(bool typing) override { tell("setTyping", typing); }
    void choose_file() override { tell("chooseFile"); }
    void download(const std::string& name, const std::string& bytes) override {
        tell("download", name, view_of(bytes));
    }
    void copy(const std::string& text) override { tell("copy", text); }
    void ask_to_paste() override { tell("askToPaste"); }
    std::string link_to(const std::string& record) override {
        return page_.call<std::string>("linkTo", record);
    }
    std::string ask_engine(const std::string& request_json) override {
        return page_.call<std::string>("askEngine", request_json);
    }
    void stop_engine(const std::string& ticket) override { tell("stopEngine", ticket); }

private:
    template <typename... Arguments>
    void tell(const char* method, const Arguments&... arguments) {
        page_.call<void>(method, arguments...);
    }

    val pixels(const render::Sprite& sprite) {
        return pixels(sprite.pixels, sprite.width, sprite.height, render::transparent);
    }

    /// A page wants red in the first byte, where we have blue.
    val pixels(const std::vector<render::Colour>& colours, int width, int height,
               render::Colour least_alpha) {
        rgba_.resize(colours.size());
        std::ranges::transform(colours, rgba_.begin(), [least_alpha](render::Colour colour) {
            return least_alpha | (colour & 0xFF00FF00) | (colour >> 16 & 0xFF) |
                   (colour & 0xFF) << 16;
        });
        val pixels = val::object();
        pixels.set("rgba", view_of(rgba_));
        pixels.set("width", width);
        pixels.set("height", height);
        return pixels;
    }

    val page_;
    std::vector<std::uint32_t> rgba_;
};

/// The `Line` of line.js.
class ScriptedLine final : public net::Transport {
public:
    explicit ScriptedLine(val line) : line_(std::move(line)) {}
    ~ScriptedLine() override { line_.call<void>("close"); }

    void open(const net::Link& link) override { line_.call<void>("open", link.socket_url()); }
    void send(const std::string& text) override { line_.call<void>("send", text); }
    void close() override { line_.call<void>("close"); }
    std::optional<net::TransportEvent> next_event() override {
        using enum net::TransportEvent::Kind;
        const val event = line_.call<val>("nextEvent");
        if (event.isUndefined()) {
            return std::nullopt;
        }
        const auto kind = event["kind"].as<std::string>();
        return net::TransportEvent{kind == "opened"    ? Opened
                                   : kind == "message" ? Message
                                                       : Closed,
                                   event["text"].as<std::string>()};
    }

private:
    val line_;
};

/// The `PageNetwork` of page.d.ts.
class ScriptedNetwork final : public Network {
public:
    explicit ScriptedNetwork(val page) : page_(std::move(page)) {}

    std::unique_ptr<net::Transport> make_transport() override {
        return std::make_unique<ScriptedLine>(
            page_.call<val>("makeLine", net::max_server_message_bytes));
    }
    std::optional<net::Url> page_server() const override {
        return net::parse_url(page_.call<std::string>("pageServer"));
    }
    void note_table(const std::optional<net::Link>& link) override {
        page_.call<void>("noteTable", link ? link->text() : std::string());
    }

    /// The link that has opened the page, if it is a table's.
    std::optional<std::string> invitation() const {
        const auto link = page_.call<std::string>("invitation");
        return link.empty() ? std::nullopt : std::optional(link);
    }

private:
    val page_;
};

/// All that lives as long as the page. Each member uses those above it.
struct Session {
    Session(val scripted_page, const std::string& home)
        : page(scripted_page),
          network(std::move(scripted_page)),
          storage(storage::Home(platform::path_from_utf8(home))) {
        // The game is whole without controllers.
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        std::filesystem::current_path(std::filesystem::temp_directory_path());
        tab.update(std::nullopt);
    }

    void step() { loop.step(Loop::clock()); }
    void engine_replied(const std::string& ticket, const std::string& json) {
        courier.receive(ticket, json);
    }

    /// The words on the screen, and where they are.
    val labels() {
        val found = val::array();
        for (const render::Part& part : app.picture().parts) {
            val label = val::object();
            label.set("text", text_of(part));
            label.set("x", part.rect.centre().x);
            label.set("y", part.rect.centre().y);
            found.call<void>("push", label);
        }
        return found;
    }

    std::uint64_t seed = std::random_device{}();
    ScriptedPage page;
    ScriptedNetwork network;
    PageServices services{page};
    storage::Storage storage;
    std::unique_ptr<audio::Speaker> speaker = audio::open_speaker({seed, storage.home().music});
    render::Art art;
    Courier courier{page};
    ai::Worker worker{std::bind_front(&Courier::send, &courier)};
    App app{{.storage = storage,
             .speaker = *speaker,
             .art = art,
             .worker = worker,
             .clipboard = services.clipboard(),
             .seed = seed,
             .browser = &services,
             .welcomes_newcomers = true,
             .network = &network},
            {.join = network.invitation()}};
    Tab tab{app, services};
    Loop loop{app, tab, Loop::clock()};
};

/// A method of the tab, as a function of its session.
template <auto Method>
struct OfTab;
template <typename Result, typename... Arguments, Result (Tab::*Method)(Arguments...)>
struct OfTab<Method> {
    static Result call(Session& session, Arguments... arguments) {
        return (session.tab.*Method)(std::forward<Arguments>(arguments)...);
    }
};

}  // namespace

EMSCRIPTEN_BINDINGS(teahouse) {
    emscripten::value_array<Pixel>("Place").element(&Pixel::x).element(&Pixel::y);
    emscripten::value_object<PageKey>("PageKey")
        .field("key", &PageKey::key)
        .field("code", &PageKey::code)
        .field("ctrl", &PageKey::ctrl)
        .field("shift", &PageKey::shift)
        .field("alt", &PageKey::alt)
        .field("repeated", &PageKey::repeated);
    emscripten::constant("largestFile", rules::max_file_bytes);
    emscripten::class_<Session>("Tab")
        .constructor<val, std::string>()
        .function("step", &Session::step)
        .function("engineReplied", &Session::engine_replied)
        .function("labels", &Session::labels)
        .function("key", OfTab<&Tab::key>::call)
        .function("shift", OfTab<&Tab::shift>::call)
        .function("type", OfTab<&Tab::type>::call)
        .function("padButton", OfTab<&Tab::pad_button>::call)
        .function("mouseMove", OfTab<&Tab::mouse_move>::call)
        .function("mouseDown", OfTab<&Tab::mouse_down>::call)
        .function("mouseUp", OfTab<&Tab::mouse_up>::call)
        .function("wheel", OfTab<&Tab::wheel>::call)
        .function("fingerDown", OfTab<&Tab::finger_down>::call)
        .function("fingerMove", OfTab<&Tab::finger_move>::call)
        .function("fingerUp", OfTab<&Tab::finger_up>::call)
        .function("fingerLost", OfTab<&Tab::finger_lost>::call)
        .function("paste", OfTab<&Tab::paste>::call)
        .function("openFile", OfTab<&Tab::open_file>::call)
        .function("fileUnreadable", OfTab<&Tab::file_unreadable>::call)
        .function("openLink", OfTab<&Tab::open_link>::call)
        .function("setHidden", OfTab<&Tab::set_hidden>::call)
        .function("fullscreenChanged", OfTab<&Tab::fullscreen_changed>::call)
        .function("storageRefused", OfTab<&Tab::storage_refused>::call);
}

}  // namespace teahouse::app
