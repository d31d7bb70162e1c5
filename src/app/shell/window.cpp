#include "src/app/shell/window.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "src/app/shell/viewport.h"
#include "src/app/title/demo_screen.h"

namespace teahouse::app {
namespace {

std::vector<Rect> displays() {
    std::vector<Rect> found;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        if (SDL_Rect bounds; SDL_GetDisplayBounds(index, &bounds) == 0) {
            found.push_back({bounds.x, bounds.y, bounds.w, bounds.h});
        }
    }
    return found;
}

/// Windows would centre a window as high as the display with its title bar out of reach.
int highest_centred_window() {
    constexpr int title_bar = 32;
    SDL_Rect usable;
    return is_video_driver("windows") && SDL_GetDisplayUsableBounds(0, &usable) == 0
               ? usable.h - 2 * title_bar
               : std::numeric_limits<int>::max();
}

/// A window saved on a display that is gone comes back in the middle of the first one.
Owned<SDL_Window> open_window(const std::string& title, const ini::DisplaySettings& display) {
    const std::vector<Rect> screens = displays();
    render::Size size = fitted_to(screens, {display.width, display.height});
    Pixel corner{display.x.value_or(0), display.y.value_or(0)};
    if (!display.x || !display.y ||
        !is_within_reach({corner.x, corner.y, size.width, size.height}, screens)) {
        corner.x = corner.y = SDL_WINDOWPOS_CENTERED;
        size = fitted_to(std::span(screens).first(screens.empty() ? 0 : 1), size);
        size.height = std::min(size.height, highest_centred_window());
    }
    Owned<SDL_Window> window =
        required(SDL_CreateWindow(title.c_str(), corner.x, corner.y, size.width, size.height,
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                 "a window");
    SDL_SetWindowMinimumSize(window.get(), ini::min_window_width, ini::min_window_height);
    return window;
}

Owned<SDL_Surface> surface_of(const render::Sprite& sprite) {
    Owned<SDL_Surface> surface =
        required(SDL_CreateRGBSurfaceWithFormat(0, sprite.width, sprite.height, 32,
                                                SDL_PIXELFORMAT_ARGB8888),
                 "a surface");
    std::ranges::copy(sprite.pixels, static_cast<render::Colour*>(surface->pixels));
    return surface;
}

}  // namespace

Window::Window(App& app)
    : app_(app),
      window_(
          open_window(identity_of(app.context().art, false).title, app.context().settings.display)),
      presenter_(window_.get()),
      easel_(app) {
    wear_disguise(false);
    update_text_input();
}

render::Size Window::size() const {
    render::Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

double Window::density() const {
    return static_cast<double>(presenter_.output_size().width) / std::max(size().width, 1);
}

std::string Window::description() const {
    return fmt::format("window {}x{} on {}, drawn by {}", size().width, size().height,
                       SDL_GetCurrentVideoDriver(), presenter_.renderer_name());
}

void Window::note(const SDL_Event& event) {
    constexpr int settling_updates = 10;
    if (event.type == SDL_WINDOWEVENT || event.type == SDL_RENDER_TARGETS_RESET) {
        easel_.forget();
    }
    if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_MOVED ||
                                          event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
        updates_until_settled_ = settling_updates;
    }
    // At once, since the next key may be the first of a name.
    update_text_input();
}

bool Window::update(bool minimised, std::optional<int> frame_rate) {
    if (const bool wanted = app_.context().settings.display.fullscreen;
        std::exchange(fullscreen_, wanted) != wanted) {
        SDL_SetWindowFullscreen(window_.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (updates_until_settled_ > 0 && --updates_until_settled_ == 0) {
        remember_place();
    }
    update_text_input();
    update_screensaver(minimised);
    const bool disguise_changes = disguised_ != app_.is_hidden();
    if (minimised && !disguise_changes) {
        return false;
    }
    if (presenter_.set_finish(finish_of(app_), app_.context().art)) {
        easel_.forget();
    }
    const bool draws = easel_.repaint(frame_rate);
    if (draws) {
        presenter_.present(easel_.canvas());
    }
    update_pointer();
    if (disguise_changes) {
        wear_disguise(app_.is_hidden());
        disguised_ ? SDL_MinimizeWindow(window_.get()) : SDL_RaiseWindow(window_.get());
    }
    return draws;
}

void Window::wear_disguise(bool disguised) {
    const Identity identity = identity_of(app_.context().art, disguised);
    disguised_ = disguised;
    SDL_SetWindowTitle(window_.get(), identity.title.c_str());
    SDL_SetWindowIcon(window_.get(), surface_of(identity.icon).get());
}

/// While text input is on, an input method takes the keys for itself.
void Window::update_text_input() {
    if (const bool wanted = app_.is_typing(); wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

/// Nobody touches a key while watching, or while a cabinet waits.
void Window::update_screensaver(bool minimised) {
    const bool is_show =
        !minimised && !app_.is_hidden() &&
        (app_.context().is_cabinet || dynamic_cast<const DemoScreen*>(&app_.screen()) != nullptr) &&
        fills_display();
    is_show ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::update_pointer() {
    const std::tuple wanted(app_.pointer(), app_.screen().skin(), presenter_.scale());
    if (std::exchange(pointer_, wanted) == wanted) {
        return;
    }
    const auto [view, skin, scale] = wanted;
    SDL_ShowCursor(view.kind == render::PointerKind::Hidden ? SDL_DISABLE : SDL_ENABLE);
    if (view.kind != render::PointerKind::Hidden) {
        const render::Sprite sprite = enlarged(app_.context().art.pointer(view, skin), scale);
        Owned<SDL_Cursor> cursor(
            SDL_CreateColorCursor(surface_of(sprite).get(), sprite.hot_spot.x, sprite.hot_spot.y));
        SDL_SetCursor(cursor.get());
        cursor_ = std::move(cursor);
    }
}

/// On X11, SDL's flags say nothing of a fullscreen that the window manager has made.
bool Window::fills_display() const {
    const auto is_as_large = [own = size()](Rect display) {
        return display.width == own.width && display.height == own.height;
    };
    return fullscreen_ || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0 ||
           std::ranges::any_of(displays(), is_as_large);
}

void Window::remember_place() {
    if (fills_display() ||
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED)) != 0) {
        return;
    }
    ini::DisplaySettings& display = app_.context().settings.display;
    Pixel corner;
    SDL_GetWindowPosition(window_.get(), &corner.x, &corner.y);
    // X11 opens a window by the corner of its frame, so it would creep down at every start.
    Pixel frame;
    if (is_video_driver("x11")) {
        SDL_GetWindowBordersSize(window_.get(), &frame.y, &frame.x, nullptr, nullptr);
    }
    display.x = corner.x - frame.x;
    display.y = corner.y - frame.y;
    display.width = std::max(size().width, ini::min_window_width);
    display.height = std::max(size().height, ini::min_window_height);
}

}  // namespace teahouse::app
