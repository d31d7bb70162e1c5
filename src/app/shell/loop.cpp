#include "src/app/shell/loop.h"

#include <fmt/format.h>

namespace teahouse::app {

void Loop::step(Timestep::Time now) {
    const int ticks = timestep_.take_due(now);
    if (ticks == 0) {
        return;
    }
    for (int tick = 0; tick < ticks; ++tick) {
        front_.tick();
    }
    count_frames(ticks, front_.update(app_.context().show_frame_rate ? std::optional(frame_rate_)
                                                                     : std::nullopt));
    all_ticks_ += ticks;
    late_ticks_ += front_.is_minimised() ? 0 : ticks - 1;
}

std::chrono::milliseconds Loop::time_to_next_step(Timestep::Time now) const {
    constexpr std::chrono::milliseconds minimised_sleep{100};
    return front_.is_minimised() ? minimised_sleep : timestep_.time_to_next(now);
}

std::string Loop::summary() const {
    return fmt::format("{} ticks, {} of them too late for a frame", all_ticks_, late_ticks_);
}

void Loop::count_frames(int ticks, bool drew) {
    frames_counted_ += drew ? 1 : 0;
    ticks_counted_ += ticks;
    if (ticks_counted_ >= ticks_per_second) {
        frame_rate_ = frames_counted_ * ticks_per_second / ticks_counted_;
        frames_counted_ = ticks_counted_ = 0;
    }
}

}  // namespace teahouse::app
