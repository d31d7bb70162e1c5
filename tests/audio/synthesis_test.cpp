#include <set>

#include "audio/effects.h"
#include "audio/koto.h"
#include "audio/mixer.h"
#include "audio/playlist.h"
#include "data/embedded.h"
#include "ini/settings.h"
#include "tests/audio/listening.h"
#include "tests/audio/loudness.h"
#include "tests/support/catch.h"

using namespace teahouse;
using namespace teahouse::audio;
using namespace teahouse::testing;

namespace {

Clip sound_of(const Pluck& pluck) {
    Clip clip;
    for (PluckedString string(pluck); !string.finished();) {
        clip.push_back(string.next());
    }
    return clip;
}

/// The phase of one frequency within a Hann window.
double phase_of(Sound sound, double hertz) {
    double real = 0;
    double imaginary = 0;
    double place = 0;
    for (const float sample : sound) {
        const double weight = 1 - std::cos(two_pi * place / static_cast<double>(sound.size()));
        real += weight * sample * std::cos(two_pi * hertz * place / sample_rate);
        imaginary -= weight * sample * std::sin(two_pi * hertz * place / sample_rate);
        ++place;
    }
    return std::atan2(imaginary, real);
}

/// How sharp the tone nearest to `pitch` is at `time`, from how far its phase turns in one period.
double cents_above(double pitch, Sound sound, double time) {
    const double hertz = 440 * std::pow(2.0, (pitch - 69) / 12);
    const auto period = static_cast<std::size_t>(sample_rate / hertz);
    const Sound now = sound.subspan(samples_in(time), 12 * period);
    const Sound next = sound.subspan(samples_in(time) + period, now.size());
    const double due = two_pi * hertz * static_cast<double>(period) / sample_rate;
    const double turn = phase_of(next, hertz) - phase_of(now, hertz);
    return 1200 * std::log2(1 + std::remainder(turn - due, two_pi) / due);
}

Score score_with(const std::string& lines) {
    return parse_score("strings D3 G3 A3 Bb3 D4 Eb4 G4 A4 Bb4 D5 Eb5 G5 A5\n" + lines);
}

std::vector<Note> notes_of(const std::string& bars) {
    return score_with("phrase a\nright " + bars + "\nplay 60 a").notes;
}

/// The player's hand may be up to 8 ms late.
bool about(double seconds, double written) {
    return std::abs(seconds - written) < 0.01;
}

}  // namespace

TEST_CASE("Every pitch of a string is within two cents") {
    for (int pitch = lowest_pitch; pitch <= highest_pitch; ++pitch) {
        CAPTURE(pitch);
        const Clip clip = sound_of({.pitch = static_cast<double>(pitch), .ring = 0.5});
        CHECK(peak_of(between(clip, 0.2, 0.3)) > 0.005);
        CHECK(std::abs(cents_above(pitch, clip, 0.2)) < 2);
    }
}

TEST_CASE("A bend starts and lands in tune") {
    const int bend = GENERATE(-2, -1, 1, 2);
    const Clip clip = sound_of({.pitch = 67, .bend = 1.0 * bend, .bend_after = 0.3, .ring = 1});
    CHECK(std::abs(cents_above(67, clip, 0.2)) < 2);
    CHECK(std::abs(cents_above(67 + bend, clip, 0.6)) < 2);
}

TEST_CASE("Vibrato swings to both sides of the note") {
    const Clip clip = sound_of({.pitch = 74, .vibrato = true, .ring = 1.2});
    std::set<double> cents;
    for (int step = 0; step < 20; ++step) {
        cents.insert(cents_above(74, clip, 0.7 + 0.01 * step));
    }
    CHECK(*cents.begin() < -15);
    CHECK(*cents.rbegin() > 15);
}

TEST_CASE("A string is bent and damped without a click") {
    const Clip clip = sound_of({.pitch = 62, .bend = 2, .bend_after = 0.4, .ring = 0.8});
    CHECK(greatest_step(Sound(clip).subspan(samples_in(0.4))) <
          greatest_step(between(clip, 0.3, 0.4)));
    CHECK(peak_of(Sound(clip).last(20)) < 1e-4);
}

TEST_CASE("The meter reads a tone of 1 kHz as the standard says") {
    LoudnessMeter meter;
    for (int sample = 0; sample < sample_rate; ++sample) {
        meter.hear({static_cast<float>(std::sin(two_pi * 997 * seconds_in(sample))), 0});
    }
    CHECK(std::abs(meter.lufs() + 3.01) < 0.1);
}

TEST_CASE("Eight pieces play at -23 LUFS, never clip, and leave gaps of 10 to 15 s", "[long]") {
    const float usual_gain = gain_of(ini::Settings().audio.music_volume);
    constexpr float audible = 0.003F;  // -50 dB
    std::set<std::string> titles;
    std::set<std::chrono::milliseconds> gaps;
    for (Playlist playlist(1); gaps.size() < 500;) {
        gaps.insert(playlist.gap());
    }
    int duets = 0;
    for (const std::string_view text : built_in_scores()) {
        const Score score = parse_score(text);
        CAPTURE(score.title);
        titles.insert(score.title);
        duets += score.flute.empty() ? 0 : 1;
        Koto koto(score);
        LoudnessMeter meter;
        Frame frame;
        float peak = 0;
        int frames = 0;
        int last_heard = 0;
        for (; !koto.finished(); ++frames) {
            frame = koto.next();
            meter.hear({usual_gain * frame.left, usual_gain * frame.right});
            peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
            last_heard = usual_gain * std::abs(frame.left) > audible ? frames : last_heard;
        }
        CHECK(std::abs(meter.lufs() + 23) < 0.5);
        CHECK(peak < 0.8);
        CHECK(std::abs(frame.left) < 1e-4);
        CHECK((seconds_in(frames) >= 60 && seconds_in(frames) <= 120));
        CHECK(score.notes.front().start + seconds_in(frames - last_heard) +
                  std::chrono::duration<double>(*gaps.rbegin()).count() <=
              15);
    }
    CHECK(*gaps.begin() >= std::chrono::seconds(10));
    CHECK(titles.size() == 8);
    CHECK(duets == 3);
    CHECK_FALSE(titles.contains(""));
}

TEST_CASE("The flute holds its pitch and its tone for as long as the breath lasts") {
    const int pitch = GENERATE(62, 70, 81);
    Clip clip;
    for (FluteTone tone({.pitch = 1.0 * pitch, .ring = 2}); !tone.finished();) {
        clip.push_back(tone.next());
    }
    CHECK(std::abs(cents_above(pitch, clip, 0.25)) < 10);
    CHECK(peak_of(between(clip, 1.5, 1.6)) > peak_of(between(clip, 0.2, 0.3)) * 0.8);
    CHECK(peak_of(Sound(clip).last(20)) < 1e-4);
}

TEST_CASE(
    "A breath lasts until the next, a rest or the end, and a rest of its own damps no string") {
    const Score score = score_with("phrase a\nflute 5 - 7,. 8\nright 1 - - - | - - - -\nplay 60 a");
    REQUIRE(score.flute.size() == 3);
    CHECK(about(score.flute[0].pluck.ring, 2));
    CHECK(about(score.flute[1].pluck.ring, 0.5));
    CHECK(about(score.flute[2].pluck.ring, 1));
    CHECK(about(score.notes.at(0).pluck.ring, 8));
    CHECK_THAT(error_of([] { score_with("gain loud"); }), mentions("decibels"));
}

TEST_CASE("Each effect is its own sound, with headroom, that starts and ends in silence") {
    std::set<Clip> clips;
    for (int number = 0; number < effect_count; ++number) {
        CAPTURE(number);
        const Clip clip = render_effect(static_cast<Effect>(number));
        CHECK(peak_of(clip) > 0.25);
        CHECK(peak_of(clip) < 0.55);
        CHECK(std::abs(clip.front()) < 1e-3);
        CHECK(peak_of(Sound(clip).last(50)) < 1e-3);
        clips.insert(clip);
    }
    CHECK(clips.size() == effect_count);
}

TEST_CASE("A word of a score is a beat, and commas divide it") {
    const auto notes = notes_of("1 4,6 - -,13");
    REQUIRE(notes.size() == 4);
    CHECK(notes[0].pluck.pitch == 50);
    CHECK(notes[1].pluck.pitch == 58);
    CHECK(notes[3].pluck.pitch == 81);
    CHECK(about(notes[2].start, 1.5));
    CHECK(about(notes[3].start, 3.5));
}

TEST_CASE("Signs press, bend and shake a string") {
    const auto notes = notes_of("7## 7^^ 7#v 7~");
    CHECK(notes[0].pluck.pitch == 69);
    CHECK(notes[1].pluck.bend == 2);
    CHECK(notes[2].pluck.pitch + notes[2].pluck.bend == 67);
    CHECK(notes[3].pluck.vibrato);
}

TEST_CASE("Grace notes, chords, sweeps and tremolos become single plucks") {
    const auto graced = notes_of("- 9'8 - -");
    CHECK(graced.at(0).start < 0.95);
    CHECK(about(graced.at(1).start, 1));
    CHECK(notes_of("1+5+10 - - -").size() == 3);
    const auto swept = notes_of("13>6 - - -");
    CHECK(swept.at(7).string == 5);
    CHECK(about(swept.at(4).start, 0.5));
    CHECK(notes_of("13* - - -").size() == 8);
}

TEST_CASE("A string rings until it is plucked again or a rest comes") {
    const auto notes = notes_of("5 7 5 .");
    CHECK(about(notes[0].pluck.ring, 2));
    CHECK(about(notes[1].pluck.ring, 2));
    CHECK(about(notes[2].pluck.ring, 1));
}

TEST_CASE("Hands play together, phrases in turn, and a tempo may slide") {
    const Score score = score_with("bar 2\nphrase a\nright f 7 -\nleft p - 1\nplay 60-120 a a");
    REQUIRE(score.notes.size() == 4);
    CHECK(score.notes[0].pluck.force > 1.5 * score.notes[1].pluck.force);
    CHECK(about(score.notes[2].start, 1.75));
    CHECK(about(score.seconds, 3));
}

TEST_CASE("A mistake in a score is named with its line") {
    const auto error_in = [](const char* lines) { return error_of([&] { score_with(lines); }); };
    CHECK(error_in("phrase a\nright 1 2 3") == "line 3: '1 2 3' is not a bar of 4 beats");
    CHECK(error_in("phrase a\nright 14 - - -") == "line 3: '14' is not a string");
    CHECK(error_in("phrase a\nright 5x - - -") == "line 3: '5x' is not a note");
    CHECK(error_in("play 60 b") == "line 2: 'b' is not a phrase");
    CHECK_THAT(error_in("strings H3"), mentions("'H3' is not a pitch"));
    CHECK_THAT(error_in("strings D3"), mentions("13 strings"));
    CHECK_THAT(error_in("play 0"), mentions("'0'"));
    CHECK_THAT(error_in("right 1 2 3 4"), mentions("'right'"));
    CHECK_THAT(error_in("phrase a\nright 1vvvvvvvvvvvvvvv - - -\nplay 60 a"), mentions("C2 to C7"));
}
