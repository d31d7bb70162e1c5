#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "render/canvas.h"

namespace teahouse::render {

/// Sprites written as text, in the language that docs/art.md describes.
class SpriteBook {
public:
    using Line = std::vector<std::string_view>;  ///< Its words.

    /// `text` must outlive the book. Throws std::invalid_argument, quoting the line at fault.
    void read(std::string_view text);

    std::vector<std::string_view> sprite_names() const;
    /// Throws std::out_of_range if there is no such sprite, and std::invalid_argument, quoting the
    /// line, if it is written wrongly.
    Sprite draw(std::string_view name) const;

private:
    class Drawing;

    struct Entry {
        Line heading;
        std::vector<Line> body{};
    };

    const Entry& entry(std::string_view name) const;
    Colour colour(std::string_view name) const;

    std::map<std::string_view, Entry> entries_;
    std::map<std::string_view, Colour> palette_;
};

}  // namespace teahouse::render
