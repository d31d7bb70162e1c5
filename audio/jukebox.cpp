#include "audio/jukebox.h"

#include <stdexcept>

#include <SDL_thread.h>

#include "data/embedded.h"

namespace teahouse::audio {
namespace {

/// Before the first piece: time for the player's own music to be found, and for a piece that was
/// just switched off to fade.
constexpr std::chrono::milliseconds opening_pause{600};

template <typename Result>
bool has_arrived(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// SDL keeps an error message for each thread, and frees it only on the threads that it made.
template <typename Job>
auto in_background(Job job) {
    struct Cleanup {
        ~Cleanup() { SDL_TLSCleanup(); }
    };
    return std::async(std::launch::async, [job = std::move(job)] {
        const Cleanup cleanup;
        return job();
    });
}

}  // namespace

Jukebox::Jukebox(Mixer& mixer, const SpeakerOptions& options)
    : mixer_(mixer),
      log_(options.log),
      playlist_(options.seed),
      survey_(in_background([folder = options.music_folder, stop = closing_.get_token()] {
          return survey_music(folder, stop);
      })) {
    for (const data::File& score : data::files_under("music/")) {
        playlist_.add({.score = score.bytes});
    }
}

void Jukebox::set_mix(const Mix& mix) {
    mix_ = mix;
    if (!mix.music) {
        title_.clear();
        next_start_.reset();
    }
    // Set here and not in the mixer, because some systems play MIDI outside the mix.
    Mix_VolumeMusic(static_cast<int>(std::ceil(gain_of(mix.music_volume) * MIX_MAX_VOLUME)));
    pause_unheard_file();
}

void Jukebox::update(std::chrono::milliseconds now) {
    if (has_arrived(survey_)) {
        admit_own_music();
    }
    pause_unheard_file();
    if (!title_.empty() && piece_ended()) {
        title_.clear();
        next_start_ = now + playlist_.gap();
    }
    if (!title_.empty() || !mix_.music || mix_.music_resting || mix_.silenced) {
        return;
    }
    if (!next_start_) {
        next_start_ = now + opening_pause;
    } else if (now >= *next_start_ && !opening_.valid()) {
        start_next_piece();
    } else if (now >= *next_start_ && has_arrived(opening_)) {
        start_opened_file();
    }
}

void Jukebox::admit_own_music() {
    const MusicFolder folder = survey_.get();
    for (const std::string& complaint : folder.complaints) {
        log_(complaint);
    }
    for (const std::filesystem::path& file : folder.playable) {
        playlist_.add({.file = file});
    }
}

void Jukebox::start_next_piece() {
    file_.reset();
    piece_ = playlist_.next();
    if (piece_.file.empty()) {
        const Score score = parse_score(piece_.score);
        title_ = score.title;
        mixer_.start_piece(std::make_unique<Koto>(score));
    } else {
        opening_ = in_background([path = piece_.file] { return MusicFile(path); });
    }
}

void Jukebox::start_opened_file() {
    try {
        file_ = opening_.get();
        mixer_.start_piece(nullptr);
        file_->play();
        title_ = file_->title();
    } catch (const std::runtime_error& complaint) {
        log_(complaint.what());
        playlist_.remove(piece_);
    }
}

void Jukebox::pause_unheard_file() {
    if (!file_) {
        return;
    }
    const bool unheard = mix_.silenced || mixer_.music_faded_out();
    if (unheard != (Mix_PausedMusic() != 0)) {
        unheard ? Mix_PauseMusic() : Mix_ResumeMusic();
    }
}

bool Jukebox::piece_ended() const {
    return file_ ? Mix_PlayingMusic() == 0 : mixer_.koto_finished();
}

}  // namespace teahouse::audio
