#include "audio/score.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "audio/part.h"
#include "data/embedded.h"
#include "src/base/text.h"

namespace teahouse::audio {
namespace {

struct Phrase {
    Part right;
    Part left;
    Part flute;

    int beats() const { return std::max({right.beats(), left.beats(), flute.beats()}); }
    Part* part_named(std::string_view name) {
        return name == "right"   ? &right
               : name == "left"  ? &left
               : name == "flute" ? &flute
                                 : nullptr;
    }
};

/// The phrases of one `play` line, over which a beat changes evenly from one length to another.
struct Passage {
    double start;
    int beats;
    double first_beat_seconds;
    double last_beat_seconds;

    double time_of(double beat) const {
        const double change = (last_beat_seconds - first_beat_seconds) / std::max(beats, 1);
        return start + beat * (first_beat_seconds + change * beat / 2);
    }
};

int positive_number(std::string_view text) {
    const int number = base::parse_int(text).value_or(0);
    if (number <= 0) {
        throw not_a("number above 0", text);
    }
    return number;
}

double gain_named(std::string_view decibels) {
    constexpr int most = 24;
    const auto pieces = base::split(decibels, ".");
    const int whole = pieces.empty() ? -1 : base::parse_int(pieces[0]).value_or(-1);
    const int tenths = pieces.size() == 2 ? base::parse_int(pieces[1]).value_or(-1) : 0;
    if (whole < 0 || whole > most || tenths < 0 || tenths > 9 || pieces.size() > 2) {
        throw not_a("number of decibels from 0 to 24, such as 4.5", decibels);
    }
    return std::pow(10, (whole + tenths / 10.0) / 20);
}

/// Such as "D4" or "Bb3".
int pitch_named(std::string_view name) {
    const auto letter = std::string_view("C D EF G A B").find(name.front());
    const bool flat = name.size() == 3 && name[1] == 'b';
    const auto octave = base::parse_int(name.substr(flat ? 2 : 1));
    if (letter == std::string_view::npos || !octave || *octave < 0 || *octave > 9) {
        throw not_a("pitch", name);
    }
    return 12 * (*octave + 1) + static_cast<int>(letter) - (flat ? 1 : 0);
}

class ScoreReader {
public:
    void read_line(std::string_view line) {
        const auto words = base::split(line);
        if (words.empty() || words.front().starts_with('#')) {
            return;
        }
        if (words.size() == 1) {
            throw not_a("whole line", line);
        }
        const std::string_view keyword = words.front();
        const std::string_view rest = base::trim(line.substr(keyword.size()));
        if (keyword == "title") {
            score_.title = rest;
        } else if (keyword == "about") {
            score_.about = rest;
        } else if (keyword == "gain") {
            score_.gain = gain_named(rest);
        } else if (keyword == "strings") {
            tune(rest);
        } else if (keyword == "bar") {
            beats_in_bar_ = positive_number(rest);
        } else if (keyword == "phrase") {
            phrase_ = &phrases_[rest];
        } else if (phrase_ != nullptr && phrase_->part_named(keyword) != nullptr) {
            phrase_->part_named(keyword)->read(rest, beats_in_bar_);
        } else if (keyword == "play") {
            play(rest);
        } else {
            throw not_a("word that can start this line", keyword);
        }
    }

    Score finish() {
        std::ranges::stable_sort(score_.notes, {}, &Note::start);
        std::ranges::stable_sort(score_.flute, {}, &Note::start);
        rests_.push_back(score_.seconds);
        std::sort(rests_.begin(), rests_.end());
        damp_strings();
        return score_;
    }

private:
    void tune(std::string_view pitches) {
        tuning_.clear();
        for (const std::string_view name : base::split(pitches)) {
            tuning_.push_back(pitch_named(name));
        }
        if (tuning_.size() != koto_strings) {
            throw not_a("tuning of 13 strings", pitches);
        }
    }

    /// Such as "60-72 theme answer".
    void play(std::string_view line) {
        const auto words = base::split(line);
        const auto tempos = base::split(words.front(), "-");
        if (tempos.empty() || tuning_.empty()) {
            throw std::invalid_argument("'play' needs the strings before it and a tempo after it");
        }
        Passage passage{.start = score_.seconds,
                        .beats = 0,
                        .first_beat_seconds = 60.0 / positive_number(tempos.front()),
                        .last_beat_seconds = 60.0 / positive_number(tempos.back())};
        for (auto name = words.begin() + 1; name != words.end(); ++name) {
            passage.beats += phrase_named(*name).beats();
        }
        int beat = 0;
        for (auto name = words.begin() + 1; name != words.end(); ++name) {
            const Phrase& phrase = phrase_named(*name);
            perform(phrase.right, beat, passage);
            perform(phrase.left, beat, passage);
            blow(phrase.flute, beat, passage);
            beat += phrase.beats();
        }
        score_.seconds = passage.time_of(beat);
    }

    const Phrase& phrase_named(std::string_view name) const {
        const auto found = phrases_.find(name);
        if (found == phrases_.end()) {
            throw not_a("phrase", name);
        }
        return found->second;
    }

    void perform(const Part& part, int first_beat, const Passage& passage) {
        for (const double rest : part.rests()) {
            rests_.push_back(passage.time_of(first_beat + rest));
        }
        for (const Stroke& stroke : part.strokes()) {
            score_.notes.push_back(note_of(stroke, first_beat, passage));
        }
    }

    /// A breath lasts until the next one, a rest or the end of the flute's bars.
    void blow(const Part& part, int first_beat, const Passage& passage) {
        std::vector<double> ends{passage.time_of(first_beat + part.beats())};
        for (const double rest : part.rests()) {
            ends.push_back(passage.time_of(first_beat + rest));
        }
        std::vector<Note> notes;
        for (const Stroke& stroke : part.strokes()) {
            notes.push_back(note_of(stroke, first_beat, passage));
            ends.push_back(notes.back().start);
        }
        std::ranges::sort(ends);
        for (Note& note : notes) {
            note.pluck.ring =
                *std::upper_bound(ends.begin(), ends.end() - 1, note.start) - note.start;
            note.pluck.bend_after = 0.5 * note.pluck.ring;
            score_.flute.push_back(note);
        }
    }

    Note note_of(const Stroke& stroke, int first_beat, const Passage& passage) {
        const int pitch = tuning_[stroke.string] + stroke.pressed;
        if (pitch + std::min(stroke.bend, 0) < lowest_pitch ||
            pitch + std::max(stroke.bend, 0) > highest_pitch) {
            throw std::invalid_argument("a note lies outside C2 to C7");
        }
        const double start = passage.time_of(first_beat + stroke.beat);
        const double end = passage.time_of(first_beat + stroke.beat + stroke.beats);
        // No hand is exact, and a repeat that is sounds like a machine.
        const double lateness = 0.008 * hand_.fraction();
        const double force = stroke.force * (1 + 0.06 * noise(hand_));
        return {.start = std::max(0.0, start + stroke.lag + lateness),
                .string = stroke.string,
                .pluck = {.pitch = static_cast<double>(pitch),
                          .force = force,
                          .bend = static_cast<double>(stroke.bend),
                          .bend_after = 0.42 * (end - start),
                          .vibrato = stroke.vibrato}};
    }

    /// A string rings until it is plucked again or a rest comes.
    void damp_strings() {
        std::vector<double> next_pluck(koto_strings, score_.seconds);
        std::for_each(score_.notes.rbegin(), score_.notes.rend(), [&](Note& note) {
            const auto rest = std::upper_bound(rests_.begin(), rests_.end() - 1, note.start);
            note.pluck.ring = std::min(next_pluck[note.string], *rest) - note.start;
            next_pluck[note.string] = note.start;
        });
    }

    Score score_;
    std::vector<int> tuning_;
    int beats_in_bar_ = 4;
    std::map<std::string_view, Phrase> phrases_;
    Phrase* phrase_ = nullptr;
    std::vector<double> rests_;
    base::Random hand_{1};
};

}  // namespace

Score parse_score(std::string_view text) {
    ScoreReader reader;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        try {
            reader.read_line(base::trim(line));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument("line " + std::to_string(number) + ": " + error.what());
        }
    }
    return reader.finish();
}

double length_of(const Score& score) {
    constexpr double last_pluck_seconds = 2.8;
    constexpr double echo_seconds = 1;
    double end = score.notes.empty() ? 0 : score.notes.back().start + last_pluck_seconds;
    if (!score.flute.empty()) {
        end =
            std::max(end, score.flute.back().start + score.flute.back().pluck.ring + echo_seconds);
    }
    return std::min(end, score.seconds + echo_seconds);
}

std::vector<std::string_view> built_in_scores() {
    std::vector<std::string_view> texts;
    for (const data::File& file : data::files_under("music/")) {
        texts.push_back(file.bytes);
    }
    return texts;
}

}  // namespace teahouse::audio
