#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "src/app/games/game_screen.h"
#include "src/app/shell/translator.h"
#include "tests/support/catch.h"
#include "tests/support/games.h"
#include "tests/support/temp_folder.h"

namespace teahouse::app {

using audio::Effect;
using testing::mentions;

struct Ear : audio::SilentSpeaker {
    void play(Effect effect) override {
        if (mix.effects && !mix.silenced) {
            heard.push_back(effect);
        }
    }
    void set_mix(const audio::Mix& changed) override { mix = changed; }
    std::string now_playing() const override { return piece; }
    std::vector<std::string> titles() const override { return pieces; }
    void request(int wanted) override { playing = {wanted}; }
    std::optional<audio::Progress> progress() const override {
        return mix.music ? playing : std::nullopt;
    }
    int count(Effect effect) const { return static_cast<int>(std::ranges::count(heard, effect)); }

    std::vector<Effect> heard;
    audio::Mix mix;
    std::string piece;
    std::vector<std::string> pieces;
    std::optional<audio::Progress> playing;
};

/// The whole program with no window, driven by made-up SDL events and ticks.
class Rig {
public:
    /// `ini` is the settings file that it finds.
    explicit Rig(std::optional<GameKind> game = {}, const std::string& ini = "",
                 std::uint64_t seed = 1);
    ~Rig();

    /// Exits, and starts again in the same home.
    void restart(Launch launch, storage::Access access = storage::Access::ReadWrite);

    void feed(const SDL_Event& event) { translator_->feed(event); }
    /// Such as "n", "ctrl+z" or "F1 Down Return", in SDL's names.
    void keys(std::string_view names);
    void key(SDL_Keysym keysym, bool repeated = false);
    void type(const std::string& text);
    void window_event(SDL_WindowEventID kind);
    void resize(render::Size size);
    void drop(const Path& file);

    // These take places on the canvas.
    void move_to(Pixel at);
    void button(Pixel at, bool down);
    void click(Pixel at);
    void drag(Pixel from, Pixel to);
    /// In the window's own pixels.
    void click_window(Pixel at);
    /// Clicks the topmost widget with this label.
    void click(std::string_view label);
    /// Opens the F1 menu and clicks its way through a path such as "Setup/Go Moku".
    void choose(std::string_view path);

    /// Where a move in the game's notation is.
    Pixel place(std::string_view move);
    /// Clicks each of these moves.
    void play(std::string_view moves);

    /// Each waits for the worker and the disk, unless `patiently` is off.
    void tick(int count = 1, bool patiently = true);
    /// Until it is no longer the computer's turn.
    void await_computer();

    /// All the words in the picture, a widget a line.
    std::string text();
    std::optional<render::Part> find(std::string_view label);
    template <typename View>
    View view() {
        return std::get<View>(app().picture().scene);
    }
    render::StonesBoardView stones();

    App& app() { return *app_; }
    ini::Settings& settings() { return app().context().settings; }
    const Match& match() { return dynamic_cast<const GameScreen&>(app().screen()).match(); }
    const Position& position() { return match().position(); }
    int ply() { return match().game().ply(); }
    /// The moves on the board, in the game's notation.
    std::string moves();
    std::string file(const std::string& name);

    testing::TempFolder home;
    Ear ear;
    std::string clipboard;
    std::optional<std::uint64_t> node_limit = 1500;
    /// From the next restart on. It must outlive the rig.
    Network* network = nullptr;
    /// Takes effect at the next restart().
    bool welcomes_newcomers = false;

private:
    Pixel in_window(Pixel at) const;

    std::uint64_t seed_;
    render::Size window_{640, 480};
    ai::Worker worker_;
    std::optional<storage::Storage> storage_;
    std::optional<App> app_;
    std::optional<Translator> translator_;
};

/// Making the fonts and sprites once keeps the tests quick.
render::Art& shared_art();

render::StonesBoardView stones_in(const render::Scene& scene);

/// The text that a part shows, if any.
std::string label_of(const render::Part& part);

inline const std::string two_humans =
    "[quintette]\nplayers = two_humans\ntournament = no\n[gomoku]\nplay_computer = no\n"
    "[dots]\nplayer2 = human\n";

}  // namespace teahouse::app
