#include "audio/koto.h"

#include <utility>

namespace teahouse::audio {
namespace {

constexpr double closing_fade_seconds = 1;
constexpr double koto_level = 0.36;
constexpr double flute_level = 0.28;
/// The flute sits a little to the right, and farther back in the room.
constexpr double flute_side = 0.15;
constexpr double flute_echo = 1.3;
/// Just under where the mixer begins to round peaks off.
constexpr float koto_ceiling = 0.79F;
constexpr float stereo_width = 0.3F;
/// Far too faint to hear, but it keeps the filters from decaying into denormal numbers, which
/// are slow.
constexpr double hum = 1e-12;

}  // namespace

Frame Room::operator()(double sound) {
    std::array<double, 4> echoes{};
    double sum = 0;
    for (std::size_t i = 0; i < walls_.size(); ++i) {
        Wall& wall = walls_[i];
        echoes[i] = wall.softness(wall.air[wall.place]);
        sum += echoes[i];
    }
    // Taking half the sum from each (a Householder reflection) scatters without adding energy.
    for (std::size_t i = 0; i < walls_.size(); ++i) {
        Wall& wall = walls_[i];
        wall.air[wall.place] = static_cast<float>(sound + hum + 0.8 * (echoes[i] - sum / 2));
        if (++wall.place == wall.air.size()) {
            wall.place = 0;
        }
    }
    return {static_cast<float>(0.1 * (echoes[0] - echoes[2])),
            static_cast<float>(0.1 * (echoes[1] - echoes[3]))};
}

Koto::Koto(Score score)
    : score_(std::move(score)), end_(samples_in(length_of(score_))), limiter_(koto_ceiling) {
    // A string that is plucked again has two voices for a moment.
    voices_.reserve(std::size_t{2} * koto_strings);
    breaths_.reserve(4);
}

Frame Koto::next() {
    if (finished()) {
        return {};
    }
    start_due_notes();
    ++now_;

    double strings = hum;
    double side = 0;
    for (Voice& voice : voices_) {
        const float sample = voice.string.next();
        strings += sample;
        side += sample * voice.side;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.string.finished(); });

    double middle = strings - rumble_(strings);
    for (BandPass& band : body_) {
        middle += 0.45 * band(strings);
    }
    const double flute = flute_level * next_of_flute();
    const Frame echo = room_(middle + flute_echo * flute);
    middle += flute;
    side += flute_side * flute;

    const double level = koto_level * score_.gain;
    const Frame frame = limiter_({static_cast<float>(level * (middle - side + echo.left)),
                                  static_cast<float>(level * (middle + side + echo.right))});
    const auto fade = static_cast<float>(ease(seconds_in(end_ - now_) / closing_fade_seconds));
    return {fade * frame.left, fade * frame.right};
}

double Koto::next_of_flute() {
    const std::vector<Note>& notes = score_.flute;
    while (next_breath_ < notes.size() && notes[next_breath_].start * sample_rate < now_) {
        breaths_.emplace_back(notes[next_breath_++].pluck);
    }
    double sum = 0;
    for (FluteTone& breath : breaths_) {
        sum += breath.next();
    }
    std::erase_if(breaths_, [](const FluteTone& breath) { return breath.finished(); });
    return sum;
}

void Koto::start_due_notes() {
    for (; next_note_ < score_.notes.size(); ++next_note_) {
        const Note& note = score_.notes[next_note_];
        if (note.start * sample_rate > now_) {
            return;
        }
        const float across = 2.0F * note.string / (koto_strings - 1) - 1;
        voices_.push_back({PluckedString(note.pluck), stereo_width * across});
    }
}

}  // namespace teahouse::audio
