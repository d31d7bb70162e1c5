#include "audio/speaker.h"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include <SDL_audio.h>

#include "audio/effects.h"
#include "audio/jukebox.h"
#include "audio/mixer.h"
#include "audio/sound_card.h"

namespace teahouse::audio {
namespace {

/// One opening of a sound card, and all that plays on it.
class Playback {
public:
    explicit Playback(const SpeakerOptions& options)
        : jukebox_(mixer_, options), renderer_(options.make_executor()) {
        options.log(std::string("Sound: ") + SDL_GetCurrentAudioDriver());
    }

    /// An effect is rendered when it is first wanted, so that starting costs nothing.
    void play(Effect effect) {
        if (!std::exchange(rendered_[static_cast<int>(effect)], true)) {
            renderer_->post([this, effect] { mixer_.load(effect, render_effect(effect)); });
        }
        mixer_.play(effect);
    }

    void set_mix(const Mix& mix) {
        mixer_.set_mix(mix);
        jukebox_.set_mix(mix);
    }

    void update(std::chrono::milliseconds now) { jukebox_.update(now); }
    Jukebox& jukebox() { return jukebox_; }
    const Jukebox& jukebox() const { return jukebox_; }
    bool is_lost() const { return card_.is_lost(); }

private:
    std::array<bool, effect_count> rendered_{};
    // Each of these uses the ones above it.
    Mixer mixer_;
    SoundCard card_{mixer_};
    Jukebox jukebox_;
    std::unique_ptr<base::Executor> renderer_;
};

/// When to look for a sound card again. Looking can cost a frame, so the waits grow.
class Retries {
public:
    bool is_due(std::chrono::milliseconds now) const { return now >= next_; }

    void note_failure(std::chrono::milliseconds now) {
        // A card that was lost as soon as it opened does not count as a success.
        wait_ = now - next_ > longest_wait ? shortest_wait : std::min(2 * wait_, longest_wait);
        next_ = now + wait_;
    }

private:
    static constexpr std::chrono::milliseconds shortest_wait{1'000};
    static constexpr std::chrono::milliseconds longest_wait{16'000};

    std::chrono::milliseconds wait_ = shortest_wait / 2;
    std::chrono::milliseconds next_{0};
};

class CardSpeaker : public Speaker {
public:
    explicit CardSpeaker(SpeakerOptions options)
        : options_(std::move(options)), playback_(std::in_place, options_) {}

    void play(Effect effect) override {
        if (playback_ && mix_.effects && !mix_.silenced) {
            playback_->play(effect);
        }
    }

    void set_mix(const Mix& mix) override {
        if (std::exchange(mix_, mix) != mix && playback_) {
            playback_->set_mix(mix);
        }
    }

    void update(std::chrono::milliseconds now) override {
        if (!playback_) {
            reopen_when_due(now);
        } else if (playback_->is_lost()) {
            playback_.reset();
            retries_.note_failure(now);
            options_.log("The sound device has gone away");
        } else {
            playback_->update(now);
        }
    }

    std::string now_playing() const override {
        return playback_ ? playback_->jukebox().title() : "";
    }

    std::vector<std::string> titles() const override {
        return playback_ ? playback_->jukebox().titles() : std::vector<std::string>{};
    }

    void request(int piece) override {
        if (playback_) {
            playback_->jukebox().request(piece);
        }
    }

    std::optional<Progress> progress() const override {
        return playback_ ? playback_->jukebox().progress() : std::nullopt;
    }

private:
    void reopen_when_due(std::chrono::milliseconds now) {
        if (!retries_.is_due(now)) {
            return;
        }
        ++options_.seed;  // Or the same pieces would come round again.
        try {
            playback_.emplace(options_).set_mix(mix_);
        } catch (const std::runtime_error&) {
            retries_.note_failure(now);
        }
    }

    SpeakerOptions options_;
    Mix mix_{.silenced = true};
    Retries retries_;
    std::optional<Playback> playback_;
};

}  // namespace

std::unique_ptr<Speaker> open_speaker(const SpeakerOptions& options) {
    try {
        return std::make_unique<CardSpeaker>(options);
    } catch (const std::runtime_error& error) {
        options.log(std::string("No sound: ") + error.what());
        return std::make_unique<SilentSpeaker>();
    }
}

}  // namespace teahouse::audio
