#include "src/app/shell/desktop.h"

#include <chrono>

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

    /// Waits no longer than `patience` for the first.
    void take_events(std::chrono::milliseconds patience) {
        SDL_Event event;
        for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(patience.count())); got != 0;
             got = SDL_PollEvent(&event)) {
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
        desktop.take_events(loop.time_to_next_step(Loop::clock()));
        loop.step(Loop::clock());
    }
    storage.log("exit after " + loop.summary());
}

}  // namespace teahouse::app
