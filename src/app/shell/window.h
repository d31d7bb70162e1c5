#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "src/app/host/app.h"
#include "src/app/shell/easel.h"
#include "src/app/shell/presenter.h"

namespace teahouse::app {

/// The real window. It follows the program, and tells it only where the player has put it.
class Window {
public:
    explicit Window(App& app);

    render::Size size() const;
    /// Pixels to a point.
    double density() const;
    std::string description() const;
    /// After the program has had the event.
    void note(const SDL_Event& event);
    /// Draws only if the picture has changed, and returns whether it did.
    bool update(bool minimised, std::optional<int> frame_rate);

private:
    void wear_disguise(bool disguised);
    void update_text_input();
    void update_screensaver(bool minimised);
    void update_pointer();
    bool fills_display() const;
    void remember_place();

    App& app_;
    Owned<SDL_Window> window_;
    Presenter presenter_;
    Easel easel_;
    std::optional<std::tuple<render::PointerView, SkinKind, int>> pointer_;
    Owned<SDL_Cursor> cursor_;
    bool fullscreen_ = false;
    bool disguised_ = false;
    /// A window that is being dragged is saved once it has come to rest.
    int updates_until_settled_ = 0;
};

}  // namespace teahouse::app
