#include "audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace teahouse::audio {
namespace {

constexpr double cut_seconds = 0.005;
constexpr double fade_seconds = 0.4;
constexpr float full_scale = 32767;
constexpr std::size_t most_effects_at_once = 16;
/// Recordings are mastered some 3 dB louder than the koto plays.
constexpr float file_level = 0.7F;
/// How much of the music gives way to a fanfare, which is in a key of its own.
constexpr float ducked_share = 0.9F;
/// Computers playing flat out would otherwise pile their clicks up into a buzz.
constexpr double least_repeat_seconds = 0.04;

/// Leaves ordinary sound alone, and rounds off what would clip.
std::int16_t limited(float sample) {
    constexpr float knee = 0.8F;
    constexpr float headroom = 0.19F;
    if (const float excess = std::abs(sample) - knee; excess > 0) {
        sample = std::copysign(knee + headroom * std::tanh(excess / headroom), sample);
    }
    return static_cast<std::int16_t>(sample * full_scale);
}

}  // namespace

float gain_of(int volume) {
    const float part = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
    return part * std::sqrt(part);
}

void Mixer::load(Effect effect, Clip clip) {
    const std::scoped_lock lock(mutex_);
    clips_[static_cast<int>(effect)] = std::move(clip);
}

void Mixer::play(Effect effect) {
    const std::scoped_lock lock(mutex_);
    const bool just_played = std::any_of(sounding_.begin(), sounding_.end(), [&](Sounding other) {
        return other.effect == effect && other.place < least_repeat_seconds * sample_rate;
    });
    if (mix_.effects && !mix_.silenced && !just_played && sounding_.size() < most_effects_at_once) {
        sounding_.push_back({effect});
    }
}

void Mixer::set_mix(const Mix& mix) {
    const std::scoped_lock lock(mutex_);
    mix_ = mix;
    piece_under_way_ = piece_under_way_ && mix.music;
    aim_faders();
    if (sounding_.empty()) {
        effects_volume_.jump_to_target();
    }
}

void Mixer::start_piece(std::unique_ptr<Koto> koto) {
    const std::scoped_lock lock(mutex_);
    koto_ = std::move(koto);
    piece_under_way_ = true;
    frames_of_piece_ = 0;
    aim_faders();
    music_presence_.jump_to_target();
    koto_volume_.jump_to_target();
}

void Mixer::end_piece() {
    const std::scoped_lock lock(mutex_);
    piece_under_way_ = false;
    aim_faders();
}

double Mixer::seconds_of_piece() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<double>(frames_of_piece_) / sample_rate;
}

bool Mixer::koto_finished() const {
    const std::scoped_lock lock(mutex_);
    return !koto_ || koto_->finished();
}

bool Mixer::music_faded_out() const {
    const std::scoped_lock lock(mutex_);
    return music_presence_.closed();
}

void Mixer::fill(std::span<std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    if (effects_volume_.closed()) {
        sounding_.clear();
    }
    if (music_presence_.closed() && sounding_.empty()) {
        std::fill(samples.begin(), samples.end(), 0);
        effects_volume_.jump_to_target();
        ducking_ = {};
        return;
    }
    const bool makes_way =
        std::ranges::any_of(sounding_, is_fanfare, &Sounding::effect) && !effects_volume_.closed();
    ducking_.slide_to(makes_way ? ducked_share : 0,
                      makes_way ? fade_seconds / 4 : 2 * fade_seconds);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        const Frame music = next_music({samples[i] / full_scale, samples[i + 1] / full_scale});
        const float effects = next_effects();
        samples[i] = limited(music.left + effects);
        samples[i + 1] = limited(music.right + effects);
    }
    std::erase_if(sounding_, [&](Sounding sound) {
        return sound.place > 0 && sound.place == clip_of(sound.effect).size();
    });
}

void Mixer::aim_faders() {
    const bool music_heard = piece_under_way_ && !mix_.music_resting && !mix_.silenced;
    music_presence_.slide_to(music_heard ? 1 : 0, mix_.silenced ? cut_seconds : fade_seconds);
    koto_volume_.slide_to(gain_of(mix_.music_volume), fade_seconds);
    const bool effects_heard = mix_.effects && !mix_.silenced;
    effects_volume_.slide_to(effects_heard ? gain_of(mix_.effects_volume) : 0, cut_seconds);
}

Frame Mixer::next_music(Frame from_file) {
    if (music_presence_.closed()) {
        return {};  // The koto is not asked, so it keeps its place.
    }
    ++frames_of_piece_;
    const Frame frame = koto_ ? koto_->next() : from_file;
    const float gain =
        music_presence_.next() * (1 - ducking_.next()) * (koto_ ? koto_volume_.next() : file_level);
    return {frame.left * gain, frame.right * gain};
}

float Mixer::next_effects() {
    float sum = 0;
    for (Sounding& sound : sounding_) {
        if (const Clip& clip = clip_of(sound.effect); sound.place < clip.size()) {
            sum += clip[sound.place++];
        }
    }
    return sum * effects_volume_.next();
}

}  // namespace teahouse::audio
