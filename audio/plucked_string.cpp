#include "audio/plucked_string.h"

namespace teahouse::audio {
namespace {

/// Pitch and loudness change slowly, so they are worked out only this often.
constexpr int samples_per_gesture = 32;
constexpr double damping_seconds = 0.07;
/// How far along the string the pick strikes. Close to the end is what makes a koto twang.
constexpr double pick_place = 0.13;

/// Until the fundamental has fallen by 60 dB. Low strings ring longer.
double decay_seconds(double pitch) {
    return 5.5 * std::exp2((62 - pitch) / 26);
}

double pitch_at(const Pluck& pluck, double time) {
    // A string is stretched by the pluck, and so starts a few cents sharp.
    const double stretch = 0.1 * pluck.force * std::exp(-time / 0.04);
    const double bend_seconds = std::min(0.17, 0.7 * pluck.bend_after);
    const double bend = pluck.bend * ease((time - pluck.bend_after) / bend_seconds);
    const double depth = pluck.vibrato ? 0.24 * ease((time - 0.2) / 0.4) : 0;
    return pluck.pitch + stretch + bend + depth * std::sin(two_pi * 5.2 * time);
}

double loudness_at(const Pluck& pluck, double time) {
    // A real string loses its first energy fast, and then sings on.
    const double twang = 0.6 + 0.4 * std::exp(-time / 0.11);
    return pluck.force * twang * (1 - ease((time - pluck.ring) / damping_seconds));
}

LowPass softness_for(double force) {
    return LowPass(2200 + 6000 * force * force);
}

}  // namespace

PluckedString::PluckedString(const Pluck& pluck)
    : pluck_(pluck),
      first_period_(sample_rate / hertz_of(pitch_at(pluck, 0))),
      period_(first_period_),
      sustain_(std::pow(0.001, 1 / (hertz_of(pluck.pitch) * decay_seconds(pluck.pitch)))),
      dullness_(std::min(0.25, 34 / hertz_of(pluck.pitch))),
      loudness_(loudness_at(pluck, 0)),
      pick_softness_{softness_for(pluck.force), softness_for(pluck.force)},
      scrape_(static_cast<std::uint64_t>(pluck.force * 1e6)) {
    pluck_.ring = std::min(pluck.ring, decay_seconds(pluck.pitch));
    life_ = samples_in(pluck_.ring + damping_seconds);
}

float PluckedString::next() {
    if (age_ % samples_per_gesture == 0) {
        follow_hand();
    }
    // This filter is symmetric, so it delays every overtone by exactly one sample: the string
    // stays in tune however dull it is.
    const double returning = wave_at(period_ - 1);
    const double dulled =
        dullness_ * (returning + returned_[1]) + (1 - 2 * dullness_) * returned_[0];
    returned_ = {returning, returned_[0]};

    const double sample = sustain_ * dulled + pick();
    wave_[age_++ % wave_size] = static_cast<float>(sample);
    loudness_ += loudness_step_;
    return static_cast<float>(sample * loudness_);
}

void PluckedString::follow_hand() {
    const double time = seconds_in(age_ + samples_per_gesture);
    period_ = sample_rate / hertz_of(pitch_at(pluck_, time));
    loudness_step_ = (loudness_at(pluck_, time) - loudness_) / samples_per_gesture;
}

/// For one period, the pull of a string that was let go at `pick_place`: short and strong one way,
/// long and weak the other.
double PluckedString::pick() {
    if (age_ > 2 * wave_size) {
        return 0;
    }
    const auto share_before = [&](double end) { return std::clamp(end - age_, 0.0, 1.0); };
    const double within_period = share_before(first_period_);
    const double pull = share_before(pick_place * first_period_) - pick_place * within_period;
    const double scrape = 0.12 * noise(scrape_) * within_period;
    return pick_softness_[1](pick_softness_[0](pull + scrape));
}

/// Cubic interpolation, so that a period need not be a whole number of samples.
double PluckedString::wave_at(double delay) const {
    const int whole = static_cast<int>(delay);
    const double part = delay - whole;
    const auto ago = [&](int samples) { return wave_[(age_ + wave_size - samples) % wave_size]; };
    const double outer = ago(whole + 2) * (part + 1) - ago(whole - 1) * (part - 2);
    const double inner = ago(whole) * (part - 1) - ago(whole + 1) * part;
    return outer * part * (part - 1) / 6 + inner * (part + 1) * (part - 2) / 2;
}

}  // namespace teahouse::audio
