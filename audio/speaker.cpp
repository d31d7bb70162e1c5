#include "audio/speaker.h"

#include <optional>
#include <stdexcept>
#include <thread>

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/effects.h"
#include "audio/jukebox.h"
#include "audio/mixer.h"

namespace teahouse::audio {
namespace {

/// 23 ms: short enough for a click to feel prompt, long enough to ride out a busy processor.
constexpr int buffer_frames = 1024;

/// While it lives, SDL's audio thread draws its sound from the mixer.
class SoundCard {
public:
    explicit SoundCard(Mixer& mixer) {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
            throw std::runtime_error(SDL_GetError());
        }
        // No change of format is allowed: SDL converts for a card that wants another.
        if (Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) != 0) {
            const std::string reason = Mix_GetError();
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            throw std::runtime_error(reason);
        }
        Mix_SetPostMix(fill, &mixer);
    }

    SoundCard(const SoundCard&) = delete;
    SoundCard& operator=(const SoundCard&) = delete;

    ~SoundCard() {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

private:
    static void fill(void* mixer, Uint8* bytes, int size) {
        static_cast<Mixer*>(mixer)->fill(
            {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
    }
};

class CardSpeaker : public Speaker {
public:
    explicit CardSpeaker(const SpeakerOptions& options) : jukebox_(mixer_, options) {}

    void play(Effect effect) override { mixer_.play(effect); }

    void set_mix(const Mix& mix) override {
        if (mix_ != mix) {
            mix_ = mix;
            mixer_.set_mix(mix);
            jukebox_.set_mix(mix);
        }
    }

    void update(std::chrono::milliseconds now) override { jukebox_.update(now); }
    std::string now_playing() const override { return jukebox_.title(); }

private:
    void render_effects(const std::stop_token& stop) {
        for (int number = 0; number < effect_count && !stop.stop_requested(); ++number) {
            const auto effect = static_cast<Effect>(number);
            mixer_.load(effect, render_effect(effect));
        }
    }

    std::optional<Mix> mix_;
    // Each of these uses the ones above it.
    Mixer mixer_;
    SoundCard card_{mixer_};
    Jukebox jukebox_;
    std::jthread renderer_{[this](const std::stop_token& stop) { render_effects(stop); }};
};

}  // namespace

std::unique_ptr<Speaker> open_speaker(const SpeakerOptions& options) {
    try {
        auto speaker = std::make_unique<CardSpeaker>(options);
        options.log(std::string("Sound: ") + SDL_GetCurrentAudioDriver());
        return speaker;
    } catch (const std::runtime_error& error) {
        options.log(std::string("No sound: ") + error.what());
        return std::make_unique<SilentSpeaker>();
    }
}

}  // namespace teahouse::audio
