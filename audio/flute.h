#pragma once

#include "audio/plucked_string.h"

namespace teahouse::audio {

/// One breath through a bamboo flute. It reads a Pluck as the koto does, and lasts for its `ring`.
class FluteTone {
public:
    explicit FluteTone(const Pluck& note);

    float next();
    bool finished() const { return age_ >= life_; }

private:
    void follow_breath();

    Pluck note_;
    int life_;
    int age_ = 0;
    double phase_ = 0;
    double phase_step_ = 0;
    double loudness_ = 0;
    double loudness_step_ = 0;
    double breathiness_ = 0;
    /// The air that does not become tone: some sings near the pitch, and some hisses at the edge.
    BandPass bore_;
    BandPass edge_{2600, 1500};
    base::Random air_;
};

}  // namespace teahouse::audio
