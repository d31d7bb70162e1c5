#pragma once

#include <cstdint>

namespace teahouse::render {

/// 0xAARRGGBB, not premultiplied.
using Colour = std::uint32_t;

inline constexpr Colour transparent = 0;
inline constexpr Colour black = 0xFF000000;
inline constexpr Colour white = 0xFFFFFFFF;

constexpr Colour rgb(std::uint32_t rrggbb) {
    return black | rrggbb;
}

constexpr int alpha_of(Colour colour) {
    return static_cast<int>(colour >> 24);
}

constexpr Colour with_alpha(Colour colour, int alpha) {
    return (colour & 0xFFFFFF) | static_cast<Colour>(alpha) << 24;
}

/// `from` moved `amount` 255ths of the way to `to`. The result is opaque.
constexpr Colour mix(Colour from, Colour to, int amount) {
    const auto share = static_cast<Colour>(amount + (amount >> 7));
    const auto channels = [&](Colour mask) {
        return (((from & mask) * (256 - share) + (to & mask) * share) >> 8) & mask;
    };
    return black | channels(0xFF00FF) | channels(0x00FF00);
}

/// Its grey, from 0 to 255.
constexpr int brightness(Colour colour) {
    const Colour sum =
        (colour >> 16 & 0xFF) * 77 + (colour >> 8 & 0xFF) * 150 + (colour & 0xFF) * 29;
    return static_cast<int>(sum >> 8);
}

}  // namespace teahouse::render
