#include "audio/speaker.h"

#include <fstream>
#include <set>
#include <thread>

#include <SDL.h>

#include "tests/audio/listening.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace std::chrono_literals;
using namespace teahouse::audio;
using namespace teahouse::testing;

TEST_CASE("With no sound card the speaker says why and stays quiet") {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    std::string log;
    const auto speaker = open_speaker({.log = [&](const std::string& line) { log += line; }});
    speaker->set_mix({});
    speaker->play(Effect::Gong);
    speaker->update(1h);
    CHECK_THAT(log, mentions("No sound: ") && mentions("none-such"));
    CHECK(speaker->now_playing().empty());
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
}

// On Windows, SDL's disk driver shares its file with no reader.
#ifndef _WIN32

namespace {

/// A real speaker, whose sound SDL's disk driver writes to a file some 20 times faster than life.
/// Times are lengths of that recording, so a busy machine changes no result.
class Studio {
public:
    explicit Studio(
        const std::filesystem::path& music_folder = {},
        decltype(SpeakerOptions::make_executor) make_executor = teahouse::base::make_executor) {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", tape_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
        SDL_LogSetOutputFunction([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
        speaker_ = open_speaker({.seed = 3,
                                 .music_folder = music_folder,
                                 .log = [this](const std::string& line) { log_ += line + '\n'; },
                                 .make_executor = std::move(make_executor)});
        REQUIRE(log_ == "Sound: disk\n");
    }

    Speaker* operator->() const { return speaker_.get(); }
    const std::string& log() const { return log_; }
    bool has_logged(const std::string& words) const {
        return log_.find(words) != std::string::npos;
    }

    /// Runs the playlist's clock until `done`, and tells how long that took by it.
    template <typename Condition>
    std::chrono::milliseconds wait_until(Condition done) {
        const auto start = now_;
        for (int turn = 0; !done(); ++turn) {
            if (turn == 30'000) {
                FAIL("It never happened");
            }
            std::this_thread::sleep_for(1ms);
            speaker_->update(now_ += 100ms);
        }
        return now_ - start;
    }

    std::chrono::milliseconds wait_for_piece() {
        return wait_until([&] {
            piece_start_ = speaker_->now_playing().empty() ? recorded() : piece_start_;
            return !speaker_->now_playing().empty();
        });
    }

    /// Switches the music off and on until the piece with this title comes up.
    void skip_to(const std::string& title) {
        for (int piece = 0; piece < 200 && speaker_->now_playing() != title; ++piece) {
            speaker_->set_mix({.music = false});
            speaker_->set_mix({});
            wait_for_piece();
        }
        REQUIRE(speaker_->now_playing() == title);
    }

    /// The loudest sample of the recording's first sound.
    float opening_peak() {
        std::size_t start = 0;
        while (peak_from(start, 0.05) == 0) {
            start += bytes_in(0.05);
            REQUIRE(start < bytes_in(120));
        }
        return peak_from(start, 0.4);
    }

    /// The loudest sample of `seconds` that begin `delay` from now.
    float peak_after(double delay, double seconds) {
        return peak_from(recorded() + bytes_in(delay), seconds);
    }

    /// Its first half second is left out, in which the piece before it may still fade.
    float peak_of_last_piece() {
        const double seconds = static_cast<double>(recorded() - piece_start_) / bytes_in(1);
        return peak_from(piece_start_ + bytes_in(0.5), seconds - 0.5);
    }

private:
    static std::size_t bytes_in(double seconds) { return std::size_t{4} * samples_in(seconds); }
    std::size_t recorded() const { return std::filesystem::file_size(tape_); }

    float peak_from(std::size_t start, double seconds) {
        wait_until([&] { return recorded() >= start + bytes_in(seconds); });
        std::vector<std::int16_t> samples(bytes_in(seconds) / 2);
        std::ifstream(tape_, std::ios::binary)
            .seekg(static_cast<std::streamoff>(start))
            .read(reinterpret_cast<char*>(samples.data()),
                  static_cast<std::streamsize>(bytes_in(seconds)));
        return peak_of(Clip(samples.begin(), samples.end())) / 32767;
    }

    TempFolder folder_;
    std::filesystem::path tape_ = folder_.path() / "tape.raw";
    std::string log_;
    std::size_t piece_start_ = 0;
    std::chrono::milliseconds now_{0};
    std::unique_ptr<Speaker> speaker_;
};

float music_peak(const Mix& mix) {
    Studio studio;
    studio->set_mix(mix);
    studio.wait_for_piece();
    return studio.opening_peak();
}

float effect_peak(Mix mix) {
    Studio studio;
    mix.music_resting = true;
    studio->set_mix(mix);
    studio->play(Effect::Stone1);
    return studio.opening_peak();
}

std::string word(int value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
            '\0'};
}

/// A WAV file of 8,000 bytes a second that holds a full-scale square wave.
std::string buzzing_wav(int seconds, const std::string& last_chunk = "") {
    std::string samples;
    for (int cycle = 0; cycle < 200 * seconds; ++cycle) {
        samples += std::string(20, '\x10') + std::string(20, '\xF0');
    }
    const int size = static_cast<int>(samples.size());
    return "RIFF" + word(36 + size + static_cast<int>(last_chunk.size())) + "WAVEfmt " + word(16) +
           word(0x10001) + word(8000) + word(8000) + word(0x80001) + "data" + word(size) + samples +
           last_chunk;
}

/// One second of silence that asks to be played for ever, and then one of sound.
std::string looping_wav() {
    const std::string one_loop = std::string(28, '\0') + word(1) + word(0);
    const std::string endless = word(0) + word(0) + word(0) + word(7999) + word(0) + word(0);
    return buzzing_wav(2, "smpl" + word(60) + one_loop + endless).replace(44, 8000, 8000, '\x80');
}

/// A ProTracker module of one note, whose 16th row, after two seconds, jumps back to the first.
std::string looping_module() {
    std::string header(1080, '\0');
    header[43] = header[49] = 16;  // The first sample's length and loop, in pairs of bytes.
    header[45] = 64;               // Its volume.
    header[950] = 1;               // Patterns to play.
    std::string pattern(1024, '\0');
    pattern.replace(0, 3, "\x01\xAC\x10");
    pattern[15 * 16 + 2] = 0xB;
    return header + "M.K." + pattern + std::string(16, '\x60') + std::string(16, '\xA0');
}

void report_removal_of_device(Uint32 device) {
    SDL_Event event{};
    event.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = device};
    SDL_PushEvent(&event);
}

}  // namespace

TEST_CASE("Nothing sounds before the first mix") {
    Studio studio;
    studio->play(Effect::Gong);
    CHECK(studio.peak_after(0, 2) == 0);
    CHECK(studio->now_playing().empty());
}

TEST_CASE("Music and effects sound, each at its own volume") {
    const float music = music_peak({});
    const float effect = effect_peak({});
    CHECK(music > 0.1);
    CHECK(effect > 0.4);
    CHECK(music_peak({.effects = false, .effects_volume = 10}) == music);
    CHECK(effect_peak({.music = false, .music_volume = 10}) == effect);
    CHECK(std::abs(music_peak({.music_volume = 25}) / music - 0.125) < 0.01);
    CHECK(std::abs(effect_peak({.effects_volume = 25}) / effect - 0.125) < 0.01);
}

TEST_CASE("Effects that are off, at nought or silenced make no sound", "[worker]") {
    Studio studio;
    studio->set_mix(GENERATE(Mix{.effects = false, .music = false}, Mix{.silenced = true},
                             Mix{.music = false, .effects_volume = 0}));
    studio->play(Effect::Stone1);
    studio->play(Effect::Gong);
    CHECK(studio.peak_after(0, 3) == 0);
}

TEST_CASE("Each switch quiets the koto and a music file alike, until it is switched back",
          "[worker]") {
    const TempFolder music;
    music.write("Buzz.wav", buzzing_wav(60));
    Studio studio(music.path());
    const std::string title = GENERATE("Buzz", "Stones in the Stream");
    studio.skip_to(title);

    for (const Mix& quiet : {Mix{.silenced = true}, Mix{.music_resting = true},
                             Mix{.music_volume = 0}, Mix{.music = false}}) {
        CHECK(studio.peak_after(0.5, 1) > 0.02);
        studio->set_mix(quiet);
        CHECK(studio.peak_after(quiet.silenced ? 0.1 : 0.5, 1) == 0);
        CHECK(studio->now_playing() == (quiet.music ? title : ""));
        studio->set_mix({});
    }
    studio.wait_for_piece();
    CHECK(studio->now_playing() != title);
}

TEST_CASE("The player's own music joins in, and 10 to 15 s follow a piece") {
    const TempFolder music;
    music.write("album/Short.WAV", buzzing_wav(2));
    Studio studio(music.path());
    studio.skip_to("Short");
    studio.wait_until([&] { return studio->now_playing().empty(); });
    const auto gap = studio.wait_for_piece();
    CHECK(gap >= 10s);
    CHECK(gap <= 15s);
}

TEST_CASE("A piece that is asked for comes next, be it ours or the player's", "[worker]") {
    const TempFolder music;
    music.write("Buzz.wav", buzzing_wav(60));
    Studio studio(music.path());
    studio->set_mix({});
    studio.wait_until([&] { return studio->titles().size() == 9; });
    for (const int piece : {3, 8, 8, 0}) {
        studio->request(piece);
        CHECK_FALSE(studio->progress());
        studio.wait_for_piece();
        CHECK(studio->now_playing() == studio->titles().at(piece));
        CHECK(studio.peak_after(0, 1) > 0.02);
        CHECK(studio->progress().value().piece == piece);
        CHECK(studio->progress().value().seconds > 0.5);
    }
    studio->request(9);
    CHECK(studio->progress());
}

TEST_CASE("Broken music is named in the log and skipped", "[worker]") {
    const TempFolder music;
    music.write("torn.ogg", "OggS and nothing more");
    music.write("empty.mid", "");
    music.write("cut.mid", std::string("MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\1\0", 22));
    music.write("cover.jpg", "not music at all");
    const auto fleeting = music.write("fleeting.wav", buzzing_wav(1));
    Studio studio(music.path());
    studio.wait_until([&] { return studio.has_logged("torn.ogg"); });
    std::filesystem::remove(fleeting);

    std::set<std::string> titles;
    for (int piece = 0; piece < 18; ++piece) {
        studio->set_mix({});
        studio.wait_for_piece();
        titles.insert(studio->now_playing());
        studio->set_mix({.music = false});
    }
    CHECK(titles.size() == 8);
    CHECK_THAT(studio.log(), mentions("empty.mid") && mentions("cut.mid") &&
                                 mentions("fleeting.wav") && !mentions("cover.jpg"));
}

TEST_CASE("A file that asks to loop for ever is heard once, to its end", "[worker]") {
    const TempFolder music;
    music.write("Sampler.wav", looping_wav());
    music.write("Tracker.mod", looping_module());
    Studio studio(music.path());
    studio.skip_to(GENERATE("Sampler", "Tracker"));
    studio.wait_until([&] { return studio->now_playing().empty(); });
    CHECK(studio.peak_of_last_piece() > 0.02);
}

TEST_CASE("A sound device that goes away is opened again, with the mix as it is by then",
          "[worker]") {
    Studio studio;
    studio->set_mix({});
    studio.wait_for_piece();
    report_removal_of_device(0);
    CHECK(studio.peak_after(0, 2) > 0);
    CHECK(studio.log() == "Sound: disk\n");

    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    report_removal_of_device(2);
    int turns = 0;
    studio.wait_until([&] { return ++turns == 600; });
    CHECK(studio->now_playing().empty());
    studio->play(Effect::Gong);
    studio->set_mix({.music = false});

    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    CHECK(studio.wait_until([&] { return studio.has_logged("away\nSound: disk\n"); }) <= 17s);
    CHECK(studio.log() == "Sound: disk\nThe sound device has gone away\nSound: disk\n");
    CHECK(studio.peak_after(0, 1) == 0);
    studio->play(Effect::Stone1);
    CHECK(studio.opening_peak() > 0.4);
    studio->set_mix({});
    studio.wait_for_piece();
    CHECK(studio.peak_after(0, 2) > 0);
}

TEST_CASE("With no threads, effects and the player's music sound all the same") {
    const TempFolder music;
    music.write("Buzz.wav", buzzing_wav(60));
    Studio studio(music.path(), teahouse::base::make_immediate_executor);
    studio->set_mix({.music = false});
    studio->play(Effect::Stone1);
    CHECK(studio.opening_peak() > 0.4);
    studio.skip_to("Buzz");
    CHECK(studio.peak_after(0.5, 1) > 0.02);
}

#endif
