#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/koto.h"
#include "audio/speaker.h"

namespace teahouse::audio {

/// A volume of 0 to 100 as a gain, on a curve that the ear finds even.
float gain_of(int volume);

/// Adds up the music and the effects, and fades them as the Mix says. Any thread may call it.
class Mixer {
public:
    void load(Effect effect, Clip clip);
    /// An effect that is not loaded yet sounds as soon as it is.
    void play(Effect effect);
    /// Switching the music off ends the piece.
    void set_mix(const Mix& mix);

    /// With no koto, the piece is whatever fill() finds in its buffer.
    void start_piece(std::unique_ptr<Koto> koto);
    /// Fades out whatever is left of the piece.
    void end_piece();
    /// How much of the piece has been heard.
    double seconds_of_piece() const;
    bool koto_finished() const;
    bool music_faded_out() const;

    /// `samples` are left and right in turn. They arrive holding a music file's sound, or silence.
    void fill(std::span<std::int16_t> samples);

private:
    struct Sounding {
        Effect effect;
        std::size_t place = 0;
    };

    void aim_faders();
    Frame next_music(Frame from_file);
    float next_effects();
    const Clip& clip_of(Effect effect) const { return clips_[static_cast<int>(effect)]; }

    mutable std::mutex mutex_;
    Mix mix_{.silenced = true};
    bool piece_under_way_ = false;
    std::int64_t frames_of_piece_ = 0;
    std::unique_ptr<Koto> koto_;
    std::array<Clip, effect_count> clips_;
    std::vector<Sounding> sounding_;
    Fader music_presence_;
    Fader ducking_;
    Fader koto_volume_;
    Fader effects_volume_;
};

}  // namespace teahouse::audio
