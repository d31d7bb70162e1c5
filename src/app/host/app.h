#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "src/app/cabinet/attendant.h"
#include "src/app/cabinet/two_players.h"
#include "src/app/commands/opening_games.h"
#include "src/app/core/screen.h"
#include "src/app/friends/friends.h"
#include "src/app/host/notices.h"
#include "src/app/host/preferences.h"
#include "src/app/host/stopwatch.h"

namespace teahouse::app {

class GameScreen;

/// What the command line asks for.
struct Launch {
    std::optional<GameKind> game{};
    std::optional<rules::Opened> opened{};
    std::optional<Path> file{};
    bool demo = false;
    bool mute = false;
    bool fullscreen = false;
    bool kiosk = false;
    /// The link of a friend's table.
    std::optional<std::string> join{};
    bool study = false;
    /// What came out of `file`, if that is a pipe and cannot be read again.
    std::optional<std::string> piped{};
};

/// Its `file`, for one that is not `opened` yet.
GameSource source_of(const Launch& launch);

/// The whole program but its window and its clock: input and ticks go in, a picture comes out.
class App final : public Host {
public:
    App(Services services, Launch launch);
    ~App() override;

    void handle(const Input& given);
    void tick();
    void open_dropped_file(const Path& file);
    /// By the window's close box or the like, which a locked cabinet ignores.
    void request_close();
    /// By the system, as at shutdown.
    void terminate();
    void set_minimised(bool minimised);
    /// The player has brought the window back after the boss key.
    void come_back();

    render::Picture picture();
    render::PointerView pointer();
    /// Whether a text field has the keyboard.
    bool is_typing() {
        return !hidden_ && top_overlay() != nullptr && top_overlay()->typing(skin());
    }
    /// Whether this key is for that field. A cabinet's stick may be wired to letters.
    bool types(const KeyPress& press);
    /// Whether a menu or a dialog is open.
    bool is_covered() const { return !overlays_.empty(); }
    bool is_hidden() const { return hidden_; }
    bool is_exiting() const { return exiting_; }
    Context& context() { return context_; }
    Screen& screen() { return visitor_ ? *visitor_ : *resident_; }
    /// It resumes its autosave when it is first asked for.
    GameScreen& game_screen(Table table);
    GameScreen& game_screen(GameKind game) { return game_screen(table_of(game)); }

    void show(std::unique_ptr<render::Overlay> overlay) override;
    void notify(std::string text) override { notices_.add(std::move(text)); }
    void withdraw(const std::string& text) override { notices_.remove(text); }
    void go_to_title() override;
    void go_to_hall() override;
    void go_to_table(Table table, Entrance entrance) override;
    void adopt(rules::Opened opened, const std::optional<Path>& file) override;
    bool has_unfinished(Table table) override;
    void visit(std::unique_ptr<Screen> visitor) override;
    void end_visit() override { visit(nullptr); }
    void meet_friends() override { friends_.show_choices(); }
    void join_table(const std::string& link) override { friends_.join(link); }
    void step_in(std::unique_ptr<Screen> visitor) override;
    void step_out() override;
    void study(const std::optional<Record>& record, std::optional<Move> trial) override;
    void hide_from_boss() override { hidden_ = !context_.is_locked; }
    void exit() override;

private:
    const render::Skin& skin() { return context_.art.skin(screen().skin()); }
    render::Overlay* top_overlay() const {
        return overlays_.empty() ? nullptr : overlays_.back().get();
    }
    std::unique_ptr<Screen> change_visitor(std::unique_ptr<Screen> visitor);
    Form panel();
    void abandon_overlays();
    void put_dialogs_away();
    void return_to_demo();
    void show_storage_messages();
    void load_own_background();
    void settle();

    // Input, in app_input.cpp.
    void note_device(const Input& input);
    Input in_standard_terms(const Input& given);
    void handle_in_overlay(render::Overlay& overlay, const Input& input);
    bool is_swallowed(const Input& input);
    bool is_out_of_turn(const Input& input);
    bool run_window_command(const Input& input, const Input& given);
    void handle_on_screen(const Input& input);
    void handle_hotkey(const KeyPress& press);
    void open_menu(bool by_keyboard);

    Preferences preferences_;
    Context context_;
    Friends friends_{context_};
    std::unique_ptr<Screen> title_;
    std::unique_ptr<Screen> hall_;
    PerTable<std::unique_ptr<GameScreen>> games_;
    Screen* resident_ = nullptr;
    std::unique_ptr<Screen> visitor_;
    /// What step_out() brings back, the latest last. Null stands for the resident.
    std::vector<std::unique_ptr<Screen>> suspended_;
    /// A visitor ends its own visit, so it must last until that call has returned.
    std::vector<std::unique_ptr<Screen>> departed_;
    std::vector<std::unique_ptr<render::Overlay>> overlays_;
    Notices notices_;
    Attendant attendant_{context_};
    TwoPlayers two_players_;
    render::FormState panel_state_;
    Stopwatch stopwatch_{context_.node_limit.has_value()};

    Pixel pointer_{-1, -1};
    bool pointer_resting_ = false;
    std::int64_t ticks_ = 0;
    std::int64_t deaf_until_ = 0;
    bool has_sought_background_ = false;
    bool hidden_ = false;
    bool minimised_ = false;
    bool asked_before_closing_ = false;
    bool exiting_ = false;
};

}  // namespace teahouse::app
