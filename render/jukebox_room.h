#pragma once

#include <array>
#include <vector>

#include "render/geometry.h"

namespace teahouse::render {

class Art;
class Canvas;

/// A cat at the koto, and a frog with a flute.
struct JukeboxView {
    static constexpr int widest_swing = 4;

    struct RisingNote {
        int string = 0;
        int percent = 0;  ///< Of its way up.
        bool operator==(const RisingNote&) const = default;
    };

    int frame = 0;
    /// How widely each string swings, from the lowest.
    std::array<int, 13> swings{};
    bool has_flute = false;
    bool is_blowing = false;
    std::vector<RisingNote> flute_notes{};

    bool operator==(const JukeboxView&) const = default;
};

struct JukeboxLayout {
    Rect pieces{16, 62, 212, 216};
    Rect caption{16, 356, 608, 74};
    Rect buttons{16, 440, 534, 28};
};
inline constexpr JukeboxLayout jukebox_layout{};

void paint(Canvas& canvas, Art& art, const JukeboxView& view);

}  // namespace teahouse::render
