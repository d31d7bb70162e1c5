#include "audio/mixer.h"

#include <set>

#include "audio/playlist.h"
#include "tests/audio/listening.h"
#include "tests/support/catch.h"

using namespace teahouse::audio;
using namespace teahouse::testing;

namespace {

/// The left channel, while a music file holds the steady level `from_file`.
Clip hear(Mixer& mixer, double seconds, std::int16_t from_file = 0) {
    std::vector<std::int16_t> samples(2 * samples_in(seconds), from_file);
    mixer.fill(samples);
    Clip left;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        left.push_back(samples[i] / 32767.0F);
    }
    return left;
}

std::unique_ptr<Koto> short_tune() {
    return std::make_unique<Koto>(parse_score(
        "strings C3 D3 E3 F3 G3 A3 B3 C4 D4 E4 F4 G4 A4\nphrase a\nright 1 5 8 12\nplay 120 a"));
}

}  // namespace

TEST_CASE("Every change of mix is a slide, not a click") {
    const Mix changed = GENERATE(Mix{.effects = false, .music = false}, Mix{.silenced = true},
                                 Mix{.effects_volume = 0, .music_resting = true});
    Mixer mixer;
    mixer.set_mix({});
    mixer.load(Effect::Gong, Clip(sample_rate, 0.3F));
    mixer.play(Effect::Gong);
    mixer.start_piece(nullptr);
    Clip heard = hear(mixer, 0.01, 20'000);
    REQUIRE(heard.back() > 0.5);

    mixer.set_mix(changed);
    const Clip after = hear(mixer, 0.5, 20'000);
    heard.insert(heard.end(), after.begin(), after.end());
    CHECK(heard.back() == 0);
    CHECK(greatest_step(heard) < 0.005);
}

TEST_CASE("Silencing takes under 10 ms, and the effects it cut do not come back") {
    Mixer mixer;
    mixer.set_mix({});
    mixer.load(Effect::Gong, Clip(sample_rate, 0.3F));
    mixer.play(Effect::Gong);
    mixer.start_piece(short_tune());
    hear(mixer, 0.1);
    mixer.set_mix({.silenced = true});
    hear(mixer, 0.01);
    CHECK(peak_of(hear(mixer, 0.1)) == 0);
    mixer.set_mix({.music = false});
    CHECK(peak_of(hear(mixer, 0.1)) == 0);
}

TEST_CASE("The music makes way for a fanfare, and comes back") {
    Mixer mixer;
    mixer.set_mix({});
    mixer.start_piece(nullptr);
    const float usual = hear(mixer, 0.01, 20'000).back();
    mixer.load(Effect::FanfareWin, Clip(sample_rate, 0));
    mixer.play(Effect::FanfareWin);
    CHECK(hear(mixer, 1, 20'000).back() < usual / 5);
    CHECK(hear(mixer, 1, 20'000).back() == usual);
}

TEST_CASE("A resting piece keeps its place") {
    Mixer mixer;
    mixer.set_mix({});
    mixer.start_piece(short_tune());
    mixer.set_mix({.music_resting = true});
    hear(mixer, 5);
    CHECK_FALSE(mixer.koto_finished());
    mixer.set_mix({});
    CHECK(peak_of(hear(mixer, 3)) > 0.1);
    CHECK(mixer.koto_finished());
}

TEST_CASE("Everything at once is rounded off below full scale") {
    Mixer mixer;
    mixer.set_mix({});
    for (int number = 0; number < effect_count; ++number) {
        mixer.load(static_cast<Effect>(number), Clip(1000, 0.5F));
        mixer.play(static_cast<Effect>(number));
    }
    const float sample = hear(mixer, 0.01).back();
    CHECK(sample > 0.9);
    CHECK(sample < 1);
}

TEST_CASE("A burst of one effect sounds once, as soon as it is loaded") {
    Mixer mixer;
    mixer.set_mix({});
    for (int repeat = 0; repeat < 100; ++repeat) {
        mixer.play(Effect::Edge);
    }
    hear(mixer, 0.01);
    mixer.load(Effect::Edge, Clip(1000, 0.25F));
    CHECK(std::abs(peak_of(hear(mixer, 0.1)) - 0.25) < 0.001);
}

TEST_CASE("The playlist plays each piece once a round, and none twice running") {
    std::set<std::string_view> openers;
    for (int seed = 0; seed < 40; ++seed) {
        Playlist playlist(seed);
        for (const char* name : {"a", "b", "c", "d", "e"}) {
            playlist.add({.score = name});
        }
        std::vector<std::string_view> heard;
        while (heard.size() < 25) {
            heard.push_back(playlist.next().score);
        }
        openers.insert(heard.front());
        CHECK(std::adjacent_find(heard.begin(), heard.end()) == heard.end());
        for (auto round = heard.begin(); round != heard.end(); round += 5) {
            CHECK(std::set(round, round + 5).size() == 5);
        }
    }
    CHECK(openers.size() == 5);
}
