#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace teahouse::audio {

/// A note as it is written: in beats and strings, before a tempo and a tuning are given.
struct Stroke {
    double beat = 0;
    double beats = 1;
    int string = 0;
    double force = 0;
    double lag = 0;  ///< Seconds after the beat; a grace note comes before it.
    int pressed = 0;
    int bend = 0;
    bool vibrato = false;
};

/// What one hand plays in one phrase.
class Part {
public:
    /// Adds a line of bars. Throws std::invalid_argument.
    void read(std::string_view bars, int beats_in_bar);

    int beats() const { return beats_; }
    const std::vector<Stroke>& strokes() const { return strokes_; }
    /// The beats at which every string is damped.
    const std::vector<double>& rests() const { return rests_; }

private:
    void read_beat(std::string_view word, bool first_in_bar);
    void read_figure(std::string_view figure, Stroke stroke);
    void add_note(std::string_view note, Stroke stroke);
    void add_sweep(int from, int to, Stroke stroke);
    void add_tremolo(Stroke stroke);

    int beats_ = 0;
    double force_ = 0.7;
    std::vector<Stroke> strokes_;
    std::vector<double> rests_;
};

inline std::invalid_argument not_a(const std::string& kind, std::string_view text) {
    return std::invalid_argument("'" + std::string(text) + "' is not a " + kind);
}

}  // namespace teahouse::audio
