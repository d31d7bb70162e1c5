#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/base/executor.h"

/// Everything that the game sounds: effects, the koto and the playlist.
namespace teahouse::audio {

enum class Effect {
    Stone1,
    Stone2,
    Stone3,
    Sweep,  ///< The stones are swept off the board.
    Gong,
    Capture,
    Illegal,
    Edge,
    Box,
    Chant,  ///< One beat of Jung-Ken-Po.
    Laugh,
    Groan,
    FanfareWin,
    FanfareLoss,
    FanfareDraw,
    FanfareTrophy,
    FanfareBest,  ///< A place in a table of best scores.
};
inline constexpr int effect_count = static_cast<int>(Effect::FanfareBest) + 1;

/// The music makes way for these.
constexpr bool is_fanfare(Effect effect) {
    return effect >= Effect::FanfareWin;
}

/// What may be heard, and how loudly.
struct Mix {
    bool effects = true;
    bool music = true;
    int effects_volume = 100;    ///< 0 to 100.
    int music_volume = 100;      ///< 0 to 100.
    bool music_resting = false;  ///< The piece fades and keeps its place, as during Help.
    bool silenced = false;       ///< Everything stops at once, as for the boss key.

    bool operator==(const Mix&) const = default;
};

/// How far the piece under way has come.
struct Progress {
    int piece = 0;  ///< Its place among Speaker::titles().
    double seconds = 0;
};

/// Serves one thread, and makes no sound before its first set_mix().
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    virtual void play(Effect effect) = 0;
    /// Cheap enough to call on every tick.
    virtual void set_mix(const Mix& mix) = 0;
    /// Drives the playlist: pieces in random order, 10 to 15 s apart. `now` never goes back.
    virtual void update(std::chrono::milliseconds now) = 0;
    /// The title of the piece under way, even if it rests; empty between pieces and with music off.
    virtual std::string now_playing() const = 0;

    /// Our pieces, as built_in_scores() lists them, and then the player's. Empty with no sound
    /// card.
    virtual std::vector<std::string> titles() const { return {}; }
    /// Fades out what is playing, and starts that one of titles(). Then the playlist goes on.
    virtual void request(int /*piece*/) {}
    virtual std::optional<Progress> progress() const { return std::nullopt; }
};

class SilentSpeaker : public Speaker {
public:
    void play(Effect /*effect*/) override {}
    void set_mix(const Mix& /*mix*/) override {}
    void update(std::chrono::milliseconds /*now*/) override {}
    std::string now_playing() const override { return {}; }
};

using Log = std::function<void(const std::string& line)>;

struct SpeakerOptions {
    std::uint64_t seed = 0;
    std::filesystem::path music_folder;  ///< The player's own music. It need not exist.
    /// Called only from within open_speaker() and update(), on the caller's thread.
    Log log = [](const std::string& /*line*/) {};
    /// Effects are rendered on one of these, and the player's music is read on another.
    std::function<std::unique_ptr<base::Executor>()> make_executor = base::make_executor;
};

/// Opens the sound card, and starts SDL's audio for as long as the speaker lives: destroy it
/// before SDL_Quit(). With no sound card it logs why and returns a SilentSpeaker. A card that goes
/// away later is looked for again, from update().
std::unique_ptr<Speaker> open_speaker(const SpeakerOptions& options);

}  // namespace teahouse::audio
