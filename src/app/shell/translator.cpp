#include "src/app/shell/translator.h"

#include <cmath>
#include <utility>

#include "src/app/shell/keyboard.h"
#include "src/app/shell/viewport.h"

namespace teahouse::app {

void Translator::feed(const SDL_Event& event) {
    constexpr int rows_a_notch = 3;
    has_been_away_ = has_been_away_ && app_.is_hidden();
    switch (event.type) {
    case SDL_QUIT:
        return feed_quit();
    case SDL_WINDOWEVENT:
        return feed_window(event.window);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return feed_key(event.key);
    case SDL_TEXTINPUT:
        if (!std::exchange(drops_text_, false)) {
            app_.handle(render::TextTyped{event.text.text});
        }
        return;
    case SDL_MOUSEMOTION:
        // Some systems report a motion when only the pointer's picture has changed.
        if (const Pixel at{event.motion.x, event.motion.y}; std::exchange(pointer_, at) != at) {
            app_.handle(render::PointerMoved{pointer()});
        }
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return feed_button(event.button);
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) {
            app_.handle(render::WheelTurned{pointer(), -rows_a_notch * event.wheel.y});
        }
        return;
    case SDL_DROPFILE: {
        const std::unique_ptr<char, decltype(&SDL_free)> name(event.drop.file, SDL_free);
        return app_.open_dropped_file(platform::path_from_utf8(name.get()));
    }
    default:
        if (const std::optional<KeyPress> press = controllers_.translate(event)) {
            app_.handle(*press);
        }
    }
}

void Translator::tick() {
    if (const std::optional<KeyPress> press = controllers_.tick()) {
        app_.handle(*press);
    }
    app_.tick();
}

void Translator::feed_quit() {
    const bool is_signal = !std::exchange(is_closing_, false);
    is_signal&& app_.context().is_locked ? app_.terminate() : app_.request_close();
}

void Translator::feed_key(const SDL_KeyboardEvent& event) {
    set_shift((event.keysym.mod & KMOD_SHIFT) != 0);
    const bool is_modifier =
        event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
    if (event.type == SDL_KEYDOWN && !is_modifier) {
        const KeyPress press{hotkey_of(event.keysym), event.repeat != 0};
        // AltGr, which types, comes as Ctrl+Alt on Windows.
        drops_text_ = !(press.hotkey.ctrl ? app_.is_typing() : app_.types(press));
        app_.handle(press);
    } else {
        drops_text_ = false;
    }
}

void Translator::feed_button(const SDL_MouseButtonEvent& event) {
    pointer_ = {event.x, event.y};
    const bool down = event.type == SDL_MOUSEBUTTONDOWN;
    if (event.button == SDL_BUTTON_LEFT) {
        app_.handle(down ? Input(render::PointerPressed{pointer(), event.clicks == 2})
                         : Input(render::PointerReleased{pointer()}));
    } else if (event.button == SDL_BUTTON_RIGHT && down) {
        app_.handle(KeyPress{{Key::F1}});
    }
}

/// No one event marks a return on every system, and HIDDEN and MAXIMIZED mean nothing here.
void Translator::feed_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_RESIZED:
        window_ = {event.data1, event.data2};
        break;
    case SDL_WINDOWEVENT_CLOSE:
        is_closing_ = true;
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
        set_minimised(true);
        has_been_away_ = app_.is_hidden();
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        set_shift(false);
        if (minimising_ == Minimising::Untold) {
            app_.set_minimised(true);  // It falls silent, but is still drawn: it may be in view.
        }
        has_been_away_ = app_.is_hidden();
        break;
    case SDL_WINDOWEVENT_RESTORED:
        if (minimising_ == Minimising::Untold) {
            break;  // There it only means "not maximised".
        }
        [[fallthrough]];
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        if (has_been_away_) {
            app_.come_back();
        }
        set_minimised(false);
        break;
    default:
        break;
    }
}

void Translator::set_shift(bool held) {
    if (std::exchange(shift_, held) != held) {
        app_.handle(render::ShiftChanged{held});
    }
}

void Translator::set_minimised(bool minimised) {
    minimised_ = minimised;
    app_.set_minimised(minimised);
}

Pixel Translator::pointer() const {
    const auto in_pixels = [this](int points) {
        return static_cast<int>(std::lround(points * density_));
    };
    const Pixel at = pointer_.value_or(Pixel{-1, -1});
    return to_canvas({in_pixels(window_.width), in_pixels(window_.height)},
                     {in_pixels(at.x), in_pixels(at.y)},
                     app_.context().settings.display.whole_scale);
}

}  // namespace teahouse::app
