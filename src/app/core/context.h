#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "ai/worker.h"
#include "audio/speaker.h"
#include "ini/settings.h"
#include "render/art.h"
#include "rules/records/records.h"
#include "src/app/core/browser.h"
#include "src/app/core/tables.h"
#include "src/base/random.h"
#include "src/storage/storage.h"

namespace teahouse::app {

class Network;
class Screen;

enum class Entrance : std::uint8_t {
    Front,   ///< From the title screen, with the game's own ceremony.
    Direct,  ///< Straight to the board.
};

/// What a screen may ask of the program round it.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual void show(std::unique_ptr<render::Overlay> overlay) = 0;
    /// A line that shows for a few seconds, and takes no input.
    virtual void notify(std::string text) = 0;
    /// Takes a notice away early, once it is no longer true.
    virtual void withdraw(const std::string& text) = 0;

    virtual void go_to_title() = 0;
    virtual void go_to_hall() = 0;
    virtual void go_to_table(Table table, Entrance entrance) = 0;
    /// Goes to the record's table, and puts the record on its board.
    virtual void adopt(rules::Opened opened, const std::optional<Path>& file) = 0;
    virtual bool has_unfinished(Table table) = 0;
    /// A visitor, such as the editor or a review, stands in for the screen until the visit ends.
    virtual void visit(std::unique_ptr<Screen> visitor) = 0;
    virtual void end_visit() = 0;
    /// A visit that keeps the present screen, visitor or not, for step_out() to bring back.
    virtual void step_in(std::unique_ptr<Screen> visitor);
    virtual void step_out() { end_visit(); }
    /// Steps into the study, at the record's board and with any move to try there. Without a
    /// record it goes on with the last study.
    virtual void study(const std::optional<Record>& /*record*/ = {},
                       std::optional<Move> /*trial*/ = {}) {}
    /// Offers to invite a friend, or to join one.
    virtual void meet_friends() {}
    /// Goes to the friend's table of a link, as it was pasted.
    virtual void join_table(const std::string& /*link*/) {}

    virtual void hide_from_boss() = 0;
    virtual void exit() = 0;
};

struct Clipboard {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
};

/// What the program is given, and what a test can therefore replace.
struct Services {
    storage::Storage& storage;
    audio::Speaker& speaker;
    render::Art& art;
    ai::Worker& worker;
    Clipboard clipboard;
    std::uint64_t seed = 0;
    /// Stands in for every clock of the engines, which makes a run repeatable.
    std::optional<std::uint64_t> node_limit{};
    /// Null on a desktop.
    Browser* browser = nullptr;
    /// Whether a first visit to a table asks how to begin.
    bool welcomes_newcomers = false;
    /// Null where there is no playing with friends.
    Network* network = nullptr;
};

enum class Device : std::uint8_t { Mouse, Finger, Keyboard, Controller, TouchButtons };

/// What all screens share.
struct Context : Services {
    Host& host;
    /// A change takes effect at once, and is saved.
    ini::Settings settings{};
    bool show_frame_rate = false;
    /// Offers to read the last file or pasted text another way; empty if it left nothing open.
    Action reopen{};
    /// The real time that the present tick stands for. Time behind the boss key is left out.
    ai::Milliseconds lap{};
    base::Random random{seed};
    /// With --kiosk or its setting. See owner.h for what `is_locked` keeps from the players.
    bool is_cabinet = false;
    bool is_locked = false;
    bool by_keys = false;  ///< The last press was a key or a button, not a click.
    Device device =
        Device::Mouse;  ///< Of the last press, so that a prompt can name the right thing.

    /// Without a `time`, a search takes what is usual for its strength.
    ai::Limits limits(std::optional<ai::Milliseconds> time = std::nullopt) {
        return {
            .time = node_limit ? std::nullopt : time, .nodes = node_limit, .seed = random.next()};
    }
};

}  // namespace teahouse::app
