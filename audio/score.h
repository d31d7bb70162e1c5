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
    std::vector<Note> notes;    ///< In order of time.
    double seconds = 0;         ///< Until the last bar ends.
    std::vector<Note> flute{};  ///< Likewise in order. Each takes its pitch from a string.
    std::string about{};
    double gain = 1;
};

/// How long it is heard. Soon after the last note it is faded out, whatever bars are left.
double length_of(const Score& score);

/// Reads the notation of docs/music.md. Throws std::invalid_argument, which names the line.
Score parse_score(std::string_view text);

/// The texts of our own pieces.
std::vector<std::string_view> built_in_scores();

}  // namespace teahouse::audio
