#pragma once

#include <cstdint>
#include <optional>

#include <SDL_events.h>

#include "src/app/host/app.h"
#include "src/app/shell/controllers.h"

namespace teahouse::app {

/// Wayland never tells a program that it is minimised, only that it has lost the keyboard.
enum class Minimising : std::uint8_t { Told, Untold };

/// Hands SDL's events to the program, in the program's own terms.
class Translator {
public:
    Translator(App& app, render::Size window, Minimising minimising = Minimising::Told)
        : app_(app), window_(window), minimising_(minimising) {}

    void feed(const SDL_Event& event);
    void tick();
    /// How many of the display's pixels go to one of the window's points.
    void set_density(double density) { density_ = density; }
    bool is_minimised() const { return minimised_; }

private:
    void feed_quit();
    void feed_key(const SDL_KeyboardEvent& event);
    void feed_button(const SDL_MouseButtonEvent& event);
    void feed_window(const SDL_WindowEvent& event);
    void set_shift(bool held);
    void set_minimised(bool minimised);
    Pixel pointer() const;

    App& app_;
    Controllers controllers_;
    render::Size window_;
    Minimising minimising_;
    /// In the window's coordinates.
    std::optional<Pixel> pointer_;
    double density_ = 1;
    /// SDL says QUIT for a signal, and also straight after the window's CLOSE.
    bool is_closing_ = false;
    bool shift_ = false;
    bool minimised_ = false;
    /// Whether the window has been out of the player's hands since the boss key.
    bool has_been_away_ = false;
    /// A key sends its text after itself, and by then it may have opened a text field.
    bool drops_text_ = false;
};

}  // namespace teahouse::app
