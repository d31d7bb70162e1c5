#include "audio/jukebox.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <stdexcept>
#include <utility>

#include <SDL_thread.h>

#include "src/base/unicode.h"

namespace teahouse::audio {
namespace {

/// Before the first piece: time for the player's own music to be found, and for a piece that was
/// just switched off to fade.
constexpr std::chrono::milliseconds opening_pause{600};

}  // namespace

Jukebox::Jukebox(Mixer& mixer, const SpeakerOptions& options)
    : mixer_(mixer), log_(options.log), playlist_(options.seed), reader_(options.make_executor()) {
    survey_ = reader_->submit([folder = options.music_folder, stop = closing_.get_token()] {
        return survey_music(folder, stop);
    });
    for (const std::string_view score : built_in_scores()) {
        admit({.score = score});
    }
}

Jukebox::~Jukebox() {
    closing_.request_stop();
    // SDL keeps an error message for each thread, and frees it only on the threads that it made.
    reader_->post([own_thread = SDL_ThreadID()] {
        if (SDL_ThreadID() != own_thread) {
            SDL_TLSCleanup();
        }
    });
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
    if (base::has_arrived(survey_)) {
        admit_own_music();
    }
    pause_unheard_file();
    if (!title_.empty() && piece_ended()) {
        title_.clear();
        mixer_.end_piece();
        next_start_ = now + playlist_.gap();
    }
    if (!title_.empty() || !mix_.music || mix_.music_resting || mix_.silenced) {
        return;
    }
    if (!next_start_) {
        next_start_ = now + opening_pause;
    } else if (now >= *next_start_ && !opening_.valid()) {
        start_next_piece();
    } else if (now >= *next_start_ && base::has_arrived(opening_)) {
        start_opened_file();
    }
}

std::vector<std::string> Jukebox::titles() const {
    std::vector<std::string> titles;
    titles.reserve(all_pieces_.size());
    for (const Piece& piece : all_pieces_) {
        titles.push_back(piece.file.empty() ? parse_score(piece.score).title
                                            : base::to_utf8(piece.file.stem()));
    }
    return titles;
}

void Jukebox::request(int piece) {
    if (piece < 0 || piece >= std::ssize(all_pieces_)) {
        return;
    }
    requested_ = all_pieces_[piece];
    title_.clear();
    mixer_.end_piece();
    next_start_.reset();
    opening_ = {};
}

std::optional<Progress> Jukebox::progress() const {
    if (title_.empty()) {
        return std::nullopt;
    }
    return Progress{static_cast<int>(std::ranges::find(all_pieces_, piece_) - all_pieces_.begin()),
                    mixer_.seconds_of_piece()};
}

void Jukebox::admit(const Piece& piece) {
    all_pieces_.push_back(piece);
    playlist_.add(piece);
}

void Jukebox::admit_own_music() {
    const MusicFolder folder = survey_.get();
    for (const std::string& complaint : folder.complaints) {
        log_(complaint);
    }
    for (const std::filesystem::path& file : folder.playable) {
        admit({.file = file});
    }
}

void Jukebox::start_next_piece() {
    file_.reset();
    if (requested_) {
        piece_ = *std::exchange(requested_, std::nullopt);
        playlist_.take(piece_);
    } else {
        piece_ = playlist_.next();
    }
    if (piece_.file.empty()) {
        const Score score = parse_score(piece_.score);
        title_ = score.title;
        mixer_.start_piece(std::make_unique<Koto>(score));
    } else {
        opening_ = reader_->submit([path = piece_.file] { return MusicFile(path); });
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
    return file_ ? file_->is_over_after(mixer_.seconds_of_piece()) : mixer_.koto_finished();
}

}  // namespace teahouse::audio
