#include "src/app/shell/desktop.h"

#include <fmt/format.h>

#include "src/app/shell/loop.h"
#include "src/app/shell/translator.h"
#include "src/app/shell/window.h"

namespace teahouse::app {
namespace {

/// A window, and SDL's events.
class Desktop final : public Front {
public:
    explicit Desktop(App& app)
        : window_(app),
          translator_(app, window_.size(),
                      is_video_driver("wayland") ? Minimising::Untold : Minimising::Told) {}

    void tick() override { translator_.tick(); }
    bool is_minimised() const override { return translator_.is_minimised(); }
    bool update(std::optional<int> frame_rate) override {
        return window_.update(is_minimised(), frame_rate);
    }

    void take_events() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            translator_.set_density(window_.density());
            translator_.feed(event);
            window_.note(event);
        }
    }

    std::string description() const { return window_.description(); }

private:
    Window window_;
    Translator translator_;
};

}  // namespace

void run_in_window(App& app) {
    storage::Storage& storage = app.context().storage;
    Desktop desktop(app);
    desktop.update(std::nullopt);
    storage.log(fmt::format("{}; first frame after {} ms", desktop.description(), SDL_GetTicks()));

    Loop loop(app, desktop, Loop::clock());
    while (!app.is_exiting()) {
        // Not SDL_WaitEventTimeout: under X11 that wakes itself through a second connection, and a
        // wake-up that arrives after the window has gone ends the process with an error.
        SDL_Delay(static_cast<Uint32>(loop.time_to_next_step(Loop::clock()).count()));
        desktop.take_events();
        loop.step(Loop::clock());
    }
    storage.log("exit after " + loop.summary());
}

}  // namespace teahouse::app
