#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "render/canvas.h"

namespace teahouse::render {

/// Where the system keeps GNU Unifont, or nothing.
std::filesystem::path find_unifont();

/// A pixel font. Text is one line of UTF-8; a character that cannot be drawn shows as a box.
class Font {
public:
    /// `bdf` must outlive the font. The 16-pixel font at `fallback`, if there is one, supplies the
    /// characters that it lacks. Throws std::runtime_error with the cause.
    Font(std::string_view bdf, std::filesystem::path fallback);
    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    int height() const;
    int width(std::string_view text) const;
    /// Cut short with an ellipsis if it is wider than `room`.
    std::string fitted(std::string_view text, int room) const;
    /// The top left that puts `text` in the middle of `rect`.
    Pixel centred(std::string_view text, Rect rect) const;

    void draw(Canvas& canvas, Pixel top_left, std::string_view text, Colour colour) const;
    void draw_outlined(Canvas& canvas, Pixel top_left, std::string_view text, Colour colour,
                       Colour outline) const;
    /// In white, with its hot spot in the middle.
    Sprite to_sprite(std::string_view text) const;

private:
    class Glyphs;
    std::unique_ptr<Glyphs> glyphs_;
};

}  // namespace teahouse::render
