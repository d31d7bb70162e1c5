#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "audio/plucked_string.h"

namespace teahouse::audio {

inline constexpr int koto_strings = 13;

struct Note {
    double start = 0;  ///< In seconds.
    int string = 0;    ///< From 0, the farthest from the player.
    Pluck pluck;
};

struct Score {
    std::string title;
    std::vector<Note> notes;  ///< In order of time.
    double seconds = 0;       ///< Until the last bar ends.
};

/// Reads the notation of docs/music.md. Throws std::invalid_argument, which names the line.
Score parse_score(std::string_view text);

}  // namespace teahouse::audio
