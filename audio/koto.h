#pragma once

#include <array>
#include <vector>

#include "audio/flute.h"
#include "audio/limiter.h"
#include "audio/score.h"

namespace teahouse::audio {

/// The echoes of a small wooden room: four delays that feed one another.
class Room {
public:
    Frame operator()(double sound);

private:
    struct Wall {
        explicit Wall(int delay) : air(delay) {}

        Clip air;
        std::size_t place = 0;
        LowPass softness{3800};
    };

    // Primes, so that the echoes never fall together.
    std::array<Wall, 4> walls_{Wall(1031), Wall(1327), Wall(1693), Wall(2111)};
};

/// Plays a score, flute and all, a frame at a time. So a piece takes no time to prepare and no
/// memory to hold.
class Koto {
public:
    explicit Koto(Score score);

    Frame next();
    /// The last note has faded.
    bool finished() const { return now_ >= end_; }

private:
    struct Voice {
        PluckedString string;
        float side;  ///< Below 0 is to the left.
    };

    void start_due_notes();
    double next_of_flute();

    Score score_;
    std::size_t next_note_ = 0;
    std::size_t next_breath_ = 0;
    int now_ = 0;
    int end_;
    std::vector<Voice> voices_;
    std::vector<FluteTone> breaths_;
    /// The hollow body favours these bands, and is too small to give out the very lowest.
    std::array<BandPass, 3> body_{BandPass(205, 70), BandPass(470, 150), BandPass(1250, 600)};
    LowPass rumble_{70};
    Room room_;
    Limiter limiter_;
};

}  // namespace teahouse::audio
