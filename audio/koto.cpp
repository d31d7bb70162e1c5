#include "audio/koto.h"

#include <utility>

namespace teahouse::audio {
namespace {

constexpr double room_seconds = 1;
constexpr double koto_level = 0.36;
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
    : score_(std::move(score)), end_(samples_in(score_.seconds + room_seconds)) {
    // A string that is plucked again has two voices for a moment.
    voices_.reserve(std::size_t{2} * koto_strings);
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
    const Frame echo = room_(middle);
    return {static_cast<float>(koto_level * (middle - side + echo.left)),
            static_cast<float>(koto_level * (middle + side + echo.right))};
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
