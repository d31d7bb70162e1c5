#include "audio/flute.h"

#include <cmath>
#include <cstdint>

namespace teahouse::audio {
namespace {

constexpr int samples_per_breath_step = 32;
constexpr double flute_release_seconds = 0.09;

double blown_pitch_at(const Pluck& note, double time) {
    // The player comes up to a note from below, the more so to a long one.
    const double scoop = std::min(0.6, 0.5 * note.ring) * (1 - ease(time / 0.12));
    const double bend = note.bend * ease((time - note.bend_after) / 0.22);
    const double depth = (note.vibrato ? 0.26 : 0.07) * ease((time - 0.35) / 0.6);
    return note.pitch - scoop + bend + depth * std::sin(two_pi * 4.7 * time);
}

double blown_loudness_at(const Pluck& note, double time) {
    // A long note swells, and then runs out of breath.
    const double arch = std::sin(std::numbers::pi * std::min(time / note.ring, 1.0));
    const double swell = std::lerp(1.0, 0.62 + 0.48 * arch, ease(note.ring / 2));
    return note.force * swell * ease(time / 0.05) *
           (1 - ease((time - note.ring + 0.03) / flute_release_seconds));
}

}  // namespace

FluteTone::FluteTone(const Pluck& note)
    : note_(note),
      life_(samples_in(note.ring + flute_release_seconds)),
      bore_(hertz_of(note.pitch), 0.2 * hertz_of(note.pitch)),
      air_(static_cast<std::uint64_t>(note.force * 1e6)) {
    note_.ring = std::max(note.ring, 0.01);
}

float FluteTone::next() {
    if (age_++ % samples_per_breath_step == 0) {
        follow_breath();
    }
    phase_ += phase_step_;
    loudness_ += loudness_step_;
    const double first = std::sin(phase_);
    const double twice_cosine = 2 * std::cos(phase_);
    const double second = twice_cosine * first;
    const double third = twice_cosine * second - first;
    const double fourth = twice_cosine * third - second;
    // Blowing harder brings out the overtones.
    const double tone = first + loudness_ * (0.36 * second + 0.3 * third + 0.06 * fourth);
    const double gust = noise(air_) * breathiness_;
    return static_cast<float>(loudness_ * (tone + 1.6 * bore_(gust) + 0.16 * edge_(gust)));
}

void FluteTone::follow_breath() {
    const double time = seconds_in(age_ + samples_per_breath_step);
    phase_ = std::fmod(phase_, two_pi);
    phase_step_ = two_pi * hertz_of(blown_pitch_at(note_, time)) / sample_rate;
    loudness_step_ = (blown_loudness_at(note_, time) - loudness_) / samples_per_breath_step;
    breathiness_ = 1 + 2.5 * std::exp(-time / 0.06);
}

}  // namespace teahouse::audio
