#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "audio/mixer.h"
#include "audio/music_file.h"
#include "audio/playlist.h"
#include "src/base/executor.h"

namespace teahouse::audio {

/// Decides which piece plays and when. The disk is read on an executor, so no frame waits for it.
class Jukebox {
public:
    Jukebox(Mixer& mixer, const SpeakerOptions& options);
    Jukebox(const Jukebox&) = delete;
    Jukebox& operator=(const Jukebox&) = delete;
    ~Jukebox();

    void set_mix(const Mix& mix);
    void update(std::chrono::milliseconds now);
    /// Empty between pieces.
    const std::string& title() const { return title_; }

    // As in Speaker.
    std::vector<std::string> titles() const;
    void request(int piece);
    std::optional<Progress> progress() const;

private:
    void admit(const Piece& piece);
    void admit_own_music();
    void start_next_piece();
    void start_opened_file();
    void pause_unheard_file();
    bool piece_ended() const;

    Mixer& mixer_;
    Log log_;
    Playlist playlist_;
    std::vector<Piece> all_pieces_;
    std::optional<Piece> requested_;
    Mix mix_{.silenced = true};
    std::string title_;
    std::optional<std::chrono::milliseconds> next_start_;
    Piece piece_;
    std::optional<MusicFile> file_;
    std::stop_source closing_;
    std::future<MusicFolder> survey_;
    std::future<MusicFile> opening_;
    std::unique_ptr<base::Executor> reader_;  // Last, so that its jobs end before all else does.
};

}  // namespace teahouse::audio
